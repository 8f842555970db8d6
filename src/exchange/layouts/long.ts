// One row per answer.

import { InputError } from "../../study/input-error.ts";
import { listed } from "../../study/words.ts";
import {
  blankItem,
  blankMapping,
  type Field,
  type FieldColumns,
  ITEM_ORDER,
  type ItemMapping,
  type Mapping,
} from "../mapping.ts";
import { isMissing } from "../read/cells.ts";
import { FieldDecoder, numberAt } from "../read/fields.ts";
import { rowFilter } from "../read/locate-answers.ts";
import { type Column, cellAt, derivedColumn, findColumn, type Sheet } from "../read/sheet.ts";
import { defineItems } from "./item-definitions.ts";
import { type Hints, type Layout, PARTICIPANT_NAMES } from "./layout.ts";

/** Each field's own name comes first. */
const NAMES: Record<Field, string[]> = {
  item: ["item", "item_id", "item_name", "question", "question_id", "variable", "stimulus"],
  value: ["value"],
  lower: ["lower", "lower_bound", "low", "lo", "lb", "x_l"],
  upper: ["upper", "upper_bound", "high", "hi", "ub", "x_u"],
  correct: ["correct", "is_correct", "accuracy", "acc"],
  response: ["response"],
  rt: [
    "rt_ms",
    "rt_s",
    "rt_sec",
    "rt_seconds",
    "rt",
    "response_time_ms",
    "response_time_s",
    "response_time",
    "reaction_time",
    "latency",
  ],
  rt_valid: ["rt_valid"],
  timed_out: ["timed_out"],
  attempt: ["attempt"],
  excluded: ["excluded"],
  kind: ["kind"],
  scale: ["scale", "subscale"],
  min: ["min"],
  max: ["max"],
  step: ["step"],
  reverse: ["reverse", "reversed"],
  label: ["label"],
};

/** Where no column has the name of an answer, one of these holds the slider's position. */
const OTHER_VALUE_NAMES = ["answer", "rating", "score", "response"];

export function longColumns(sheet: Sheet): FieldColumns {
  const columns: FieldColumns = {};
  for (const [field, names] of Object.entries(NAMES)) {
    const column = findColumn(sheet, ...names);
    if (column) columns[field as Field] = column.name;
  }
  // Leeway's own export says what kind each item is, and any other name in it belongs to a further column.
  if (columns.kind && columns.rt_valid && columns.timed_out) {
    for (const [field, [name]] of Object.entries(NAMES)) if (!findColumn(sheet, name)) delete columns[field as Field];
  } else if (!columns.value && !columns.lower && !columns.upper && !columns.correct) {
    const value = findColumn(sheet, ...OTHER_VALUE_NAMES);
    if (value) columns.value = value.name;
  }
  return columns;
}

/** Only in Leeway's own export; in another file the name may mean the order of presentation. */
function orderColumn(sheet: Sheet): Column | undefined {
  return findColumn(sheet, "rt_valid") && findColumn(sheet, ITEM_ORDER);
}

/** The items that occur in a long sheet, each of the kind that most of its answers are. */
export function longItems(sheet: Sheet, mapping: Mapping): ItemMapping[] {
  if (mapping.columns.item === undefined) return [];
  const decoder = new FieldDecoder(sheet, mapping);
  const { levels, codes } = derivedColumn("", decoder.column(mapping.columns.item), (cell) => cell.trim());
  const { value, lower, upper, correct, response } = decoder.fields({ ...mapping.columns, rt: undefined });
  const isWanted = rowFilter(mapping, decoder);
  const isValueAlsoText = value?.column === response?.column;
  const tallies = levels.map(() => ({ rows: 0, dual: 0, accuracy: 0, single: 0, text: 0 }));
  for (let row = 0; row < sheet.rowCount; row++) {
    if (!isWanted(row)) continue;
    const tally = tallies[codes[row]];
    const position = numberAt(value, row);
    tally.rows++;
    if (!Number.isNaN(numberAt(lower, row)) || !Number.isNaN(numberAt(upper, row))) tally.dual++;
    else if (!Number.isNaN(numberAt(correct, row))) tally.accuracy++;
    else if (isValueAlsoText ? Number.isFinite(position) : !Number.isNaN(position)) tally.single++;
    else if (response && !isMissing(cellAt(response.column, row))) tally.text++;
  }
  const usual = lower ? "dual" : value ? "single" : "accuracy";
  const items: ItemMapping[] = [];
  const indexes = tallies.map((tally, code) => {
    if (code === 0 || tally.rows === 0) return -1;
    const kind = (["dual", "accuracy", "single", "text"] as const).reduce(
      (best, next) => (tally[next] > tally[best] ? next : best),
      usual,
    );
    return items.push(blankItem(levels[code], kind)) - 1;
  });
  defineItems(sheet, decoder, mapping.columns, items, (row) => (isWanted(row) ? indexes[codes[row]] : -1));
  const order = orderColumn(sheet);
  if (!order) return items;
  const numbers = decoder.numbers.levels(order);
  const places = new Map<string, number>();
  for (const [row, code] of codes.entries()) places.set(levels[code], numbers[order.codes[row]]);
  return items.sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0) || 0);
}

function refuseRepeatedNames(sheet: Sheet, names: string[]): void {
  const repeated = names.filter((name) => findColumn(sheet, `${name} (2)`)?.name.endsWith(" (2)"));
  if (repeated.length > 0)
    throw new InputError(`The header has more than one column named ${listed(repeated)}. Rename all but one.`);
}

function propose(sheet: Sheet, hints: Hints): Mapping {
  const participant = hints.participant ?? findColumn(sheet, ...PARTICIPANT_NAMES)?.name ?? null;
  const columns = { ...longColumns(sheet), ...hints.column };
  refuseRepeatedNames(sheet, [participant ?? [], Object.values(columns)].flat());
  const mapping = {
    ...blankMapping("long"),
    participant,
    columns,
    missing: hints.missing ?? [],
    decimal: hints.decimal,
  };
  const order = orderColumn(sheet);
  return { ...mapping, items: longItems(sheet, mapping), drop: order ? [order.name] : [] };
}

/** Whether two columns cross as people and items do: most pairs of their values occur, and none twice. */
function areCrossed(first: Column, second: Column): boolean {
  const rows = first.codes.length;
  const [across, down] = [first.levels.length - 1, second.levels.length - 1];
  if (Math.min(across, down) < 2 || rows < 6 || rows > across * down || rows < 0.4 * across * down) return false;
  if (Math.max(across, down) > rows / 2) return false;
  return new Set(Array.from(first.codes, (code, row) => code * (down + 1) + second.codes[row])).size === rows;
}

/** A long file under names that Leeway does not know must not pass for a wide one with a single item. */
function looksLong({ columns }: Sheet): boolean {
  const leading = columns.length <= 12 ? columns.slice(0, 4) : [];
  return leading.some((column, k) => leading.slice(k + 1).some((other) => areCrossed(column, other)));
}

function recognises(sheet: Sheet): boolean {
  const { item, value, lower, upper, correct, response } = longColumns(sheet);
  const hasAnswers = Boolean(value ?? lower ?? upper ?? correct ?? response);
  const people = findColumn(sheet, ...PARTICIPANT_NAMES);
  if ((item && hasAnswers) || looksLong(sheet)) return true;
  // Where people recur and one part is missing, the user is better served by hearing which than by a wide reading.
  const recur = people !== undefined && people.levels.length <= sheet.rowCount / 2 + 1;
  return recur && Boolean(item ?? findColumn(sheet, "value", "lower"));
}

export const long: Layout = { shape: "long", recognises, propose };

/** With Leeway's own names, which no column carried along from another program may overrule. */
export const standardLong: Layout = {
  ...long,
  recognises: (sheet) => Boolean(findColumn(sheet, "participant") && findColumn(sheet, "item")),
};
