// What is reported of one variable's draws. The columns are in the order of a fit's summary.
import { Diagnoser } from "./convergence";
import { laggedProducts, sumOf } from "./series";
import { SortedDraws } from "./sorted-draws";
import { Vector } from "./vector";

/** Sorts the single-precision draws at `source`, and writes nine columns. */
export function describe(draws: SortedDraws, source: usize, places: usize, row: Vector): void {
  const length = draws.length;
  draws.sort(source, places);
  row[0] = sumOf(draws.values, length) / f64(length);
  row[1] = draws.quantile(0.5);
  row[2] = Math.sqrt(laggedProducts(draws.values, length, row[0], 0) / f64(length - 1));
  row[3] = draws.quantile(0.025);
  row[4] = draws.quantile(0.25);
  row[5] = draws.quantile(0.75);
  row[6] = draws.quantile(0.975);
  const span = u32(0.95 * f64(length));
  const low = draws.shortestInterval(span);
  row[7] = draws.values[low];
  row[8] = draws.values[low + span];
}

/** Adds three columns for the variable last described. */
export function diagnose(diagnoser: Diagnoser, row: Vector): void {
  const bulk = diagnoser.bulk();
  const bulkRhat = bulk.rhat();
  row[10] = bulk.ess();
  row[9] = max(bulkRhat, diagnoser.folded().rhat());
  row[11] = min(diagnoser.tail(0.05).ess(), diagnoser.tail(0.95).ess());
}
