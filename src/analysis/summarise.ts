// Summaries of draws, one variable at a time.
import { Heap } from "../models/kernels/heap.ts";
import { bytesOfSummariser, Summariser } from "../stats/summariser.ts";
import { SUMMARY_COLUMNS, type Summary } from "./fit-result.ts";

export function blankSummary(variables: number): Summary {
  return Object.fromEntries(SUMMARY_COLUMNS.map((column) => [column, new Float64Array(variables)])) as Summary;
}

/** A fit's variables arrive in batches, and the normal scores are worth keeping between them. */
let summariser: Summariser | undefined;

/** `values` holds one variable after another, and each variable chain after chain. */
export function summarise(values: Float32Array, chains: number, draws: number, { diagnose = true } = {}): Summary {
  const length = chains * draws;
  if (summariser?.chains !== chains || summariser.draws !== draws) {
    summariser = new Summariser(new Heap(bytesOfSummariser(length)), chains, draws);
  }
  const summary = blankSummary(values.length / length);
  const columns = SUMMARY_COLUMNS.map((column) => summary[column]);
  for (let variable = 0; variable * length < values.length; variable++) {
    const row = summariser.summarise(values.subarray(variable * length, (variable + 1) * length), diagnose);
    for (let column = 0; column < columns.length; column++) columns[column][variable] = row[column];
  }
  return summary;
}
