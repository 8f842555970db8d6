// CSV and its relatives, row by row.
import Papa from "papaparse";
import { InputError } from "../../study/input-error.ts";
import type { OnProgress } from "../progress.ts";

const DELIMITERS = [",", ";", "\t", "|"];

/** Lines end in LF or CRLF, also mixed; only a file with no LF at all ends them in CR. */
function lineEnd(text: string): "\n" | "\r" {
  return text.includes("\n") ? "\n" : "\r";
}

/**
 * The delimiter that gives the most rows of one width. Papa Parse's own guess averages over all rows, and so is
 * misled by a title above the header and by decimal commas.
 */
export function findDelimiter(text: string): string {
  const start = text.slice(0, 1_000_000);
  let best = { delimiter: ",", score: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: lineEnd(start), preview: 60, fastMode: false });
    const rowsOfWidth = new Map<number, number>();
    for (const { length } of data) if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
    for (const [width, rows] of rowsOfWidth) {
      // Of two that do equally well, the one with more columns.
      const score = rows + 1 - 1 / width;
      if (score > best.score) best = { delimiter, score };
    }
  }
  return best.delimiter;
}

export function parseDelimited(
  name: string,
  text: string,
  delimiter: string,
  onRow: (cells: string[]) => void,
  onProgress: OnProgress,
): void {
  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: lineEnd(text),
    fastMode: false,
    step({ data: cells, errors, meta }) {
      row++;
      if (errors.length > 0) {
        throw new InputError(`${name}, row ${row}: a quotation mark opens a cell and is not closed at the cell's end.`);
      }
      const last = cells.length - 1;
      if (cells[last].endsWith("\r")) cells[last] = cells[last].slice(0, -1);
      onRow(cells);
      if (row % 2000 === 0) onProgress(meta.cursor / text.length);
    },
  });
}
