// Which sheets a workbook of answers has.
import type { OnProgress } from "../progress.ts";
import { codebookFrame } from "./codebook.ts";
import type { Frame } from "./frame.ts";
import { longFrame } from "./long.ts";
import type { ExportSource, Piece } from "./source.ts";
import { wideFrameOrNone } from "./wide.ts";
import { fitsSheet, xlsxPieces } from "./xlsx.ts";

/** Beyond this, saying anything twice only makes the workbook slow to write and to open. */
const MOST_ANSWERS_TWICE = 100_000;

export function workbookPieces({ table, optionLabels }: ExportSource, onProgress: OnProgress): Iterable<Piece> {
  const isSmall = table.rowCount <= MOST_ANSWERS_TWICE;
  const wide = wideFrameOrNone(table, { optionLabels, definitions: isSmall ? "every line" : "first line" });
  const sheets: Record<string, Frame> = {};
  if (wide.length > 0 && fitsSheet(wide)) sheets.Wide = wide;
  if (!sheets.Wide || isSmall) sheets.Long = longFrame(table);
  return xlsxPieces({ ...sheets, Codebook: codebookFrame(sheets, table.items) }, onProgress);
}
