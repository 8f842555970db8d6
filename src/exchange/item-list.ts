// A list of items, from a spreadsheet or as plain lines, as the items of a study.

import { InputError } from "../study/input-error.ts";
import { LIMITS } from "../study/limits.ts";
import type { Item } from "../study/schema.ts";
import { listed } from "../study/words.ts";
import { FIELD_NAMES, ItemRow, itemOf, type ListColumns, type ListField } from "./item-row.ts";
import { NumberReader } from "./read/cells.ts";
import { decodeText, type SourceFile, sourceFileOf } from "./read/decode.ts";
import { findDelimiter } from "./read/delimited.ts";
import { isZip, readSheet } from "./read/read-sheet.ts";
import { findColumn, nameKey, placeOf, type Sheet } from "./read/sheet.ts";

export interface ItemList {
  items: Item[];
  /** Where the list has its wording in more than one language. */
  languages: string[];
  notes: string[];
}

const MOST_BYTES = 5_000_000;
const TEXT_NAMES = ["text", "item_text", "wording", "statement", "question", "prompt", "label", "item"];
const TRANSLATION = /^(?:text|wording)[_ .-]+\(?([a-z]{2,3})(?:-([a-z]{2}))?\)?$/i;

function textColumns(sheet: Sheet): ListColumns["texts"] {
  const translations = sheet.columns.flatMap((column): ListColumns["texts"] => {
    const [, language, region] = TRANSLATION.exec(column.name) ?? [];
    return language ? [[language.toLowerCase() + (region ? `-${region.toUpperCase()}` : ""), column]] : [];
  });
  const plain = findColumn(sheet, ...(translations.length > 0 ? ["text"] : TEXT_NAMES));
  if (plain) return [["en", plain], ...translations.filter(([language]) => language !== "en")];
  if (translations.length > 0) return translations;
  const names = listed(sheet.columns.map(({ name }) => name));
  throw new InputError(`No column holds the items' wording. Name one "text" in the header, which now has: ${names}.`);
}

function findColumns(sheet: Sheet): ListColumns {
  const columns: ListColumns = { texts: textColumns(sheet) };
  const others = { columns: sheet.columns.filter((column) => !columns.texts.some(([, text]) => text === column)) };
  for (const [field, names] of Object.entries(FIELD_NAMES)) columns[field as ListField] = findColumn(others, ...names);
  return columns;
}

function itemsOfSheet(sheet: Sheet, kind: string): ItemList {
  if (sheet.rowCount > LIMITS.items) throw new InputError(`A study holds at most ${LIMITS.items} items.`);
  const columns = findColumns(sheet);
  const numbers = new NumberReader(sheet);
  const rowOf = new Map<string, number>();
  const items = Array.from({ length: sheet.rowCount }, (_, row) => {
    const item = itemOf(new ItemRow(sheet, columns, numbers, row), kind);
    const earlier = rowOf.get(item.id);
    if (earlier !== undefined)
      throw new InputError(`${placeOf(sheet, row)}: the id ${item.id} is already in ${placeOf(sheet, earlier)}.`);
    rowOf.set(item.id, row);
    return item;
  });
  const used = new Set<unknown>([...Object.values(columns), ...columns.texts.flat()]);
  const unused = sheet.columns
    .filter((column) => !used.has(column) && column.levels.length > 1)
    .map(({ name }) => name);
  const languages = columns.texts.length > 1 ? columns.texts.map(([language]) => language) : [];
  return {
    items,
    languages,
    notes: [...sheet.notes, ...(unused.length > 0 ? [`Columns not used: ${listed(unused)}.`] : [])],
  };
}

/** Plain lines as a table. "(R)" at the end of a line marks a reversed item, and a list's numbers or bullets are dropped. */
function linesAsTable(text: string): string {
  const rows = text.split(/\r\n?|\n/).map((line) => {
    const wording = line.trim().replace(/^(\d+[.)]|[-*•])\s+/, "");
    const bare = wording.replace(/\((r|reversed?|-)\)$/i, "");
    return `"${bare.replaceAll('"', '""')}"\t${bare === wording ? "" : "yes"}`;
  });
  return ["text\treverse", ...rows].join("\n");
}

/** Sentences have commas too, so text is a table only if it has a header, or tabs or semicolons throughout. */
function isTable(text: string): boolean {
  const lines = text.split(/[\r\n]+/, 20).filter((line) => line.trim() !== "");
  const delimiter = findDelimiter(text);
  const known = new Set([...TEXT_NAMES, ...Object.values(FIELD_NAMES).flat()].map(nameKey));
  const isHeader = (line: string): boolean =>
    line.split(delimiter).some((cell) => known.has(nameKey(cell)) || TRANSLATION.test(cell.replaceAll('"', "").trim()));
  return (
    lines.some(isHeader) || (delimiter !== "," && lines.length > 1 && lines.every((line) => line.includes(delimiter)))
  );
}

/** Reads a file, or text that was pasted. Items are of the given kind unless the list names theirs. */
export async function readItemList(source: File | string, kind: Item["kind"] = "dual"): Promise<ItemList> {
  const asFile = (text: string): SourceFile => ({ name: "The list", bytes: new TextEncoder().encode(text) });
  if ((typeof source === "string" ? source.length : source.size) > MOST_BYTES) {
    throw new InputError(`A list of items may have at most ${MOST_BYTES / 1e6} MB.`);
  }
  const file = typeof source === "string" ? asFile(source) : await sourceFileOf(source);
  const text = isZip(file) ? undefined : decodeText(file);
  const isLines = text !== undefined && text.trim() !== "" && !isTable(text);
  return itemsOfSheet(await readSheet([isLines ? asFile(linesAsTable(text)) : file]), kind);
}
