// A figure's layers as marks of Observable Plot.
import { type Markish, type RenderFunction, rectY, ruleX, ruleY } from "@observablehq/plot";
import type { Layer, Numbers } from "./figure.ts";
import type { Palette } from "./palette.ts";

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** Translucent strokes darken each other only across paths, so a crowd is spread over several. */
const CROWD_PATHS = 16;

type Position = (x: number, y: number) => string;
type LayerOf<Mark extends Layer["mark"]> = Extract<Layer, { mark: Mark }>;

interface Stroke {
  colour: string;
  width: number;
  opacity?: number;
  cap?: "round" | "butt";
  dashes?: string;
}

/** A mark of whole paths. Plot's own marks make an element per datum, too slow for 20,000 people. */
function paths(stroke: Stroke, outline: (position: Position) => string[]): RenderFunction {
  return (_index, scales, _values, _dimensions, { document }) => {
    const { x, y } = scales as Required<typeof scales>;
    const position: Position = (a, b) => `${Math.round(10 * x(a)) / 10},${Math.round(10 * y(b)) / 10}`;
    const group = document.createElementNS(SVG_NAMESPACE, "g");
    group.setAttribute("fill", "none");
    group.setAttribute("stroke", stroke.colour);
    group.setAttribute("stroke-width", stroke.width.toFixed(2));
    group.setAttribute("stroke-opacity", String(stroke.opacity ?? 1));
    group.setAttribute("stroke-linecap", stroke.cap ?? "round");
    group.setAttribute("stroke-linejoin", "round");
    if (stroke.dashes) group.setAttribute("stroke-dasharray", stroke.dashes);
    for (const data of outline(position)) {
      group.appendChild(document.createElementNS(SVG_NAMESPACE, "path")).setAttribute("d", data);
    }
    return group;
  };
}

function dots(x: Numbers, y: Numbers, stroke: Stroke): RenderFunction {
  return paths(stroke, (position) => {
    const outlines = new Array<string>(Math.min(CROWD_PATHS, x.length)).fill("");
    for (let k = 0; k < x.length; k++) {
      if (Number.isFinite(x[k] + y[k])) outlines[k % CROWD_PATHS] += `M${position(x[k], y[k])}h0.01`;
    }
    return outlines;
  });
}

function pointMarks({ x, y, emphasised }: LayerOf<"points">, colour: string, palette: Palette): Markish[] {
  if (emphasised) return [dots(x, y, { colour: palette.paper, width: 11 }), dots(x, y, { colour, width: 8 })];
  const [width, opacity] = x.length <= 60 ? [7, 0.8] : x.length <= 1500 ? [5.5, 0.55] : [3, 0.25];
  return [dots(x, y, { colour, width, opacity })];
}

function intervalMarks(layer: LayerOf<"intervals">, colour: string, palette: Palette, spacing: number): Markish[] {
  const { at, intervals, horizontal } = layer;
  const width = Math.max(1, Math.min(6, 0.8 * spacing));
  const bars = (low: Numbers, high: Numbers, opacity: number): Markish =>
    paths({ colour, width, opacity, cap: "butt" }, (position) => {
      const end = (k: number, value: number): string => (horizontal ? position(value, at[k]) : position(at[k], value));
      return [Array.from(at, (_, k) => `M${end(k, low[k])}L${end(k, high[k])}`).join("")];
    });
  const [x, y] = horizontal ? [intervals.median, at] : [at, intervals.median];
  return [
    bars(intervals.low95, intervals.high95, 0.3),
    bars(intervals.low50, intervals.high50, 0.85),
    dots(x, y, { colour: palette.ink, width: Math.max(2, 0.85 * width) }),
  ];
}

function lineMark({ x, series, names, faint, dashed }: LayerOf<"lines">, colour: string): Markish {
  const opacity = faint ? Math.min(0.7, (names ? 2.6 : 1.4) / Math.sqrt(series.length)) : 1;
  const stroke = { colour, width: faint ? 1 : 2, opacity, dashes: dashed ? "4 5" : undefined };
  return paths(stroke, (position) =>
    series.map((y) => {
      let outline = "";
      for (let k = 0; k < x.length; k++) {
        if (Number.isFinite(y[k])) outline += (Number.isFinite(y[k - 1]) ? "L" : "M") + position(x[k], y[k]);
      }
      return outline;
    }),
  );
}

function barMark({ x, y }: LayerOf<"bars">, fill: string): Markish {
  const half = x.length > 1 ? (x[1] - x[0]) / 2 : 0.5;
  const centres = Array.from(x);
  const x1 = centres.map((centre) => centre - half);
  const x2 = centres.map((centre) => centre + half);
  return rectY(centres, { x1, x2, y: Array.from(y), fill, fillOpacity: 0.8, insetLeft: 0.5, insetRight: 0.5 });
}

/** `spacing` is the room, in pixels, between neighbouring intervals. */
export function layerMarks(layer: Layer, palette: Palette, spacing: number): Markish[] {
  const colour = palette[layer.tone ?? (layer.mark === "rule" ? "muted" : "first")];
  switch (layer.mark) {
    case "intervals":
      return intervalMarks(layer, colour, palette, spacing);
    case "points":
      return pointMarks(layer, colour, palette);
    case "lines":
      return [lineMark(layer, colour)];
    case "bars":
      return [barMark(layer, colour)];
    case "rule": {
      const style = { stroke: colour, strokeDasharray: "3 3" };
      return [layer.x === undefined ? ruleY([layer.y], style) : ruleX([layer.x], style)];
    }
  }
}
