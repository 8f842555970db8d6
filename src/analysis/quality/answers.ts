// The answers that quality checks read.
import { analysedRows, type ResponseTable, toCommonScale } from "../../study/response-table.ts";

export interface Answers {
  table: ResponseTable;
  /** First attempts, grouped by person. */
  rows: Uint32Array;
  /** One person's part of `rows`. */
  of(person: number): Uint32Array;
  /** By row, from 0 to 100 and keyed: a slider's point or midpoint, or 100 for a correct answer. Otherwise NaN. */
  level: Float64Array;
  /** By row, as a percentage of the slider. NaN for all but dual sliders. */
  width: Float64Array;
}

/** Excluded people stay in. Otherwise each exclusion would narrow the norms and so flag somebody else. */
export function answersOf(table: ResponseTable): Answers {
  const rows = analysedRows({ ...table, excluded: new Uint8Array(table.rowCount) });
  const start = new Uint32Array(table.participants.length + 1);
  const level = new Float64Array(table.rowCount).fill(Number.NaN);
  const width = level.slice();
  for (const row of rows) {
    const item = table.items[table.item[row]];
    start[table.participant[row] + 1]++;
    if (item.kind === "single") level[row] = toCommonScale(table.value[row], item);
    if (item.kind === "accuracy") level[row] = table.timedOut[row] ? 0 : 100 * table.correct[row];
    if (item.kind !== "dual") continue;
    level[row] = toCommonScale((table.lower[row] + table.upper[row]) / 2, item);
    width[row] = (100 * (table.upper[row] - table.lower[row])) / (item.max - item.min);
  }
  for (let person = 1; person < start.length; person++) start[person] += start[person - 1];
  return { table, rows, of: (person) => rows.subarray(start[person], start[person + 1]), level, width };
}

/** Each row's value less its item's mean, so that people who met different items can be compared. */
export function centredByItem({ table, rows }: Answers, values: Float64Array): Float64Array {
  const sums = new Float64Array(table.items.length);
  const counts = sums.slice();
  for (const row of rows) {
    if (Number.isNaN(values[row])) continue;
    sums[table.item[row]] += values[row];
    counts[table.item[row]]++;
  }
  const centred = values.slice();
  for (const row of rows) centred[row] -= sums[table.item[row]] / counts[table.item[row]];
  return centred;
}

export interface Totals {
  sums: Float64Array;
  counts: Float64Array;
}

/** Each person's sum and count of values in each group of items, at `person * groupCount + groupOf[item]`. */
export function totalsByGroup(answers: Answers, values: Float64Array, groupOf: number[], groupCount: number): Totals {
  const { table, rows } = answers;
  const sums = new Float64Array(table.participants.length * groupCount);
  const counts = sums.slice();
  for (const row of rows) {
    const group = groupOf[table.item[row]];
    if (group < 0 || Number.isNaN(values[row])) continue;
    sums[table.participant[row] * groupCount + group] += values[row];
    counts[table.participant[row] * groupCount + group]++;
  }
  return { sums, counts };
}
