// One panel of a figure as a specification for Observable Plot.
import {
  axisX,
  axisY,
  gridX,
  gridY,
  type Markish,
  type PlotOptions,
  type ScaleOptions,
  text,
} from "@observablehq/plot";
import type { Axis, Layer, Numbers, Panel } from "./figure.ts";
import { layerMarks } from "./marks.ts";
import type { Palette } from "./palette.ts";

/** A generous width of one character of the charts' type, in pixels. */
export const CHARACTER_WIDTH = 6.8;

const tickFormat = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });

function coordinates(layer: Layer): Record<"x" | "y", Numbers[]> {
  switch (layer.mark) {
    case "intervals": {
      const ends = [layer.intervals.low95, layer.intervals.high95];
      return layer.horizontal ? { x: ends, y: [layer.at] } : { x: [layer.at], y: ends };
    }
    case "points":
      return { x: [layer.x], y: [layer.y] };
    case "lines":
      return { x: [layer.x], y: layer.series };
    case "bars":
      return { x: [layer.x], y: [layer.y, [0]] };
    case "rule":
      return { x: [[layer.x ?? Number.NaN]], y: [[layer.y ?? Number.NaN]] };
  }
}

function scaleOf(panel: Panel, direction: "x" | "y"): ScaleOptions & { domain: [number, number] } {
  const { categories, domain } = panel[direction];
  const type = "linear";
  if (categories) return { type, domain: [-0.6, categories.length - 0.4], reverse: direction === "y" };
  if (domain) return { type, domain };
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (const values of panel.layers.flatMap((layer) => coordinates(layer)[direction])) {
    for (let k = 0; k < values.length; k++) {
      if (values[k] < low) low = values[k];
      if (values[k] > high) high = values[k];
    }
  }
  if (low > high) return { type, domain: [1, 2] };

  const margin = 0.04 * (high - low) || 1;
  return { type, domain: [low === 0 ? 0 : low - margin, high + margin] };
}

function shorten(label: string, pixels: number): string {
  const most = Math.floor(pixels / CHARACTER_WIDTH);
  return label.length > most ? `${label.slice(0, most - 1)}…` : label;
}

function ticksOf(axis: Axis, [low, high]: [number, number], count: number, room: number): object {
  const { categories } = axis;
  if (categories) return { ticks: [...categories.keys()], tickFormat: (k: number) => shorten(categories[k], room) };

  const ticks = axis.whole ? Math.max(1, Math.min(count, Math.floor(high - low))) : count;
  return { ticks, tickFormat: (value: number) => tickFormat.format(value).replace("-", "−") };
}

export function panelOptions(panel: Panel, width: number, height: number, palette: Palette): PlotOptions {
  const longestName = Math.max(0, ...(panel.y.categories ?? []).map((name) => name.length));
  const nameRoom = Math.min(0.35 * width, CHARACTER_WIDTH * (longestName + 1));
  const margins = {
    marginTop: panel.title ? 28 : 10,
    marginRight: 14,
    marginBottom: 42,
    marginLeft: panel.y.categories ? nameRoom + 26 : 56,
  };
  const innerWidth = width - margins.marginLeft - margins.marginRight;
  const innerHeight = height - margins.marginTop - margins.marginBottom;
  const x = scaleOf(panel, "x");
  const y = scaleOf(panel, "y");
  const xTicks = ticksOf(panel.x, x.domain, Math.max(3, innerWidth / 80), innerWidth / (x.domain[1] + 1));
  const yTicks = ticksOf(panel.y, y.domain, Math.max(2, innerHeight / 45), nameRoom);
  const axisStyle = { labelAnchor: "center", labelArrow: "none", tickSize: 0, tickPadding: 6 } as const;
  const gridStyle = { stroke: palette.grid, strokeOpacity: 1 };
  const spacing = panel.y.categories
    ? innerHeight / panel.y.categories.length
    : innerWidth / Math.max(1, ...panel.layers.map((layer) => (layer.mark === "intervals" ? layer.at.length : 1)));
  const title: Markish =
    panel.title === undefined
      ? null
      : text([shorten(panel.title, 0.93 * (width - 8))], {
          frameAnchor: "top-left",
          dx: 2 - margins.marginLeft,
          dy: -22,
          fontWeight: 600,
        });
  return {
    width,
    height,
    ...margins,
    x,
    y,
    marks: [
      gridX({ ...xTicks, ...gridStyle }),
      gridY({ ...yTicks, ...gridStyle }),
      axisX({ ...xTicks, ...axisStyle, label: shorten(panel.x.label, width), labelOffset: 38 }),
      axisY({
        ...yTicks,
        ...axisStyle,
        label: shorten(panel.y.label, innerHeight + 2 * margins.marginTop + 20),
        labelOffset: margins.marginLeft - 1,
      }),
      title,
      ...panel.layers.flatMap((layer) => layerMarks(layer, palette, spacing)),
    ],
  };
}
