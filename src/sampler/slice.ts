// Slice sampling (Neal, 2003), for single parameters whose conditional density is cheap.
import type { Random } from "../stats/random.ts";

type LogDensity = (x: number) => number;

const MAX_WIDTHS = 32;
const MAX_SHRINKS = 100;

function shrink(f: LogDensity, start: number, level: number, from: number, to: number, random: Random): number {
  let low = from;
  let high = to;
  for (let attempt = 0; attempt < MAX_SHRINKS; attempt++) {
    const x = random.between(low, high);
    if (f(x) > level) return x;
    if (x < start) low = x;
    else high = x;
  }
  return start;
}

/** `width` is about three standard deviations, and must not depend on `start`. */
export function slice(f: LogDensity, start: number, width: number, random: Random): number {
  const level = f(start) + Math.log(random.uniform());
  let low = start - width * random.uniform();
  let high = low + width;
  const below = Math.floor(MAX_WIDTHS * random.uniform());
  for (let k = 0; k < below && f(low) > level; k++) low -= width;
  for (let k = below + 1; k < MAX_WIDTHS && f(high) > level; k++) high += width;
  return shrink(f, start, level, low, high, random);
}

/** For a parameter that lies between `low` and `high`. */
export function sliceWithin(f: LogDensity, start: number, low: number, high: number, random: Random): number {
  return shrink(f, start, f(start) + Math.log(random.uniform()), low, high, random);
}
