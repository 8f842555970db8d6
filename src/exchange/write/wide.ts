// The wide file: one row per participant, and one more for each later attempt.
import { InputError, isInputError } from "../../study/input-error.ts";
import { type ResponseTable, rowsByParticipant, type TableItem } from "../../study/response-table.ts";
import { LIMITS } from "../limits.ts";
import { answerFieldsOf } from "../mapping.ts";
import { type Frame, hasValues, isBlank, nameGiver, pick, type Variable } from "./frame.ts";
import { answerFrame, extraFrame, itemFrame } from "./long.ts";

/** By item id, the wording of its options or points. */
export type OptionLabels = Map<string, Map<string, string>>;

/** Where the items' kinds, ranges, scales and keys are written. */
type Definitions = "every line" | "first line" | "none";

interface Lines {
  /** Per row of the table, its line in the wide file; per line, the first row of the table that is on it. */
  lineOf: Uint32Array;
  firstRows: number[];
}

function findLines(table: ResponseTable): Lines {
  const { start, rows } = rowsByParticipant(table);
  const lines: Lines = { lineOf: new Uint32Array(table.rowCount), firstRows: [] };
  for (let person = 0; person < table.participants.length; person++) {
    const own = Array.from(rows.subarray(start[person], start[person + 1]));
    let attempt = 0;
    for (const row of own.sort((a, b) => table.attempt[a] - table.attempt[b])) {
      if (table.attempt[row] !== attempt) lines.firstRows.push(row);
      attempt = table.attempt[row];
      lines.lineOf[row] = lines.firstRows.length - 1;
    }
  }
  return lines;
}

function onlyLong(cause: string): InputError {
  return new InputError(`${cause} Use the long format.`);
}

/** Per item and line, the table's row, or -1. */
function findCells(table: ResponseTable, { lineOf, firstRows }: Lines): Int32Array[] {
  const cells = table.items.map(() => new Int32Array(firstRows.length).fill(-1));
  for (let row = 0; row < table.rowCount; row++) {
    const own = cells[table.item[row]];
    if (own[lineOf[row]] >= 0) {
      throw onlyLong(
        `${table.participants[table.participant[row]]} has two answers to ${table.items[table.item[row]].id} in one attempt.`,
      );
    }
    own[lineOf[row]] = row;
  }
  return cells;
}

function isSameOnEachLine({ values }: Variable, { lineOf, firstRows }: Lines): boolean {
  for (let row = 0; row < values.length; row++)
    if (!Object.is(values[row], values[firstRows[lineOf[row]]])) return false;
  return true;
}

/** A Likert point or a typed number is text in the table, and a number to a statistics program. */
function withOptions(variable: Variable, item: TableItem, labels?: Map<string, string>): Variable {
  const texts = variable.values as string[];
  const isNumeric =
    ["likert", "number"].includes(item.kind) && texts.every((text) => text === "" || String(Number(text)) === text);
  if (!isNumeric) return { ...variable, valueLabels: labels };
  const values = Float64Array.from(texts, (text) => (text === "" ? Number.NaN : Number(text)));
  return {
    ...variable,
    values,
    valueLabels: labels && new Map([...labels].map(([point, label]) => [Number(point), label])),
  };
}

function ofItem(variable: Variable, item: TableItem, values: Variable["values"]): Variable {
  return { ...variable, name: `${item.id}_${variable.name}`, label: `${item.id}: ${variable.label}`, values, item };
}

function answerColumns(fields: Frame, item: TableItem, cells: Int32Array, labels?: Map<string, string>): Frame {
  const own: string[] = answerFieldsOf(item.kind);
  return fields.flatMap((field) => {
    const isAnswer = own.includes(field.name);
    if (!isAnswer && field.name !== "response") return [];
    let variable = ofItem(field, item, pick(field.values, cells));
    if (!isAnswer && !hasValues(variable.values)) return [];
    if (field.name === "response") variable = withOptions(variable, item, labels);
    if (!isAnswer) return variable;
    const wording = item.label || item.id;
    const naming = own.length === 1 ? { name: item.id, label: wording } : { label: `${wording} (${field.name} bound)` };
    return { ...variable, ...naming, wasShown: (line: number) => cells[line] >= 0 };
  });
}

/** Times and flags, where they say anything. `rt_valid` also shows that an item was put to someone who left it out. */
function detailColumns(fields: Frame, item: TableItem, cells: Int32Array, answers: Frame): Frame {
  const [answer] = answers.filter(({ wasShown }) => wasShown);
  const wasLeftOut = cells.some((row, line) => row >= 0 && isBlank(answer.values[line]));
  return fields.flatMap((field) => {
    const values = pick(field.values, cells) as Float64Array;
    const isTelling =
      field.name === "rt_ms"
        ? hasValues(values)
        : field.name === "rt_valid"
          ? wasLeftOut || values.includes(0)
          : values.includes(1);
    return isTelling ? ofItem(field, item, values) : [];
  });
}

/** Each item's kind, range, scale and key, so that the file can be read back without a word of explanation. */
function definitionColumns(item: TableItem, lineCount: number, where: Definitions): Frame {
  const everyLine = new Int32Array(lineCount);
  // The wording is long, and nothing is misread without it.
  const firstLine = everyLine.map((_, line) => (line === 0 ? 0 : -1));
  return itemFrame([item])
    .filter(({ name, values }) => name !== "item" && hasValues(values))
    .map((variable) =>
      ofItem(
        variable,
        item,
        pick(variable.values, variable.name === "label" || where === "first line" ? firstLine : everyLine),
      ),
    );
}

export function wideFrame(
  table: ResponseTable,
  { definitions = "every line" as Definitions, optionLabels = new Map() as OptionLabels } = {},
): Frame {
  const lines = findLines(table);
  const lineCount = lines.firstRows.length;
  const fields = answerFrame(table);
  const field = (name: string): Variable => fields.find((variable) => variable.name === name) as Variable;
  const further = [field("excluded"), ...extraFrame(table)];
  const personal = further.filter((variable) => isSameOnEachLine(variable, lines));
  const perAnswer = further.slice(1).filter((variable) => !personal.includes(variable));
  if (lineCount * table.items.length * (perAnswer.length + 10) > LIMITS.cells)
    throw onlyLong("A wide file of these answers would be too large.");

  const cells = findCells(table, lines);
  const details = ["rt_ms", "rt_valid", "timed_out", "excluded"]
    .map(field)
    .filter((variable) => !personal.includes(variable));
  const answers = table.items.map((item, k) => answerColumns(fields, item, cells[k], optionLabels.get(item.id)));
  const ofItems = [
    ...answers.flat(),
    ...table.items.flatMap((item, k) => detailColumns(details, item, cells[k], answers[k])),
    ...perAnswer.flatMap((variable) =>
      table.items.map((item, k) => ofItem(variable, item, pick(variable.values, cells[k]))),
    ),
    ...(definitions === "none" ? [] : table.items.flatMap((item) => definitionColumns(item, lineCount, definitions))),
  ];
  const people = { name: "participant", label: "Participant", values: pick(table.participants, table.participant) };
  const keys = [people, ...(table.attempt.some((attempt) => attempt > 1) ? [field("attempt")] : [])];
  const standard = [...keys, ...personal.filter(({ name }) => name === "excluded")];

  const giveName = nameGiver();
  const clash = [...standard, ...ofItems].find(({ name }) => giveName(name) !== name);
  if (clash) throw onlyLong(`Two columns of the wide file would be named ${clash.name}.`);
  const others = personal
    .filter((variable) => !standard.includes(variable))
    .map((variable) => ({ ...variable, name: giveName(variable.name) }));
  return [
    ...[...standard, ...others].map((variable) => ({ ...variable, values: pick(variable.values, lines.firstRows) })),
    ...ofItems,
  ];
}

/** No columns where the answers have no wide form, for formats that can do with the long one. */
export function wideFrameOrNone(table: ResponseTable, options: Parameters<typeof wideFrame>[1]): Frame {
  try {
    return wideFrame(table, options);
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}
