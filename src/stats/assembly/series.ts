// Sums over long vectors, in several lanes so that no addition waits for the one before.
import { sumOfLanes, Vector } from "./vector";

export function sumOf(values: Vector, length: u32): f64 {
  let even = f64x2.splat(0);
  let odd = f64x2.splat(0);
  let k: u32 = 0;
  for (; k + 4 <= length; k += 4) {
    even = f64x2.add(even, values.pair(k));
    odd = f64x2.add(odd, values.pair(k + 2));
  }
  let sum = sumOfLanes(f64x2.add(even, odd));
  for (; k < length; k++) sum += values[k];
  return sum;
}

/** The sum of products of each deviation from `mean` with the one `lag` places on. */
export function laggedProducts(values: Vector, length: u32, mean: f64, lag: u32): f64 {
  const later = values.from(lag);
  const means = f64x2.splat(mean);
  let even = f64x2.splat(0);
  let odd = f64x2.splat(0);
  let k: u32 = 0;
  for (; k + lag + 4 <= length; k += 4) {
    even = f64x2.add(even, f64x2.mul(f64x2.sub(values.pair(k), means), f64x2.sub(later.pair(k), means)));
    odd = f64x2.add(odd, f64x2.mul(f64x2.sub(values.pair(k + 2), means), f64x2.sub(later.pair(k + 2), means)));
  }
  let sum = sumOfLanes(f64x2.add(even, odd));
  for (; k + lag < length; k++) sum += (values[k] - mean) * (later[k] - mean);
  return sum;
}
