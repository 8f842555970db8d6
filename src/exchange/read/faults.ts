// What is wrong in a file, cell by cell.
import { placeOf, type Sheet } from "./sheet.ts";

export type FaultKind = "text" | "ambiguous" | "outside" | "half" | "swapped" | "repeated" | "unnamed" | "stray";

export interface Fault {
  kind: FaultKind;
  /** "row 12", with the file's name where there are several. */
  place: string;
  column: string;
  message: string;
  /** The cell's text, where it might be a code for no answer. */
  code?: string;
}

export interface FaultReport {
  /** The first ones of each kind. */
  examples: Fault[];
  counts: Partial<Record<FaultKind, number>>;
  total: number;
}

const EXAMPLES_PER_KIND = 200;

export class Faults {
  readonly report: FaultReport = { examples: [], counts: {}, total: 0 };

  constructor(private readonly sheet: Sheet) {}

  add(kind: FaultKind, row: number, column: string, message: string, code?: string): void {
    const { examples, counts } = this.report;
    const seen = (counts[kind] ?? 0) + 1;
    counts[kind] = seen;
    this.report.total++;
    if (seen <= EXAMPLES_PER_KIND) examples.push({ kind, place: placeOf(this.sheet, row), column, message, code });
  }
}

/** About `most` faults, among which every kind occurs. */
export function someOfEachKind({ examples, counts }: FaultReport, most: number): Fault[] {
  const kinds = Object.keys(counts);
  return kinds.flatMap((kind) =>
    examples.filter((fault) => fault.kind === kind).slice(0, Math.ceil(most / kinds.length)),
  );
}

export function describeFault({ place, column, message }: Fault): string {
  return `${place}, column ${column}: ${message}`;
}

/** A cell's text for a message. */
export function quoted(cell: string): string {
  return JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);
}
