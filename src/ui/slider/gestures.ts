// What a press, a tap, a drag or a key does to a slider's values. No DOM, so that every rule can be tested.
import { type SliderSettings, snap } from "../../study/slider-settings.ts";

/** A handle's touch target reaches this far to each side of its value. */
const HANDLE_REACH_PX = 22;
/** A range's handles are drawn outside it, so little of the inside belongs to them. */
const INNER_REACH_PX = 7;

export type Grab =
  /** `offset` is how far from its value the handle was pressed, so that it does not jump. */
  | { kind: "handle"; handle: number; offset: number }
  /** Two handles at one value. The first movement decides which of them follows. */
  | { kind: "stack"; offset: number }
  | { kind: "range" }
  /** The press is one end of a new range, and the pointer the other. */
  | { kind: "draw" };

export interface Press {
  /** The values before the press. */
  values: number[];
  /** Where the pointer went down, on the slider's scale. */
  at: number;
  unitsPerPx: number;
}

function nearestHandle(values: number[], at: number): number {
  return values.length === 2 && at > (values[0] + values[1]) / 2 ? 1 : 0;
}

/** The handle under the pointer, if any. */
export function pressedHandle({ values, at, unitsPerPx }: Press): number | undefined {
  const handle = nearestHandle(values, at);
  const isInside = values.length === 2 && at > values[0] && at < values[1];
  const inner = Math.min(INNER_REACH_PX * unitsPerPx, Math.max((values[1] - values[0]) / 4, 3 * unitsPerPx));
  return Math.abs(at - values[handle]) <= (isInside ? inner : HANDLE_REACH_PX * unitsPerPx) ? handle : undefined;
}

export function isWholeScale([lower, upper]: number[], { min, max }: SliderSettings): boolean {
  return lower === min && upper === max;
}

export function rangeBetween(one: number, other: number, settings: SliderSettings): number[] {
  return [Math.min(one, other), Math.max(one, other)].map((end) => snap(end, settings));
}

export function grabAt(press: Press, settings: SliderSettings): Grab {
  const { values, at, unitsPerPx } = press;
  const [lower, upper] = values;
  const pressed = pressedHandle(press);
  const handle = nearestHandle(values, at);
  const offset = at - values[handle];
  if (pressed !== undefined) return lower === upper ? { kind: "stack", offset } : { kind: "handle", handle, offset };
  if (!(at > lower && at < upper)) return { kind: "handle", handle, offset: 0 };
  // A finger aims roughly, so a wide range gives its handles their whole target.
  const reach = HANDLE_REACH_PX * unitsPerPx;
  if (Math.abs(offset) <= Math.min(reach, (upper - lower) / 4)) return { kind: "handle", handle, offset };
  return isWholeScale(values, settings) ? { kind: "draw" } : { kind: "range" };
}

/** A handle stops at the other, which makes a range of no width easy to give. */
export function moveHandle(values: number[], handle: number, to: number, settings: SliderSettings): number[] {
  const [floor, ceiling] = [values[handle - 1] ?? -Infinity, values[handle + 1] ?? Infinity];
  return values.with(handle, Math.min(ceiling, Math.max(floor, snap(to, settings))));
}

/** Keeps the width, also at the scale's ends. */
export function shiftRange([lower, upper]: number[], by: number, settings: SliderSettings): number[] {
  const shifted = snap(Math.min(lower + by, settings.max - (upper - lower)), settings);
  return [shifted, snap(shifted + upper - lower, settings)];
}

export function tapAt(values: number[], at: number, settings: SliderSettings): number[] {
  return moveHandle(values, nearestHandle(values, at), at, settings);
}

export function dragTo(at: number, grab: Grab, press: Press, settings: SliderSettings): number[] {
  switch (grab.kind) {
    case "handle":
      return moveHandle(press.values, grab.handle, at - grab.offset, settings);
    case "stack":
      return moveHandle(press.values, at > press.at ? 1 : 0, at - grab.offset, settings);
    case "range":
      return shiftRange(press.values, at - press.at, settings);
    case "draw":
      return rangeBetween(press.at, at, settings);
  }
}

/** The change that a key asks for, if it is one of the slider's. */
export function keyChange(key: string, { min, max, step }: SliderSettings, isRtl: boolean): number | undefined {
  const page = Math.max(1, Math.round((max - min) / step / 10)) * step;
  const right = isRtl ? -step : step;
  const arrows = { ArrowRight: right, ArrowLeft: -right, ArrowUp: step, ArrowDown: -step };
  const changes: Record<string, number> = { ...arrows, PageUp: page, PageDown: -page, Home: min - max, End: max - min };
  return changes[key];
}
