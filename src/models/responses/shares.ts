// What the two slider models have in common: an answer cuts the scale into shares.
import type { Random } from "../../stats/random.ts";
import { fromCommonScale, type ResponseTable, type TableItem } from "../../study/response-table.ts";
import { OBSERVATION_SIZE } from "./response-model.ts";

/** Draws Dirichlet shares, and records their logarithms if the table keeps them. */
export function drawShares(shapes: Float64Array, table: ResponseTable, row: number, random: Random): number[] {
  const logs = Array.from(shapes, (shape) => random.logGamma(shape));
  const largest = Math.max(...logs);
  const logTotal = largest + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - largest), 0));
  const logShares = logs.map((log) => log - logTotal);
  table.logShares?.set(logShares, row * OBSERVATION_SIZE);
  return logShares.map(Math.exp);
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
  return Math.min(item.max, Number(onGrid.toFixed(10)));
}
