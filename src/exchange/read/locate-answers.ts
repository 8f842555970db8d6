// Finds where each answer stands in a sheet, and whose it is.
import { checkCount } from "../limits.ts";
import { answerFieldsOf, type ItemMapping, type Mapping } from "../mapping.ts";
import { type Faults, quoted } from "./faults.ts";
import { type FieldDecoder, type Fields, numberAt } from "./fields.ts";
import { derivedColumn, type Sheet } from "./sheet.ts";

/** One entry per answer: its row in the sheet, and the index of its item. */
export interface Places {
  rows: number[];
  items: number[];
}

export function rowFilter({ only }: Mapping, decoder: FieldDecoder): (row: number) => boolean {
  if (!only) return () => true;
  const { levels, codes } = decoder.column(only.column);
  const isWanted = levels.map((level) => only.values.includes(level.trim()));
  return (row) => isWanted[codes[row]];
}

export function longPlaces(
  sheet: Sheet,
  mapping: Mapping,
  items: ItemMapping[],
  decoder: FieldDecoder,
  faults: Faults,
): Places {
  const places: Places = { rows: [], items: [] };
  if (mapping.columns.item === undefined) return places;
  const column = decoder.column(mapping.columns.item);
  const indexOf = new Map(items.map(({ id }, index) => [id, index]));
  const ids = column.levels.map((level) => level.trim());
  const itemOf = ids.map((id) => indexOf.get(id) ?? -1);
  const isWanted = rowFilter(mapping, decoder);
  for (let row = 0; row < sheet.rowCount; row++) {
    const code = column.codes[row];
    if (!isWanted(row)) continue;
    if (ids[code] === "") faults.add("unnamed", row, column.name, "no item is named");
    if (itemOf[code] < 0) continue;
    checkCount("answers", places.rows.push(row));
    places.items.push(itemOf[code]);
  }
  return places;
}

/** An item was put to someone if it has an answer, or a flag that says what became of it. */
export function widePlaces(
  sheet: Sheet,
  mapping: Mapping,
  items: ItemMapping[],
  fields: Fields[],
  decoder: FieldDecoder,
): Places {
  const signs = items.map(({ kind }, item) =>
    [...answerFieldsOf(kind), "rt_valid" as const, "timed_out" as const].flatMap((name) => fields[item][name] ?? []),
  );
  const isWanted = rowFilter(mapping, decoder);
  const places: Places = { rows: [], items: [] };
  for (let row = 0; row < sheet.rowCount; row++) {
    if (!isWanted(row)) continue;
    for (let item = 0; item < items.length; item++) {
      if (signs[item].every((field) => Number.isNaN(numberAt(field, row)))) continue;
      checkCount("answers", places.rows.push(row));
      places.items.push(item);
    }
  }
  return places;
}

export interface People {
  ids: string[];
  /** The index in `ids` of a row's participant, or -1 after reporting that it has none. */
  of: (row: number) => number;
}

/** A line that a spreadsheet's user added under the data. */
const SUMMARY_ROW = /^(grand )?(totals?|sum|mean|average):?$/i;

export function findPeople(sheet: Sheet, mapping: Mapping, decoder: FieldDecoder, faults: Faults): People {
  if (mapping.participant === null) {
    if (mapping.layout === "wide" && sheet.files.length === 1) {
      return { ids: Array.from(sheet.line, (_, row) => String(row + 1)), of: (row) => row };
    }
    const stems = sheet.files.map((path) => path.replace(/^.*[/\\]|\.\w+$/g, ""));
    return { ids: new Set(stems).size === stems.length ? stems : sheet.files, of: (row) => sheet.file[row] };
  }
  const source = decoder.column(mapping.participant);
  const { name, levels, codes } = derivedColumn(source.name, source, (cell) => cell.trim());
  const isPerson = levels.map((id) => id !== "" && !SUMMARY_ROW.test(id));
  let reported = -1;
  const of = (row: number): number => {
    if (isPerson[codes[row]]) return codes[row];
    const id = levels[codes[row]];
    const message = id === "" ? "no participant is named" : `${quoted(id)} is a summary, not a participant`;
    if (row !== reported) faults.add("unnamed", row, name, message);
    reported = row;
    return -1;
  };
  return { ids: levels, of };
}
