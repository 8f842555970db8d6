// The columns that no model reads, carried along beside each answer.

import type { ExtraColumns } from "../../study/response-table.ts";
import { listed } from "../../study/words.ts";
import type { ItemMapping, Mapping } from "../mapping.ts";
import { isMissing } from "./cells.ts";
import type { FieldDecoder } from "./fields.ts";
import type { Places } from "./locate-answers.ts";
import type { Column, Sheet } from "./sheet.ts";

/** A wide file's further columns are repeated for each answer of a person, up to this many cells. */
const MOST_REPEATED_CELLS = 40_000_000;

/** Spelled as numbers are, unlike "007" or an id of 20 digits, which stay as typed. */
const QUANTITY = /^\s*-?(0|[1-9]\d{0,14})([.,]\d+)?(e[+-]\d+)?\s*$/;

function holdsNumbers(column: Column, decoder: FieldDecoder): boolean {
  if (!column.levels.every((level) => QUANTITY.test(level) || isMissing(level))) return false;
  return decoder.numbers.levels(column).every((number) => Number.isNaN(number) || Number.isFinite(number));
}

/** One further column of the table, from the sheet's column for each item. */
function gather(
  sources: (Column | undefined)[],
  { rows, items }: Places,
  decoder: FieldDecoder,
): Float64Array | string[] {
  const distinct = [...new Set(sources)].filter((column) => column !== undefined);
  const isNumeric =
    distinct.every((column) => holdsNumbers(column, decoder)) &&
    distinct.some((column) => decoder.numbers.levels(column).some(Number.isFinite));
  const levels = sources.map((column) => (column && isNumeric ? decoder.numbers.levels(column) : column?.levels));
  const values = isNumeric ? new Float64Array(rows.length).fill(Number.NaN) : new Array<string>(rows.length).fill("");
  for (let answer = 0; answer < rows.length; answer++) {
    const column = sources[items[answer]];
    const cells = levels[items[answer]];
    if (column && cells) values[answer] = cells[column.codes[rows[answer]]];
  }
  return values;
}

export function carryColumns(
  sheet: Sheet,
  mapping: Mapping,
  items: ItemMapping[],
  places: Places,
  decoder: FieldDecoder,
): { extra: ExtraColumns; notes: string[] } {
  const sources = new Map<string, (Column | undefined)[]>();
  const taken = [mapping.participant ?? [], Object.values(mapping.columns)].flat();
  for (const [index, { columns = {}, extras = [] }] of items.entries()) {
    taken.push(...Object.values(columns), ...extras.map(([, column]) => column));
    for (const [name, column] of extras) {
      if (!sources.has(name)) sources.set(name, new Array(items.length).fill(undefined));
      (sources.get(name) as Column[])[index] = decoder.column(column);
    }
  }
  const isTaken = new Set(taken.map((name) => decoder.column(name)));
  const dropped = new Set(mapping.drop);
  const rest = sheet.columns.filter(
    (column) => !isTaken.has(column) && !dropped.has(column.name) && column.levels.length > 1,
  );
  const room = mapping.layout === "wide" ? Math.floor(MOST_REPEATED_CELLS / places.rows.length) : rest.length;
  for (const column of rest.slice(0, room)) sources.set(column.name, new Array(items.length).fill(column));
  const beyond = rest.slice(room).map(({ name }) => name);
  return {
    extra: new Map([...sources].map(([name, columns]) => [name, gather(columns, places, decoder)])),
    notes: beyond.length > 0 ? [`Too many further columns to carry along. Not kept: ${listed(beyond)}.`] : [],
  };
}
