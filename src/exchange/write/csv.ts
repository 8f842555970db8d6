// A frame as CSV (RFC 4180), in pieces, so that a large one never has to be one string.
import { guardFormula } from "../formula-guard.ts";
import { ignoreProgress, type OnProgress } from "../progress.ts";
import { type Frame, frameRows, type Variable } from "./frame.ts";

const CELLS_PER_PIECE = 50_000;

function textCell(text: string): string {
  const guarded = guardFormula(text);
  // Semicolons and tabs too: a spreadsheet set to split there would otherwise start a new cell, or a formula.
  return /[",;\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** Gives a row's cell with the separator after it. Most cells repeat the one above, or a text that came before. */
function cellWriter({ values }: Variable, end: string): (row: number) => string {
  const texts = new Map<string, string>();
  const cellOf = (value: number | string): string => {
    if (typeof value === "number") return Number.isNaN(value) ? end : `${value}${end}`;
    if (!texts.has(value)) texts.set(value, textCell(value) + end);
    return texts.get(value) as string;
  };
  let cell = "";
  return (row) => {
    if (row === 0 || values[row] !== values[row - 1]) cell = cellOf(values[row]);
    return cell;
  };
}

/** Excel needs a byte-order mark to read UTF-8, while some other programs stumble over one. */
function needsByteOrderMark(frame: Frame): boolean {
  const beyondAscii = (text: string): boolean => /[\u0080-\uffff]/.test(text);
  return frame.some(
    ({ name, values }) =>
      beyondAscii(name) ||
      (Array.isArray(values) && values.some((text, row) => text !== values[row - 1] && beyondAscii(text))),
  );
}

export function* csvPieces(
  frame: Frame,
  onProgress: OnProgress = ignoreProgress,
  { forExcel = true } = {},
): Generator<string> {
  yield `${forExcel && needsByteOrderMark(frame) ? "\uFEFF" : ""}${frame.map(({ name }) => textCell(name)).join(",")}\n`;
  const writers = frame.map((variable, column) => cellWriter(variable, column < frame.length - 1 ? "," : "\n"));
  const rows = frameRows(frame);
  const rowsPerPiece = Math.ceil(CELLS_PER_PIECE / frame.length);
  for (let start = 0; start < rows; start += rowsPerPiece) {
    let piece = "";
    for (let row = start; row < Math.min(rows, start + rowsPerPiece); row++) {
      for (const write of writers) piece += write(row);
    }
    onProgress(start / rows);
    yield piece;
  }
}

export function csvText(frame: Frame): string {
  return [...csvPieces(frame)].join("");
}
