// One row of an item list as an item of a study.
import { InputError } from "../study/input-error.ts";
import type { Item, Text } from "../study/schema.ts";
import { kindNamed } from "./layouts/item-definitions.ts";
import { isMissing, type NumberReader, parseReversed, UNREADABLE } from "./read/cells.ts";
import { quoted } from "./read/faults.ts";
import { type Column, cellAt, placeOf, type Sheet } from "./read/sheet.ts";

/** The names under which a list may have each field. */
export const FIELD_NAMES = {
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

export type ListField = keyof typeof FIELD_NAMES;
export type ListColumns = Partial<Record<ListField, Column>> & { texts: [language: string, column: Column][] };

export class ItemRow {
  constructor(
    private readonly sheet: Sheet,
    private readonly columns: ListColumns,
    private readonly numbers: NumberReader,
    private readonly row: number,
  ) {}

  refuse(column: Column | undefined, problem: string): never {
    throw new InputError(`${placeOf(this.sheet, this.row)}${column ? `, column ${column.name}` : ""}: ${problem}.`);
  }

  refuseCell(field: ListField, problem: string): never {
    this.refuse(this.columns[field], `${quoted(this.text(field))} ${problem}`);
  }

  text(field: ListField): string {
    const column = this.columns[field];
    return column ? cellAt(column, this.row).trim() : "";
  }

  number(field: ListField): number | undefined {
    const column = this.columns[field];
    const value = column ? this.numbers.levels(column)[column.codes[this.row]] : Number.NaN;
    if (value === UNREADABLE) this.refuseCell(field, "is not a number");
    return Number.isNaN(value) ? undefined : value;
  }

  id(): string {
    const typed = this.text("id").replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, "_");
    const id = typed.slice(0, 60) || String(this.row + 1);
    return /^\d+$/.test(id) ? `item${id}` : id;
  }

  wording(): Text {
    const texts = this.columns.texts.map(([language, column]) => [language, cellAt(column, this.row).trim()]);
    const [[, main]] = texts;
    if (main === "") this.refuse(this.columns.texts[0][1], "the item has no wording");
    return texts.length === 1 ? main : Object.fromEntries(texts);
  }

  isReversed(): boolean {
    const isKey = this.columns.reverse === undefined;
    const field = isKey ? "key" : "reverse";
    const reversed = parseReversed(this.text(field), isKey);
    if (reversed === UNREADABLE)
      this.refuseCell(field, `does not say whether the item is reversed; write ${isKey ? "+ or -" : "yes or no"}`);
    return reversed === 1;
  }

  options(): string[] {
    const options = splitAtBars(this.text("options"));
    if (options.length < 2)
      this.refuse(this.columns.options, 'this kind of item needs a column "options", as in "Yes | No"');
    return options;
  }
}

function splitAtBars(cell: string): string[] {
  return cell === "" ? [] : cell.split("|").map((part) => part.trim());
}

function keyFields(row: ItemRow): object {
  return { scale: row.text("scale") || undefined, reverse: row.isReversed() || undefined };
}

function sliderFields(row: ItemRow): object {
  const [min, max] = [row.number("min"), row.number("max")];
  const ends = [
    { value: min ?? 0, label: row.text("left") || undefined },
    { value: max ?? 100, label: row.text("right") || undefined },
  ];
  const anchors = ends.some(({ label }) => label) ? ends : undefined;
  return { ...keyFields(row), min, max, step: row.number("step"), anchors };
}

function choiceFields(row: ItemRow, takesSeveral: boolean): object {
  const options = row.options().map((text, k) => ({ id: `o${k + 1}`, text }));
  const right = splitAtBars(row.text("correct")).map(
    (wanted) =>
      options.find(({ text }) => text === wanted)?.id ?? row.refuseCell("correct", "is not among the options"),
  );
  if (right.length > 1 && !takesSeveral)
    row.refuseCell("correct", 'names several options, which needs the kind "multiple"');
  return {
    scale: row.text("scale") || undefined,
    options,
    correct: takesSeveral && right.length > 0 ? right : right[0],
  };
}

const FIELDS_OF_KIND = new Map<string, (row: ItemRow) => object>([
  ["dual", sliderFields],
  ["single", sliderFields],
  ["likert", (row) => ({ ...keyFields(row), labels: row.options() })],
  ["choice", (row) => choiceFields(row, false)],
  ["multiple", (row) => choiceFields(row, true)],
  ["number", (row) => ({ min: row.number("min"), max: row.number("max") })],
  ["text", () => ({})],
]);

export function itemOf(row: ItemRow, usualKind: string): Item {
  const text = row.wording();
  const kind = isMissing(row.text("kind")) ? usualKind : kindNamed(row.text("kind"));
  const fieldsOf =
    FIELDS_OF_KIND.get(kind) ?? row.refuseCell("kind", `is none of ${[...FIELDS_OF_KIND.keys()].join(", ")}`);
  // The round trip drops the fields that are undefined, which a study leaves out.
  return JSON.parse(JSON.stringify({ kind, id: row.id(), text, ...fieldsOf(row) }));
}
