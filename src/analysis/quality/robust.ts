// Centre and spread that the outliers themselves hardly move.
import { deviation } from "d3-array";

/** Turns a median absolute deviation into the standard deviation of a normal distribution. */
const MAD_TO_SD = 1.4826;

/** Ignores NaN, and is NaN for no values. */
export function medianOf(values: ArrayLike<number>): number {
  const sorted = new Float64Array(values).sort();
  let count = sorted.length;
  while (count > 0 && Number.isNaN(sorted[count - 1])) count--;
  return count === 0 ? Number.NaN : (sorted[(count - 1) >> 1] + sorted[count >> 1]) / 2;
}

/** Where more than half of the values are equal, the ordinary standard deviation stands in. */
export function centreAndSpread(values: Float64Array): { centre: number; spread: number } {
  const centre = medianOf(values);
  const spread = MAD_TO_SD * medianOf(values.map((value) => Math.abs(value - centre)));
  return { centre, spread: spread > 1e-9 ? spread : (deviation(values) ?? Number.NaN) };
}
