// Summaries of draws, one variable at a time.
import { Diagnoser } from "../stats/convergence.ts";
import { highestDensityInterval, quantileOfSorted } from "../stats/intervals.ts";
import { Sorter } from "../stats/ranks.ts";
import { SUMMARY_COLUMNS, type Summary } from "./fit-result.ts";

const QUANTILES = [
  ["q2.5", 0.025],
  ["q25", 0.25],
  ["median", 0.5],
  ["q75", 0.75],
  ["q97.5", 0.975],
] as const;

export function blankSummary(variables: number): Summary {
  return Object.fromEntries(SUMMARY_COLUMNS.map((column) => [column, new Float64Array(variables)])) as Summary;
}

function describe(sorted: Float32Array, summary: Summary, variable: number): void {
  let sum = 0;
  for (let k = 0; k < sorted.length; k++) sum += sorted[k];
  const mean = sum / sorted.length;
  let squares = 0;
  for (let k = 0; k < sorted.length; k++) squares += (sorted[k] - mean) ** 2;
  summary.mean[variable] = mean;
  summary.sd[variable] = Math.sqrt(squares / (sorted.length - 1));
  for (const [column, probability] of QUANTILES) summary[column][variable] = quantileOfSorted(sorted, probability);
  [summary.hdi_low[variable], summary.hdi_high[variable]] = highestDensityInterval(sorted, 0.95);
}

let last: { chains: number; draws: number; diagnoser: Diagnoser } | undefined;

/** `values` holds one variable after another, and each variable chain after chain. */
export function summarise(values: Float32Array, chains: number, draws: number, { diagnose = true } = {}): Summary {
  const length = chains * draws;
  const summary = blankSummary(values.length / length);
  const sorter = new Sorter(length);
  // A fit's variables arrive in batches, and the normal scores are worth keeping between them.
  if (diagnose && (last?.chains !== chains || last.draws !== draws)) {
    last = { chains, draws, diagnoser: new Diagnoser(chains, draws) };
  }
  for (let variable = 0; variable * length < values.length; variable++) {
    sorter.sort(values.subarray(variable * length, (variable + 1) * length));
    describe(sorter.sorted, summary, variable);
    if (!diagnose || !last) continue;
    const { rhat, ess_bulk, ess_tail } = last.diagnoser.diagnose(sorter);
    summary.rhat[variable] = rhat;
    summary.ess_bulk[variable] = ess_bulk;
    summary.ess_tail[variable] = ess_tail;
  }
  return summary;
}
