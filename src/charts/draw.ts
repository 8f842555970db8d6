// Draws a figure, with its legend and all its panels, as one SVG element that needs no style sheet.
import { plot } from "@observablehq/plot";
import type { Figure, Panel } from "./figure.ts";
import { SVG_NAMESPACE } from "./marks.ts";
import type { Palette } from "./palette.ts";
import { CHARACTER_WIDTH, panelOptions } from "./panel.ts";

/** The width of a figure in a file or a report. */
export const PRINT_WIDTH = 760;

const NARROWEST_PANEL = 235;
const NARROWEST_SMALL_PANEL = 150;
const PANEL_GAP = 16;
const LEGEND_LINE = 22;

export interface DrawOptions {
  width: number;
  palette: Palette;
  document: Document;
  /** Awaited before each panel, so that a page can keep its tasks short. */
  pause?: () => Promise<void>;
}

/** A panel with its box, and its scales from data to the pixels of the whole figure. */
export interface PlacedPanel {
  panel: Panel;
  box: { left: number; top: number; right: number; bottom: number };
  x: (value: number) => number;
  y: (value: number) => number;
}

export interface Drawing {
  svg: SVGElement;
  panels: PlacedPanel[];
}

function arrange(figure: Figure, width: number): { columns: number; panelWidth: number; panelHeight: number } {
  const wanted = Math.min(figure.columns ?? 1, figure.panels.length);
  const narrowest = wanted > 3 ? NARROWEST_SMALL_PANEL : NARROWEST_PANEL;
  const columns = Math.max(1, Math.min(wanted, Math.floor(width / narrowest)));
  return { columns, panelWidth: (width - PANEL_GAP * (columns - 1)) / columns, panelHeight: figure.height ?? 260 };
}

function legendLayout(figure: Figure, width: number): { places: [number, number][]; height: number } {
  let left = 2;
  let line = 0;
  const places = (figure.legend ?? []).map(({ label }): [number, number] => {
    const size = 34 + CHARACTER_WIDTH * label.length;
    if (left > 2 && left + size > width) [left, line] = [2, line + 1];
    left += size;
    return [left - size, LEGEND_LINE * (line + 0.5)];
  });
  return { places, height: places.length > 0 ? LEGEND_LINE * (line + 1) + 4 : 0 };
}

/** Known before drawing, so that a page can keep the room free. */
export function figureHeight(figure: Figure, width: number): number {
  const { columns, panelHeight } = arrange(figure, width);
  const rows = Math.ceil(figure.panels.length / columns);
  return legendLayout(figure, width).height + rows * (panelHeight + PANEL_GAP) - PANEL_GAP;
}

export async function drawFigure(figure: Figure, { width, palette, document, pause }: DrawOptions): Promise<Drawing> {
  const create = (name: string, attributes: Record<string, string | number>): SVGElement => {
    const element = document.createElementNS(SVG_NAMESPACE, name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
    return element;
  };
  const height = figureHeight(figure, width);
  const svg = create("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": figure.title,
    color: palette.ink,
    fill: palette.ink,
    "font-family": "system-ui, Helvetica, Arial, sans-serif",
    "font-size": 12,
  });
  svg.append(create("rect", { width, height, fill: palette.paper }));

  const legend = legendLayout(figure, width);
  figure.legend?.forEach(({ label, tone }, k) => {
    const [x, y] = legend.places[k];
    svg.append(create("rect", { x, y: y - 3, width: 16, height: 6, rx: 1, fill: palette[tone] }));
    svg.appendChild(create("text", { x: x + 22, y: y + 4 })).textContent = label;
  });

  const { columns, panelWidth, panelHeight } = arrange(figure, width);
  const panels: PlacedPanel[] = [];
  for (const [k, panel] of figure.panels.entries()) {
    await pause?.();
    const left = Math.round((k % columns) * (panelWidth + PANEL_GAP));
    const top = legend.height + Math.floor(k / columns) * (panelHeight + PANEL_GAP);
    const drawn = plot({ ...panelOptions(panel, panelWidth, panelHeight, palette), document });
    // The figure is one image; Plot's labels on groups without a role would only confuse a screen reader.
    for (const labelled of drawn.querySelectorAll("[aria-label]")) labelled.removeAttribute("aria-label");
    const group = svg.appendChild(create("g", { transform: `translate(${left},${top})`, "text-anchor": "middle" }));
    group.append(...Array.from(drawn.children).filter((child) => child.localName !== "style"));
    const [x, y] = [drawn.scale("x"), drawn.scale("y")];
    panels.push({
      panel,
      box: { left, top, right: left + panelWidth, bottom: top + panelHeight },
      x: (value) => left + x?.apply(value),
      y: (value) => top + y?.apply(value),
    });
  }
  return { svg, panels };
}
