// The likelihood of a block: all parts of one person, or one part of one item.
import { Vector } from "../../../stats/assembly/vector";
import { accuracy, addSpeedCurvature, time } from "./linear";
import { Side } from "./side";
import { dual, single } from "./sliders";

/** Numbered as in ../side.ts. */
const SINGLE = 0;
const DUAL = 1;
const ACCURACY = 2;
const TIME = 3;

/** Renews the unit's sums and its answers' terms. */
export function evaluate(side: Side, unit: u32): void {
  if (side.kernel === SINGLE) single(side, unit);
  else if (side.kernel === DUAL) dual(side, unit);
  else if (side.kernel === ACCURACY) accuracy(side, unit);
  else time(side, unit);
}

@unmanaged
export class Likelihood {
  sides: usize;
  sideCount: u32;
  /** Unless `power` is 0, this parameter is ln σ, and σ to that power is half-normal: a prior that is not normal. */
  spread: u32;
  power: i32;

  @inline
  side(index: u32): Side {
    return load<Side>(this.sides + index * 4);
  }

  @inline
  place(block: u32, position: Vector): void {
    for (let s: u32 = 0; s < this.sideCount; s++) this.side(s).place(block, position);
  }

  evaluate(block: u32): void {
    for (let s: u32 = 0; s < this.sideCount; s++) evaluate(this.side(s), block);
  }

  @inline
  recall(block: u32, position: Vector, gradient: Vector): f64 {
    let total: f64 = 0;
    for (let s: u32 = 0; s < this.sideCount; s++) total += this.side(s).recall(block, gradient);
    if (this.power === 0) return total;
    const log = f64(this.power) * position[this.spread];
    const square = Math.exp(2 * log);
    gradient[this.spread] += f64(this.power) * (1 - square);
    return total + log - 0.5 * square;
  }

  /** Only a person's times give a curvature that is known; an item's depends on its own σ. */
  @inline
  addCurvature(block: u32, matrix: Vector, size: u32): void {
    if (this.power !== 0) return;
    for (let s: u32 = 0; s < this.sideCount; s++) {
      if (this.side(s).kernel === TIME) addSpeedCurvature(this.side(s), block, matrix, size);
    }
  }

  @inline
  commit(block: u32): void {
    for (let s: u32 = 0; s < this.sideCount; s++) this.side(s).handOver(block);
  }
}
