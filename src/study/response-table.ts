// The one columnar table of answers that models, quality checks and exports read.

/** The kinds of item that a response model reads. Any other kind keeps its answer in `response`. */
export type ModelledKind = "single" | "dual" | "accuracy";

export interface TableItem {
  id: string;
  kind: ModelledKind | (string & {});
  /** The trait or subtest that the item measures; empty where none is named. */
  scale: string;
  /** The slider's range; NaN for other kinds. */
  min: number;
  max: number;
  /** The slider's grid, where it is known. */
  step?: number;
  reverse: boolean;
  /** The question's wording, where it is known. */
  label?: string;
}

/** Further columns by name, one entry per row, such as the position or the condition. NaN and "" are missing. */
export type ExtraColumns = Map<string, Float64Array | string[]>;

/** One row per answer. Answers are raw: never rescaled or mirrored. NaN is a missing number. */
export interface ResponseTable {
  participants: string[];
  items: TableItem[];
  rowCount: number;
  /** Indexes into `participants` and `items`. */
  participant: Uint32Array;
  item: Uint32Array;
  value: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  /** 0 or 1. */
  correct: Float64Array;
  response: string[];
  rtMs: Float64Array;
  /** 0 where the time is not a clean one, as after a reload. */
  rtValid: Uint8Array;
  timedOut: Uint8Array;
  /** Counts from 1. */
  attempt: Uint32Array;
  excluded: Uint8Array;
  extra: ExtraColumns;
  /** Only in simulation studies: each answer's log-proportions, three per row, before any rounding. */
  logShares?: Float64Array;
}

/** A table whose rows are still to be filled in: no answer, no time, first attempt, not excluded. */
export function blankTable(participants: string[], items: TableItem[], rowCount: number): ResponseTable {
  const missing = (): Float64Array => new Float64Array(rowCount).fill(Number.NaN);
  return {
    participants,
    items,
    rowCount,
    participant: new Uint32Array(rowCount),
    item: new Uint32Array(rowCount),
    value: missing(),
    lower: missing(),
    upper: missing(),
    correct: missing(),
    response: new Array<string>(rowCount).fill(""),
    rtMs: missing(),
    rtValid: new Uint8Array(rowCount).fill(1),
    timedOut: new Uint8Array(rowCount),
    attempt: new Uint32Array(rowCount).fill(1),
    excluded: new Uint8Array(rowCount),
    extra: new Map(),
  };
}

function hasAnswer(table: ResponseTable, row: number): boolean {
  const { value, lower, correct, response, timedOut } = table;
  const noNumber = Number.isNaN(value[row]) && Number.isNaN(lower[row]) && Number.isNaN(correct[row]);
  return !noNumber || response[row] !== "" || timedOut[row] === 1;
}

/** The rows' indexes, grouped by participant: those of participant `p` are `rows[start[p]]` up to `start[p + 1]`. */
export function rowsByParticipant(table: ResponseTable): { start: Uint32Array; rows: Uint32Array } {
  const start = new Uint32Array(table.participants.length + 1);
  for (let row = 0; row < table.rowCount; row++) start[table.participant[row] + 1]++;
  for (let person = 1; person < start.length; person++) start[person] += start[person - 1];
  const next = start.slice();
  const rows = new Uint32Array(table.rowCount);
  for (let row = 0; row < table.rowCount; row++) rows[next[table.participant[row]]++] = row;
  return { start, rows };
}

/**
 * The rows that every analysis uses, grouped by participant: of each person's answers to an item the first
 * attempt (as in Kloft et al., 2023), unless it is excluded. With `bareTimes`, a time without an answer counts too.
 */
export function analysedRows(table: ResponseTable, { bareTimes = false } = {}): Uint32Array {
  const { start, rows } = rowsByParticipant(table);
  const first = new Int32Array(table.items.length).fill(-1);
  let count = 0;
  for (let person = 0; person < table.participants.length; person++) {
    const end = start[person + 1];
    for (let k = start[person]; k < end; k++) {
      const row = rows[k];
      const earlier = first[table.item[row]];
      const isEarlier = earlier < 0 || table.attempt[row] < table.attempt[earlier];
      if (isEarlier && (hasAnswer(table, row) || (bareTimes && table.rtMs[row] > 0))) first[table.item[row]] = row;
    }
    for (let k = start[person]; k < end; k++) {
      const row = rows[k];
      if (first[table.item[row]] !== row) continue;
      first[table.item[row]] = -1;
      if (!table.excluded[row]) rows[count++] = row;
    }
  }
  return rows.subarray(0, count);
}

/** A slider position on the models' common scale of 0 to 100, mirrored for a reverse-keyed item. */
export function toCommonScale(raw: number, item: TableItem): number {
  const percent = (100 * (raw - item.min)) / (item.max - item.min);
  return item.reverse ? 100 - percent : percent;
}

export function fromCommonScale(percent: number, item: TableItem): number {
  return item.min + ((item.reverse ? 100 - percent : percent) * (item.max - item.min)) / 100;
}
