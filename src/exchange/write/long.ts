// The long response file: one row per answer.
import type { ResponseTable, TableItem } from "../../study/response-table.ts";
import { ITEM_ORDER } from "../mapping.ts";
import { csvText } from "./csv.ts";
import { type Frame, hasValues, nameGiver, pick, type Variable } from "./frame.ts";

/** The further columns that Leeway itself records. */
export const RECORDED = new Map(
  Object.entries({
    study_version: "Version of the study",
    position: "Place in the order of presentation, from 1",
    block: "Block",
    condition: "Condition",
    panel_id: "Id given by the recruiting panel",
    language: "Language in which the item was shown",
    shown_at_ms: "When the item appeared, in milliseconds since 1970 (UTC)",
    first_touch_ms: "Milliseconds until the first touch",
    last_move_ms: "Milliseconds until the last change",
    hidden_ms: "Milliseconds for which the page was out of sight",
    reshown: "Whether the item had been on screen before (1) or not (0)",
    moves: "Movements of the handle",
    moves_lower: "Movements of the lower handle",
    moves_upper: "Movements of the upper handle",
    width_px: "Width of the slider in CSS pixels",
    input: "Input device",
    option_order: "Order in which the options were shown",
    passed: "Whether the attention check was passed (1) or not (0)",
    exclusion_reason: "Why the researcher excluded the participant",
  }),
);

function yesNo(no: string, yes: string): Map<number, string> {
  return new Map([no, yes].map((label, value) => [value, label]));
}

/** One row per item. */
export function itemFrame(items: TableItem[]): Frame {
  const texts = (get: (item: TableItem) => string): string[] => items.map(get);
  const numbers = (get: (item: TableItem) => number): Float64Array => Float64Array.from(items, get);
  return [
    { name: "item", label: "Item", values: texts((item) => item.id) },
    { name: "kind", label: "Kind of item", values: texts((item) => item.kind) },
    { name: "scale", label: "Scale that the item belongs to", values: texts((item) => item.scale) },
    { name: "min", label: "Left end of the slider", values: numbers((item) => item.min) },
    { name: "max", label: "Right end of the slider", values: numbers((item) => item.max) },
    { name: "step", label: "Step of the slider", values: numbers((item) => item.step ?? Number.NaN) },
    {
      name: "reverse",
      label: "Reverse-keyed (answers are given raw, never mirrored)",
      values: numbers((item) => Number(item.reverse)),
      valueLabels: yesNo("Keyed forwards", "Reverse-keyed"),
    },
    { name: "label", label: "Wording of the item", values: texts((item) => item.label ?? "") },
  ];
}

/** What is recorded of each answer, apart from who gave it, to which item, and the further columns. */
export function answerFrame(table: ResponseTable): Frame {
  const flag = (name: string, label: string, values: Uint8Array, no: string, yes: string): Variable => ({
    name,
    label,
    values: new Float64Array(values),
    valueLabels: yesNo(no, yes),
  });
  return [
    { name: "value", label: "Position of a single slider", values: table.value },
    { name: "lower", label: "Lower bound of the range", values: table.lower },
    { name: "upper", label: "Upper bound of the range", values: table.upper },
    { name: "correct", label: "Accuracy", values: table.correct, valueLabels: yesNo("Wrong", "Correct") },
    { name: "response", label: "Chosen option or typed text", values: table.response },
    { name: "rt_ms", label: "Response time in milliseconds", values: table.rtMs },
    flag("rt_valid", "Whether the time is a clean one", table.rtValid, "Interrupted", "Clean"),
    flag("timed_out", "Whether the time limit ran out", table.timedOut, "In time", "Timed out"),
    { name: "attempt", label: "Attempt at the item; models read the first", values: new Float64Array(table.attempt) },
    flag("excluded", "Whether analyses leave the answer out", table.excluded, "Included", "Excluded"),
  ];
}

/** The further columns, under names that none of the standard columns has. */
export function extraFrame(table: ResponseTable): Frame {
  const giveName = nameGiver();
  const standard = [...itemFrame([]), ...answerFrame(table)].map(({ name }) => name);
  for (const name of ["participant", ITEM_ORDER, ...standard]) giveName(name);
  return [...table.extra].map(([name, values]) => ({
    name: giveName(name),
    label: RECORDED.get(name) ?? name,
    values,
  }));
}

/** Where items came in random order, their order in the study, which a fit of the file then has too. */
function itemOrder({ item }: ResponseTable): Frame {
  const appearing = [...new Set(item)];
  if (appearing.every((index, k) => k === 0 || index > appearing[k - 1])) return [];
  return [
    {
      name: ITEM_ORDER,
      label: "Place of the item in the study",
      values: new Float64Array(item).map((index) => index + 1),
    },
  ];
}

export function longFrame(table: ResponseTable): Frame {
  const [item, ...definitions] = itemFrame(table.items)
    .filter(({ name, values }) => name === "item" || hasValues(values))
    .map((variable) => ({ ...variable, values: pick(variable.values, table.item) }));
  return [
    { name: "participant", label: "Participant", values: pick(table.participants, table.participant) },
    item,
    ...answerFrame(table).filter(({ values }) => table.rowCount === 0 || hasValues(values)),
    ...extraFrame(table),
    ...definitions,
    ...itemOrder(table),
  ];
}

export function writeLongCsv(table: ResponseTable): string {
  return csvText(longFrame(table));
}
