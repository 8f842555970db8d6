// jsPsych: one row per trial of any type, often one file per person.
import { blankMapping, type FieldColumns, type Mapping } from "../mapping.ts";
import { isMissing, parseFlag } from "../read/cells.ts";
import { type Column, cellAt, derivedColumn, findColumn, type Sheet } from "../read/sheet.ts";
import { type Hints, type Layout, PARTICIPANT_NAMES } from "./layout.ts";
import { longColumns, longItems } from "./long.ts";

const STIMULUS_TEXT = "stimulus (text)";
const [LOWER, UPPER] = ["response (lower)", "response (upper)"];
const ANSWERED = "trial (answer)";

function withoutMarkup(html: string): string {
  return isMissing(html)
    ? ""
    : html
        .replace(/<[^<>]*>|&nbsp;/g, " ")
        .replace(/\s+/g, " ")
        .trim();
}

/** A range slider's response is `[20,60]` or `{"lower":20,"upper":60}`. */
function bound(response: string, which: 0 | 1): string {
  const pair = /^\[\s*"?(-?[\d.]+)"?\s*,\s*"?(-?[\d.]+)"?\s*\]$/.exec(response);
  const named = which === 0 ? /"(?:lower|low|min)"\s*:\s*"?(-?[\d.]+)/ : /"(?:upper|high|max)"\s*:\s*"?(-?[\d.]+)/;
  return pair?.[which + 1] ?? named.exec(response)?.[1] ?? "";
}

/** Per trial, its type if it holds an answer that a model reads. A fixation cross can share its type with a scored trial. */
function answeredTrials(sheet: Sheet): Column {
  const types = findColumn(sheet, "trial_type") as Column;
  const { lower, correct } = longColumns(sheet);
  const [bounds, scores] = [lower ?? LOWER, correct].map((name) => (name ? findColumn(sheet, name) : undefined));
  const isSlider = types.levels.map((type) => /slider|range/i.test(type));
  const codes = types.codes.map((code, row) => {
    const isScored = scores !== undefined && Number.isFinite(parseFlag(cellAt(scores, row)));
    return isSlider[code] || isScored || (bounds && !isMissing(cellAt(bounds, row))) ? code : 0;
  });
  return { name: ANSWERED, levels: types.levels, codes };
}

function prepare(sheet: Sheet): void {
  // These mean "none" in any column, also in one of text.
  sheet.columns = sheet.columns.map((column) =>
    derivedColumn(column.name, column, (cell) => (/^(null|NaN|undefined)$/.test(cell) ? "" : cell)),
  );
  const stimulus = findColumn(sheet, "stimulus");
  const response = findColumn(sheet, "response");
  if (stimulus) sheet.columns.push(derivedColumn(STIMULUS_TEXT, stimulus, withoutMarkup));
  if (response?.levels.some((cell) => bound(cell, 0) !== "")) {
    sheet.columns.push(derivedColumn(LOWER, response, (cell) => bound(cell, 0)));
    sheet.columns.push(derivedColumn(UPPER, response, (cell) => bound(cell, 1)));
  }
  sheet.columns.push(answeredTrials(sheet));
}

function propose(sheet: Sheet, hints: Hints): Mapping {
  const answered = findColumn(sheet, ANSWERED) as Column;
  /** The first of these columns that is filled in every trial with an answer. */
  const filledColumn = (...names: string[]): string | undefined =>
    names
      .map((name) => findColumn(sheet, name))
      .find((column) => column && answered.codes.every((code, row) => code === 0 || column.codes[row] !== 0))?.name;
  const own = longColumns(sheet);
  const columns: FieldColumns = {
    ...own,
    item:
      filledColumn("item", "item_id", "item_name", "question_id", "name", "question", STIMULUS_TEXT) ??
      filledColumn("trial_index"),
    ...(own.response && { value: own.value ?? own.response }),
    ...(!own.lower && findColumn(sheet, LOWER) && { lower: LOWER, upper: UPPER }),
  };
  const types = [...new Set(answered.codes)].filter((code) => code !== 0).map((code) => answered.levels[code].trim());
  const mapping: Mapping = {
    ...blankMapping("long"),
    origin: "jsPsych",
    participant: hints.participant ?? filledColumn(...PARTICIPANT_NAMES) ?? null,
    columns,
    only: { column: ANSWERED, values: types },
    drop: [ANSWERED, "stimulus", "internal_node_id", "plugin_version", "view_history", "question_order"],
    missing: hints.missing ?? [],
    decimal: hints.decimal ?? ".",
  };
  return { ...mapping, items: longItems(sheet, mapping) };
}

export const jspsych: Layout = {
  shape: "long",
  // Leeway's export of such data carries these columns along, but says what kind each item is.
  recognises: (sheet) =>
    Boolean(findColumn(sheet, "trial_type") && findColumn(sheet, "trial_index") && !findColumn(sheet, "rt_valid")),
  prepare,
  propose,
};
