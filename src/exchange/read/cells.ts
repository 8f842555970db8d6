// Numbers and yes-or-no cells, as people and programs spell them.
import type { Column, Sheet } from "./sheet.ts";

/** What a cell becomes that is neither a number nor missing. */
export const UNREADABLE = Number.POSITIVE_INFINITY;

export type DecimalMark = "." | ",";

const MISSING = /^(|na|n\/a|nan|null|none|undefined|\.|#n\/a|#null!|<na>)$/i;
const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** "1,234" or "1.234": a little over one, or a little over a thousand. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
/** Nearly every number in a file: plain, and not ambiguous. */
const SIMPLE = /^-?\d{1,15}(\.(\d\d?|\d{4,}))?$/;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}([, '’\u00a0\u202f]\d{3})+(\.\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([. '’\u00a0\u202f]\d{3})+(,\d+)?$/,
};

export function isMissing(cell: string): boolean {
  return MISSING.test(cell.trim());
}

export function isAmbiguous(cell: string): boolean {
  return AMBIGUOUS.test(cell.trim());
}

function numberWith(mark: DecimalMark, cell: string): number {
  const digits = GROUPED[mark].test(cell) ? cell.replace(mark === "." ? /[^\d.-]/g : /[^\d,-]/g, "") : cell;
  if (mark === "," && digits.includes(".")) return UNREADABLE;
  const plain = digits.replace(mark, ".");
  return PLAIN.test(plain) && Number.isFinite(Number(plain)) ? Number(plain) : UNREADABLE;
}

/** A cell that reads only one way is read so. `mark` settles the others, which without it are unreadable. */
export function parseNumber(text: string, mark?: DecimalMark): number {
  if (SIMPLE.test(text)) return Number(text);
  // Japanese and Chinese keyboards type digits of full width.
  const cell = text.trim().replace(/[−\uff0b-\uff19]/g, (sign) => (sign === "−" ? "-" : sign.normalize("NFKC")));
  if (AMBIGUOUS.test(cell)) return mark ? numberWith(mark, cell) : UNREADABLE;
  if (PLAIN.test(cell)) return Math.abs(Number(cell)) === UNREADABLE ? UNREADABLE : Number(cell);
  if (MISSING.test(cell)) return Number.NaN;
  const withPoint = numberWith(".", cell);
  return withPoint === UNREADABLE ? numberWith(",", cell) : withPoint;
}

/** The decimal mark that the first telling cell of a column of numbers shows. */
function markShown({ levels }: Column): DecimalMark | undefined {
  for (const level of levels) {
    if (!/[.,]\d/.test(level) || isAmbiguous(level)) continue;
    const withPoint = numberWith(".", level.trim()) !== UNREADABLE;
    const withComma = numberWith(",", level.trim()) !== UNREADABLE;
    if (withPoint !== withComma) return withPoint ? "." : ",";
  }
  return undefined;
}

/** Parses each of a sheet's columns once, settling ambiguous cells by the rest of the column and then of the sheet. */
export class NumberReader {
  private readonly parsed = new Map<Column, Float64Array>();
  private marksInSheet?: Set<DecimalMark | undefined>;

  constructor(
    private readonly sheet: Sheet,
    private readonly declared?: DecimalMark,
  ) {}

  /** One number per level. */
  levels(column: Column): Float64Array {
    let numbers = this.parsed.get(column);
    if (!numbers) {
      const mark = this.declared ?? this.markOf(column);
      numbers = new Float64Array(column.levels.map((level) => parseNumber(level, mark)));
      this.parsed.set(column, numbers);
    }
    return numbers;
  }

  private markOf(column: Column): DecimalMark | undefined {
    const ambiguous = column.levels.find(isAmbiguous);
    if (ambiguous === undefined) return undefined;
    const shown = markShown(column);
    if (shown) return shown;
    const hasPoint = ambiguous.includes(".");
    const { delimiter, columns } = this.sheet;
    if (hasPoint && (delimiter === "," || delimiter === null)) return ".";
    this.marksInSheet ??= new Set(columns.map(markShown));
    if (this.marksInSheet.has(",") !== this.marksInSheet.has(".")) return this.marksInSheet.has(",") ? "," : ".";
    // Semicolons are the habit of countries where a point groups thousands.
    return hasPoint && delimiter !== ";" ? "." : undefined;
  }
}

const YES = /^(1([.,]0+)?|true|t|yes|y|x|wahr|ja|vrai|correct|right)$/i;
const NO = /^(0([.,]0+)?|false|f|no|n|falsch|nein|faux|incorrect|wrong)$/i;

export function parseFlag(text: string): number {
  const cell = text.trim();
  if (YES.test(cell)) return 1;
  if (NO.test(cell)) return 0;
  return MISSING.test(cell) ? Number.NaN : UNREADABLE;
}

/** Whether an item is reversed, from a column that says so or from one that gives its key as a sign. */
export function parseReversed(text: string, isKey: boolean): number {
  const cell = text.trim();
  if (/^([-−–]1?|minus|neg(ative)?|r|rev|reversed?)$/i.test(cell)) return 1;
  if (/^(\+1?|plus|pos(itive)?|forwards?|normal)$/i.test(cell) || (isKey && cell === "1")) return 0;
  return isKey && !MISSING.test(cell) ? UNREADABLE : parseFlag(cell);
}

/** A test for cells that the user has declared missing: "-9" matches "-9.0" too. */
export function missingCodeTest(codes: string[]): (cell: string, number: number) => boolean {
  const numbers = new Set(codes.map((code) => parseNumber(code, ".")).filter(Number.isFinite));
  const texts = new Set(codes.map((code) => code.trim().toLowerCase()));
  return (cell, number) => numbers.has(number) || (number === UNREADABLE && texts.has(cell.trim().toLowerCase()));
}
