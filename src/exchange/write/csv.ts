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

function cellWriter({ values }: Variable): (row: number) => string {
  if (!Array.isArray(values)) return (row) => (Number.isNaN(values[row]) ? "" : String(values[row]));
  const cells = new Map<string, string>();
  return (row) => {
    let cell = cells.get(values[row]);
    if (cell === undefined) {
      cell = textCell(values[row]);
      cells.set(values[row], cell);
    }
    return cell;
  };
}

/** Excel needs a byte-order mark to read UTF-8, while some other programs stumble over one. */
function needsByteOrderMark(frame: Frame): boolean {
  const beyondAscii = (text: string): boolean => /[\u0080-\uffff]/.test(text);
  return frame.some(({ name, values }) => beyondAscii(name) || (Array.isArray(values) && values.some(beyondAscii)));
}

export function* csvPieces(
  frame: Frame,
  onProgress: OnProgress = ignoreProgress,
  { forExcel = true } = {},
): Generator<string> {
  yield `${forExcel && needsByteOrderMark(frame) ? "\uFEFF" : ""}${frame.map(({ name }) => textCell(name)).join(",")}\n`;
  const writers = frame.map(cellWriter);
  const rows = frameRows(frame);
  const rowsPerPiece = Math.ceil(CELLS_PER_PIECE / frame.length);
  const cells = new Array<string>(frame.length);
  for (let start = 0; start < rows; start += rowsPerPiece) {
    let piece = "";
    for (let row = start; row < Math.min(rows, start + rowsPerPiece); row++) {
      for (let column = 0; column < cells.length; column++) cells[column] = writers[column](row);
      piece += `${cells.join(",")}\n`;
    }
    onProgress(start / rows);
    yield piece;
  }
}

export function csvText(frame: Frame): string {
  return [...csvPieces(frame)].join("");
}
