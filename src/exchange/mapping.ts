// How the columns of a sheet become answers. Leeway proposes a mapping, and the user corrects it and may save it.
import type { DecimalMark } from "./read/cells.ts";

/** What a column can say about one answer. */
export const ANSWER_FIELDS = [
  ...["value", "lower", "upper", "correct", "response"],
  ...["rt", "rt_valid", "timed_out", "attempt", "excluded"],
] as const;
/** What a column can say about an item. */
export const ITEM_FIELDS = ["item", "kind", "scale", "min", "max", "step", "reverse", "label"] as const;
/** A long file's column that only puts its items in order. */
export const ITEM_ORDER = "item_order";
export type AnswerField = (typeof ANSWER_FIELDS)[number];
export type Field = AnswerField | (typeof ITEM_FIELDS)[number];
export type FieldColumns = Partial<Record<Field, string>>;

export interface ItemMapping {
  id: string;
  /** False for what could be an item, but is not read as one. */
  use: boolean;
  kind: string;
  scale: string;
  /** Null until the file or the user declares it. */
  range: [min: number, max: number] | null;
  reverse: boolean;
  step?: number;
  label?: string;
  /** In a wide file, the item's own columns, and its share of each further column as [name, column]. */
  columns?: FieldColumns;
  extras?: [name: string, column: string][];
}

export interface Mapping {
  format: 1;
  layout: "long" | "wide";
  /** The program that wrote the file, where it is recognised. */
  origin?: string;
  sheet?: string;
  /** Null where each file is one participant or, in a single wide file, each row. */
  participant: string | null;
  /** The columns that hold for every item: in a long file, all of them. */
  columns: FieldColumns;
  /** Reads only the rows that have one of these values in a column. */
  only?: { column: string; values: string[] };
  items: ItemMapping[];
  /** Columns that are not carried along with the answers. */
  drop: string[];
  missing: string[];
  missingTimes: string[];
  /** Null where the times could be either. */
  timeUnit: "ms" | "s" | null;
  decimal?: DecimalMark;
  /** What speaks against taking an undeclared range for 0 to 100. */
  rangeDoubt?: string;
  /** How the user has settled faults. */
  settle: { swapBounds?: boolean; numberRepeats?: boolean; leaveOut?: boolean };
}

export function blankMapping(layout: Mapping["layout"]): Mapping {
  const nothingYet = { participant: null, columns: {}, items: [], drop: [], missing: [], missingTimes: [] };
  return { format: 1, layout, ...nothingYet, timeUnit: "ms", settle: {} };
}

export function blankItem(id: string, kind: string): ItemMapping {
  return { id, use: true, kind, scale: "", range: null, reverse: false };
}

export function isSlider({ kind }: { kind: string }): boolean {
  return kind === "single" || kind === "dual";
}

/** The fields that hold the answer to an item of this kind. */
export function answerFieldsOf(kind: string): AnswerField[] {
  if (kind === "single") return ["value"];
  if (kind === "dual") return ["lower", "upper"];
  return kind === "accuracy" ? ["correct"] : ["response"];
}

/** A program's usual code for no answer, such as -99, is a real answer on a slider that reaches that far. */
export function isWithin(code: string, range?: ItemMapping["range"]): boolean {
  return Boolean(range && range[0] <= Number(code) && Number(code) <= range[1]);
}
