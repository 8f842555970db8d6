// A list of items, from a spreadsheet or as plain lines, as the items of a study.

import { InputError } from "../study/input-error.ts";
import { LIMITS } from "../study/limits.ts";
import type { Item } from "../study/schema.ts";
import { listed } from "../study/words.ts";
import { kindNamed } from "./layouts/item-definitions.ts";
import { isMissing, NumberReader, parseReversed, UNREADABLE } from "./read/cells.ts";
import { decodeText, type SourceFile, sourceFileOf } from "./read/decode.ts";
import { findDelimiter } from "./read/delimited.ts";
import { quoted } from "./read/faults.ts";
import { isZip, readSheet } from "./read/read-sheet.ts";
import { type Column, cellAt, findColumn, nameKey, placeOf, type Sheet } from "./read/sheet.ts";

export interface ItemList {
  items: Item[];
  /** Where the list has its wording in more than one language. */
  languages: string[];
  notes: string[];
}

const MOST_BYTES = 5_000_000;
const KINDS = ["dual", "single", "likert", "choice", "multiple", "number", "text"];
const TEXT_NAMES = ["text", "item_text", "wording", "statement", "question", "prompt", "label", "item"];
const TRANSLATION = /^(?:text|wording)[_ .-]+\(?([a-z]{2,3})(?:-([a-z]{2}))?\)?$/i;
const NAMES = {
  id: ["id", "item_id", "item", "name", "code", "variable", "position", "number", "no", "nr"],
  kind: ["kind", "type", "format"],
  scale: ["scale_name", "facet_name", "scale", "subscale", "facet", "trait", "dimension", "factor"],
  reverse: ["reverse", "reversed", "reverse_keyed", "reverse_scored", "reverse_coded"],
  key: ["keyed", "key", "keying", "direction"],
  min: ["min"],
  max: ["max"],
  step: ["step"],
  left: ["left", "left_anchor", "min_label"],
  right: ["right", "right_anchor", "max_label"],
  options: ["options", "labels"],
  correct: ["correct"],
};

type Columns = Partial<Record<keyof typeof NAMES, Column>> & { texts: [language: string, column: Column][] };

function textColumns(sheet: Sheet): Columns["texts"] {
  const translations = sheet.columns.flatMap((column): Columns["texts"] => {
    const [, language, region] = TRANSLATION.exec(column.name) ?? [];
    return language ? [[language.toLowerCase() + (region ? `-${region.toUpperCase()}` : ""), column]] : [];
  });
  const plain = findColumn(sheet, ...(translations.length > 0 ? ["text"] : TEXT_NAMES));
  if (plain) return [["en", plain], ...translations.filter(([language]) => language !== "en")];
  if (translations.length > 0) return translations;
  const names = listed(sheet.columns.map(({ name }) => name));
  throw new InputError(`No column holds the items' wording. Name one "text" in the header, which now has: ${names}.`);
}

function findColumns(sheet: Sheet): Columns {
  const columns: Columns = { texts: textColumns(sheet) };
  const others = { columns: sheet.columns.filter((column) => !columns.texts.some(([, text]) => text === column)) };
  for (const [field, names] of Object.entries(NAMES))
    columns[field as keyof typeof NAMES] = findColumn(others, ...names);
  return columns;
}

function itemId(cell: string, row: number): string {
  const id = cell.replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "_").slice(0, 60) || String(row + 1);
  return /^\d+$/.test(id) ? `item${id}` : id;
}

function itemAt(sheet: Sheet, columns: Columns, numbers: NumberReader, row: number, usualKind: string): Item {
  const text = (column?: Column): string => (column ? cellAt(column, row).trim() : "");
  const refuse = (column: Column | undefined, problem: string): never => {
    throw new InputError(`${placeOf(sheet, row)}${column ? `, column ${column.name}` : ""}: ${problem}.`);
  };
  const number = (column?: Column): number | undefined => {
    const value = column ? numbers.levels(column)[column.codes[row]] : Number.NaN;
    if (value === UNREADABLE) refuse(column, `${quoted(text(column))} is not a number`);
    return Number.isNaN(value) ? undefined : value;
  };
  const [[, main]] = columns.texts;
  if (text(main) === "") refuse(main, "the item has no wording");
  const kind = isMissing(text(columns.kind)) ? usualKind : kindNamed(text(columns.kind));
  if (!KINDS.includes(kind)) refuse(columns.kind, `${quoted(kind)} is none of ${KINDS.join(", ")}`);
  const keyColumn = columns.reverse ?? columns.key;
  const reversed = parseReversed(text(keyColumn), keyColumn === columns.key);
  if (reversed === UNREADABLE)
    refuse(
      keyColumn,
      `${quoted(text(keyColumn))} does not say whether the item is reversed; write ${keyColumn === columns.key ? "+ or -" : "yes or no"}`,
    );

  const wording =
    columns.texts.length === 1
      ? text(main)
      : Object.fromEntries(columns.texts.map(([language, column]) => [language, text(column)]));
  const scale = text(columns.scale) || undefined;
  const keyed = { scale, reverse: reversed === 1 || undefined };
  const range = { min: number(columns.min), max: number(columns.max) };
  const options = text(columns.options)
    .split("|")
    .map((option) => option.trim());
  const fieldsOfKind = (): object => {
    if (kind === "text") return {};
    if (kind === "number") return range;
    if (kind === "single" || kind === "dual") {
      const ends = [
        [range.min ?? 0, text(columns.left)],
        [range.max ?? 100, text(columns.right)],
      ] as const;
      const anchors = ends.some(([, label]) => label)
        ? ends.map(([value, label]) => ({ value, label: label || undefined }))
        : undefined;
      return { ...keyed, ...range, step: number(columns.step), anchors };
    }
    if (options.length < 2)
      refuse(columns.options, `a ${kind} item needs its options, as in "Yes | No", in a column "options"`);
    if (kind === "likert") return { ...keyed, labels: options };
    const right = text(columns.correct)
      .split("|")
      .filter(Boolean)
      .map((option) => `o${options.indexOf(option.trim()) + 1}`);
    if (right.includes("o0")) refuse(columns.correct, `${quoted(text(columns.correct))} is not among the options`);
    const correct = kind === "multiple" && right.length > 0 ? right : right[0];
    return { scale, options: options.map((option, k) => ({ id: `o${k + 1}`, text: option })), correct };
  };
  // The round trip drops the fields that are undefined, which a study leaves out.
  return JSON.parse(JSON.stringify({ kind, id: itemId(text(columns.id), row), text: wording, ...fieldsOfKind() }));
}

function itemsOfSheet(sheet: Sheet, kind: string): ItemList {
  if (sheet.rowCount > LIMITS.items) throw new InputError(`A study holds at most ${LIMITS.items} items.`);
  const columns = findColumns(sheet);
  const numbers = new NumberReader(sheet);
  const rowOf = new Map<string, number>();
  const items = Array.from({ length: sheet.rowCount }, (_, row) => {
    const item = itemAt(sheet, columns, numbers, row, kind);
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
  const known = new Set([...TEXT_NAMES, ...Object.values(NAMES).flat()].map(nameKey));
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
