// Reads one answer from one row of a sheet into the table, or reports why not.
import type { ResponseTable, TableItem } from "../../study/response-table.ts";
import { type AnswerField, answerFieldsOf, type Mapping } from "../mapping.ts";
import { isAmbiguous, UNREADABLE } from "./cells.ts";
import { type FaultKind, type Faults, quoted } from "./faults.ts";
import { type Decoded, type Fields, numberAt } from "./fields.ts";
import { cellAt } from "./sheet.ts";

const EXPECTED: Partial<Record<AnswerField, string>> = {
  correct: "0 or 1",
  rt_valid: "0 or 1",
  timed_out: "0 or 1",
  excluded: "0 or 1",
  attempt: "a whole number from 1",
};

const MODELLED_FIELDS = ["value", "lower", "upper", "correct"] as const;

export class AnswerReader {
  /** Times of zero or less, which are kept but not counted as clean. */
  impossibleTimes = 0;
  swapped = 0;
  private row = 0;
  private isSound = true;

  constructor(
    private readonly table: ResponseTable,
    private readonly faults: Faults,
    private readonly settle: Mapping["settle"],
  ) {}

  /** Fills row `target` of the table from row `row` of the sheet, and says whether it was free of faults. */
  read(row: number, fields: Fields, item: TableItem, target: number): boolean {
    const { table } = this;
    this.row = row;
    this.isSound = true;
    if (item.kind === "single") table.value[target] = this.position(fields, "value", item);
    else if (item.kind === "dual") this.readInterval(fields, item, target);
    else if (item.kind === "accuracy") table.correct[target] = this.number(fields, "correct");
    this.readResponse(fields, item, target);

    const time = this.number(fields, "rt");
    const declaredValid = this.number(fields, "rt_valid");
    const isImpossible = time <= 0 && Number.isNaN(declaredValid);
    if (isImpossible) this.impossibleTimes++;
    table.rtMs[target] = time;
    table.rtValid[target] = declaredValid === 0 || isImpossible ? 0 : 1;
    table.timedOut[target] = this.number(fields, "timed_out") || 0;
    table.excluded[target] = this.number(fields, "excluded") || 0;
    table.attempt[target] = this.number(fields, "attempt") || 1;
    return this.isSound;
  }

  private fault(kind: FaultKind, { column }: Decoded, message: string, code?: string): void {
    this.isSound = false;
    this.faults.add(kind, this.row, column.name, message, code);
  }

  private number(fields: Fields, name: AnswerField): number {
    const field = fields[name];
    const number = numberAt(field, this.row);
    if (!field || number !== UNREADABLE) return number;
    const cell = cellAt(field.column, this.row).trim();
    if (isAmbiguous(cell) && !EXPECTED[name]) {
      this.fault("ambiguous", field, `${cell} could mean ${cell.replace(",", ".")} or ${cell.replace(/[.,]/, "")}`);
    } else {
      const isAnswer = MODELLED_FIELDS.some((modelled) => modelled === name);
      this.fault("text", field, `${quoted(cell)} is not ${EXPECTED[name] ?? "a number"}`, isAnswer ? cell : undefined);
    }
    return Number.NaN;
  }

  private position(fields: Fields, name: AnswerField, { min, max }: TableItem): number {
    const position = this.number(fields, name);
    if (position < min || position > max) {
      this.fault(
        "outside",
        fields[name] as Decoded,
        `${position} is outside the range ${min} to ${max}`,
        String(position),
      );
    }
    return position;
  }

  private readInterval(fields: Fields, item: TableItem, target: number): void {
    let lower = this.position(fields, "lower", item);
    let upper = this.position(fields, "upper", item);
    if (!this.isSound) return;
    if (Number.isNaN(lower) !== Number.isNaN(upper)) {
      const [absent, present] = Number.isNaN(lower) ? (["lower", "upper"] as const) : (["upper", "lower"] as const);
      this.fault(
        "half",
        (fields[absent] ?? fields[present]) as Decoded,
        `half an interval: the ${absent} bound is missing`,
      );
    } else if (lower > upper && this.settle.swapBounds) {
      [lower, upper] = [upper, lower];
      this.swapped++;
    } else if (lower > upper) {
      this.fault("swapped", fields.lower as Decoded, `the lower bound ${lower} is above the upper bound ${upper}`);
    }
    this.table.lower[target] = lower;
    this.table.upper[target] = upper;
  }

  /** Keeps the text of an answer, and makes sure that no answer stands in a column that this kind of item ignores. */
  private readResponse(fields: Fields, item: TableItem, target: number): void {
    const { response } = fields;
    const own = answerFieldsOf(item.kind);
    for (const name of MODELLED_FIELDS) {
      const field = fields[name];
      if (!field || own.includes(name) || field.column === response?.column || Number.isNaN(numberAt(field, this.row)))
        continue;
      this.fault("stray", field, `item ${item.id} has its answers in ${own.join(" and ")}, yet here is one in ${name}`);
    }
    if (!response || (item.kind === "single" && response.column === fields.value?.column)) return;
    // "NA" is how R saves the empty cell beside a slider, but may be what someone typed into a text field.
    const text = cellAt(response.column, this.row);
    if (own[0] === "response" || text !== "NA") this.table.response[target] = text;
  }
}
