// Where the handles are, and whether that is an answer yet.
import type { MovementRule } from "../../study/slider-settings.ts";

export interface SliderState {
  values: number[];
  /** For each handle, how many gestures have moved it. */
  moves: number[];
  touched: boolean;
}

export function untouched(values: number[]): SliderState {
  return { values, moves: values.map(() => 0), touched: false };
}

/** The state once a gesture that began at `before` has reached `values`. Moving away and back is a move. */
export function advance(before: SliderState, current: SliderState, values: number[]): SliderState {
  const hasMoved = (handle: number): boolean => values[handle] !== current.values[handle];
  const moves = current.moves.map((count, handle) => (hasMoved(handle) ? before.moves[handle] + 1 : count));
  return { values, moves, touched: true };
}

export function isAnswer({ moves, touched }: SliderState, rule: MovementRule): boolean {
  if (rule === "touched") return touched;
  return rule === "each" ? moves.every((count) => count > 0) : moves.some((count) => count > 0);
}
