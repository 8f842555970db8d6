// What a tooltip says about the datum nearest to the pointer.
import type { PlacedPanel } from "./draw.ts";
import type { Axis, Layer, Numbers, Panel } from "./figure.ts";
import { decimal, span } from "./format.ts";

export interface Tip {
  /** Where the datum is, in the figure's pixels. */
  left: number;
  top: number;
  heading: string;
  lines: string[];
}

interface Targets {
  x: Numbers;
  y: Numbers;
  describe: (k: number) => Pick<Tip, "heading" | "lines">;
}

function reading({ label, categories }: Axis, value: number): string {
  if (categories) return `${label}: ${categories[Math.round(value)]}`;
  return `${label}: ${decimal(value, Number.isInteger(value) ? 0 : Math.abs(value) < 0.1 ? 3 : 2)}`;
}

function targetsOf(layer: Layer, panel: Panel): Targets[] {
  const plain = (x: Numbers, y: Numbers, heading: (k: number) => string): Targets => ({
    x,
    y,
    describe: (k) => ({ heading: heading(k), lines: [reading(panel.x, x[k]), reading(panel.y, y[k])] }),
  });
  switch (layer.mark) {
    case "intervals": {
      const { low95, low50, median, high50, high95 } = layer.intervals;
      const describe: Targets["describe"] = (k) => ({
        heading: layer.names[k],
        lines: [
          reading(layer.horizontal ? panel.x : panel.y, median[k]),
          `50% interval: ${span(low50[k], high50[k])}`,
          `95% interval: ${span(low95[k], high95[k])}`,
        ],
      });
      return [layer.horizontal ? { x: median, y: layer.at, describe } : { x: layer.at, y: median, describe }];
    }
    case "points":
      return [plain(layer.x, layer.y, (k) => layer.names[k])];
    case "bars":
      return [plain(layer.x, layer.y, () => layer.name)];
    case "lines":
      return (layer.names ?? []).map((name, k) => plain(layer.x, layer.series[k], () => name));
    case "rule":
      return [];
  }
}

export function tipAt(panels: PlacedPanel[], left: number, top: number): Tip | null {
  const placed = panels.find(({ box }) => left >= box.left && left <= box.right && top >= box.top && top <= box.bottom);
  if (!placed) return null;
  let nearest: { targets: Targets; k: number } | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const layer of placed.panel.layers) {
    // Anywhere along a bar points at that bar.
    const isBar = layer.mark === "intervals" || layer.mark === "bars";
    const lies = layer.mark === "intervals" && layer.horizontal;
    const [xWeight, yWeight] = isBar ? (lies ? [0.001, 1] : [1, 0.001]) : [1, 1];
    for (const targets of targetsOf(layer, placed.panel)) {
      for (let k = 0; k < targets.x.length; k++) {
        const distance = xWeight * (placed.x(targets.x[k]) - left) ** 2 + yWeight * (placed.y(targets.y[k]) - top) ** 2;
        if (distance <= least) [nearest, least] = [{ targets, k }, distance];
      }
    }
  }
  if (!nearest) return null;
  const { targets, k } = nearest;
  return { left: placed.x(targets.x[k]), top: placed.y(targets.y[k]), ...targets.describe(k) };
}
