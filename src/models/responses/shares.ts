// What the two slider models have in common: an answer cuts the scale into shares.
import type { Random } from "../../stats/random.ts";
import { fromCommonScale, type ResponseTable, type TableItem } from "../../study/response-table.ts";
import { OBSERVATION_SIZE } from "./response-model.ts";

/** Turns the first `count` shapes into Dirichlet shares, and records their logarithms if the table keeps them. */
export function drawShares(
  shapes: Float64Array,
  count: number,
  table: ResponseTable,
  row: number,
  random: Random,
): void {
  let largest = Number.NEGATIVE_INFINITY;
  for (let k = 0; k < count; k++) {
    shapes[k] = random.logGamma(shapes[k]);
    largest = Math.max(largest, shapes[k]);
  }
  let total = 0;
  for (let k = 0; k < count; k++) total += Math.exp(shapes[k] - largest);
  for (let k = 0; k < count; k++) {
    if (table.logShares) table.logShares[row * OBSERVATION_SIZE + k] = shapes[k] - largest - Math.log(total);
    shapes[k] = Math.exp(shapes[k] - largest) / total;
  }
}

/** Copies a row's unrounded log-proportions, and says whether the table keeps them. */
export function observeUnrounded(table: ResponseTable, row: number, data: Float64Array, at: number): boolean {
  if (!table.logShares) return false;
  data.set(table.logShares.subarray(row * OBSERVATION_SIZE, (row + 1) * OBSERVATION_SIZE), at);
  return true;
}

/** The position that a slider would record for a point on the common scale: within its range, and on its grid. */
export function recordedPosition(percent: number, item: TableItem): number {
  const raw = fromCommonScale(Math.min(100, Math.max(0, percent)), item);
  if (!item.step) return raw;
  const onGrid = item.min + Math.round((raw - item.min) / item.step) * item.step;
  return Math.min(item.max, Math.round(onGrid * 1e9) / 1e9);
}
