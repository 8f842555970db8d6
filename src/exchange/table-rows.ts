import type { ResponseTable } from "../study/response-table.ts";
import { pick } from "./write/frame.ts";

/** Renumbers indexes in place, so that they count only those of `all` that occur, and returns these. */
function keepUsed<T>(all: T[], indexes: Uint32Array): T[] {
  const isUsed = new Uint8Array(all.length);
  for (const index of indexes) isUsed[index] = 1;
  const kept: T[] = [];
  const renumbered = all.map((entry, index) => (isUsed[index] ? kept.push(entry) - 1 : -1));
  for (let row = 0; row < indexes.length; row++) indexes[row] = renumbered[indexes[row]];
  return kept;
}

/** A table of just these rows, and of the participants and items that occur in them. */
export function selectRows(table: ResponseTable, rows: Uint32Array): ResponseTable {
  const numbers = (values: Float64Array): Float64Array => pick(values, rows) as Float64Array;
  const integers = (values: Uint32Array | Uint8Array): Uint32Array => rows.map((row) => values[row]);
  const participant = integers(table.participant);
  const item = integers(table.item);
  return {
    participants: keepUsed(table.participants, participant),
    items: keepUsed(table.items, item),
    rowCount: rows.length,
    participant,
    item,
    value: numbers(table.value),
    lower: numbers(table.lower),
    upper: numbers(table.upper),
    correct: numbers(table.correct),
    response: pick(table.response, rows) as string[],
    rtMs: numbers(table.rtMs),
    rtValid: new Uint8Array(integers(table.rtValid)),
    timedOut: new Uint8Array(integers(table.timedOut)),
    attempt: integers(table.attempt),
    excluded: new Uint8Array(integers(table.excluded)),
    extra: new Map([...table.extra].map(([name, values]) => [name, pick(values, rows)])),
  };
}

export function rowsWhere(rowCount: number, isWanted: (row: number) => boolean): Uint32Array {
  const rows = new Uint32Array(rowCount);
  let found = 0;
  for (let row = 0; row < rowCount; row++) if (isWanted(row)) rows[found++] = row;
  return rows.subarray(0, found);
}
