// The columns that a mapping names, decoded for the field that each one holds.

import { InputError } from "../../study/input-error.ts";
import { listed } from "../../study/words.ts";
import { ANSWER_FIELDS, type AnswerField, type FieldColumns, type Mapping } from "../mapping.ts";
import { missingCodeTest, NumberReader, parseFlag, UNREADABLE } from "./cells.ts";
import { type Column, findColumn, type Sheet } from "./sheet.ts";

/** A column with one number per level: NaN where it is missing, and UNREADABLE where it makes no sense. */
export interface Decoded {
  column: Column;
  numbers: Float64Array;
}

export type Fields = Partial<Record<AnswerField, Decoded>>;

export function numberAt(field: Decoded | undefined, row: number): number {
  return field ? field.numbers[field.column.codes[row]] : Number.NaN;
}

export class FieldDecoder {
  readonly numbers: NumberReader;
  private readonly byName: Map<string, Column>;
  private readonly decoded = new Map<string, Decoded>();

  constructor(
    private readonly sheet: Sheet,
    private readonly mapping: Mapping,
  ) {
    this.numbers = new NumberReader(sheet, mapping.decimal);
    this.byName = new Map(sheet.columns.map((column) => [column.name, column]));
  }

  column(name: string): Column {
    const column = this.byName.get(name) ?? findColumn(this.sheet, name);
    if (column) return column;
    throw new InputError(
      `The mapping names a column "${name}", but the file has: ${listed([...this.byName.keys()], 12)}.`,
    );
  }

  fields(columns: FieldColumns): Fields {
    const fields: Fields = {};
    for (const field of ANSWER_FIELDS) {
      const name = columns[field];
      if (name === undefined) continue;
      const key = `${field} ${name}`;
      const column = this.column(name);
      fields[field] = this.decoded.get(key) ?? { column, numbers: this.decode(field, column) };
      this.decoded.set(key, fields[field]);
    }
    return fields;
  }

  private decode(field: AnswerField, column: Column): Float64Array {
    const { levels } = column;
    const { missing, missingTimes, timeUnit } = this.mapping;
    if (field === "rt_valid" || field === "timed_out" || field === "excluded")
      return Float64Array.from(levels, parseFlag);
    if (field === "response") return Float64Array.from(levels, (level) => (level === "" ? Number.NaN : 0));
    const numbers = this.numbers.levels(column);
    if (field === "attempt") {
      return numbers.map((n) => (Number.isNaN(n) || (Number.isInteger(n) && n >= 1 && n < 2 ** 32) ? n : UNREADABLE));
    }
    const isCode = missingCodeTest(field === "rt" ? missingTimes : missing);
    return numbers.map((number, level) => {
      if (isCode(levels[level], number)) return Number.NaN;
      if (field === "correct") return parseFlag(levels[level]);
      // Rounding takes off what multiplying adds: 10.383 s are 10383 ms.
      return field === "rt" && timeUnit === "s" ? Number((1000 * number).toPrecision(15)) : number;
    });
  }
}
