// A slider's settings: the item's own, then its block's, then the defaults.
import type { Text } from "./fields.ts";
import type { SliderFields, SliderItem } from "./kinds/slider.ts";

export type MovementRule = "any" | "each" | "touched";

export interface SliderSettings {
  min: number;
  max: number;
  step: number;
  anchors: { value: number; label?: Text }[];
  /** One value for each handle. */
  start: number[];
  showNumbers: boolean;
  movement: MovementRule;
}

type Grid = Pick<SliderSettings, "min" | "max" | "step">;

const SLIDER_DEFAULTS = { min: 0, max: 100, step: 1, showNumbers: false, movement: "any" } as const;

/** The nearest value on the grid, free of binary noise such as 0.30000000000000004. */
export function snap(value: number, { min, max, step }: Grid): number {
  const nearest = min + Math.round((value - min) / step) * step;
  return Math.min(max, Math.max(min, Number(nearest.toFixed(9)) + 0));
}

export function isOnGrid(value: unknown, grid: Grid): value is number {
  return typeof value === "number" && Math.abs(snap(value, grid) - value) < grid.step * 1e-6;
}

export function sliderSettings(
  item: Pick<SliderItem, "kind"> & SliderFields,
  block: { slider?: SliderFields } = {},
): SliderSettings {
  const shared = block.slider ?? {};
  const min = item.min ?? shared.min ?? SLIDER_DEFAULTS.min;
  const max = item.max ?? shared.max ?? SLIDER_DEFAULTS.max;
  const step = item.step ?? shared.step ?? SLIDER_DEFAULTS.step;
  const usualStart = item.kind === "dual" ? [min, max] : [snap((min + max) / 2, { min, max, step })];
  // A block may mix both kinds of slider; its start values apply to those that they fit.
  const sharedStart = [shared.start ?? []].flat();
  return {
    min,
    max,
    step,
    anchors: item.anchors ?? shared.anchors ?? [{ value: min }, { value: max }],
    start: [item.start ?? (sharedStart.length === usualStart.length ? sharedStart : usualStart)].flat(),
    showNumbers: item.showNumbers ?? shared.showNumbers ?? SLIDER_DEFAULTS.showNumbers,
    movement: item.movement ?? shared.movement ?? SLIDER_DEFAULTS.movement,
  };
}
