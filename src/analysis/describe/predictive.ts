// Compares observed answers with their posterior predictive replicates.
import { deviation, mean, sum } from "d3-array";
import type { ResponseTable } from "../../study/response-table.ts";
import { histogram, MEASURES, type MeasureName, measure } from "./measures.ts";

/** The same quantity in the observed answers and in each replicate. */
export interface Checked<Value> {
  observed: Value;
  replicated: Value[];
}

export function mapChecked<From, To>(
  { observed, replicated }: Checked<From>,
  change: (value: From) => To,
): Checked<To> {
  return { observed: change(observed), replicated: replicated.map((value) => change(value)) };
}

/** A measure of each row. What was not observed is missing from the replicates too. */
export function checkMeasure(name: MeasureName, tables: Checked<ResponseTable>, rows: number[]): Checked<Float64Array> {
  const checked = mapChecked(tables, (table) => measure(name, table, rows));
  checked.observed.forEach((value, k) => {
    if (Number.isNaN(value)) for (const values of checked.replicated) values[k] = Number.NaN;
  });
  return checked;
}

export interface DistributionCheck {
  shares: Checked<Float64Array>;
  mean: Checked<number>;
  sd: Checked<number>;
  /** The share of the values that would have to move to match the replicates' mean distribution. */
  misplaced: Checked<number>;
}

export function checkDistribution(values: Checked<Float64Array>, centres: Float64Array): DistributionCheck {
  const shares = mapChecked(values, (each) => histogram(each, centres));
  const expected = centres.map((_, k) => mean(shares.replicated, (replicate) => replicate[k]) ?? 0);
  return {
    shares,
    mean: mapChecked(values, (each) => mean(each) ?? Number.NaN),
    sd: mapChecked(values, (each) => deviation(each) ?? Number.NaN),
    misplaced: mapChecked(shares, (each) => sum(each, (share, k) => Math.abs(share - expected[k])) / 2),
  };
}

/** How near a single answer must be to count as covering a position. */
export const SINGLE_REACH = 10;

/** For each position, how many of these answers cover it (figure 6 of Kloft et al., 2023). */
export function coverage(table: ResponseTable, rows: number[], positions: Float64Array): Float64Array {
  const counts = new Float64Array(positions.length);
  for (const row of rows) {
    const point = MEASURES.single.read(table, row);
    const lower = Number.isNaN(point) ? MEASURES.lower.read(table, row) : point - SINGLE_REACH;
    const upper = Number.isNaN(point) ? MEASURES.upper.read(table, row) : point + SINGLE_REACH;
    for (let k = 0; k < positions.length; k++) if (lower <= positions[k] && positions[k] <= upper) counts[k]++;
  }
  return counts;
}
