// Which sheets a workbook of answers has.
import type { OnProgress } from "../progress.ts";
import { codebookFrame } from "./codebook.ts";
import type { Frame } from "./frame.ts";
import { longFrame } from "./long.ts";
import type { ExportSource, Piece } from "./source.ts";
import { wideFrameOrNone } from "./wide.ts";
import { fitsSheet, xlsxPieces } from "./xlsx.ts";

/** Beyond this, a second copy of the answers only makes the workbook slow to write and to open. */
const MOST_ANSWERS_TWICE = 100_000;

export function workbookPieces({ table, optionLabels }: ExportSource, onProgress: OnProgress): Iterable<Piece> {
  const wide = wideFrameOrNone(table, optionLabels);
  const sheets: Record<string, Frame> = {};
  if (wide.length > 0 && fitsSheet(wide)) sheets.Wide = wide;
  if (!sheets.Wide || table.rowCount <= MOST_ANSWERS_TWICE) sheets.Long = longFrame(table);
  return xlsxPieces({ ...sheets, Codebook: codebookFrame(sheets, table.items) }, onProgress);
}
