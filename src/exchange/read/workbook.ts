// Excel workbooks as rows of text.
import readWorkbook from "read-excel-file/universal";
import { InputError } from "../../study/input-error.ts";
import type { SourceFile } from "./decode.ts";

const NO_DATA = /^(codebook|read ?me|notes?|info|variables)$/i;

function cellText(cell: unknown): string {
  if (cell === null || cell === undefined) return "";
  return cell instanceof Date ? cell.toISOString() : String(cell);
}

/** The sheet of this name; without one, the first that has about as much in it as any. */
export async function workbookRows(
  file: SourceFile,
  wanted?: string,
): Promise<{ names: string[]; chosen: string; rows: string[][] }> {
  const sheets = await readWorkbook(new Blob([file.bytes as BlobPart]), { trim: false }).catch(() => {
    throw new InputError(`${file.name} cannot be read as an Excel workbook. Save it again, as .xlsx or as CSV.`);
  });
  const names = sheets.map(({ sheet }) => sheet);
  const sizes = sheets.map(({ sheet, data }) => (NO_DATA.test(sheet) ? 0 : data.length * (data[0]?.length ?? 0)));
  const index =
    wanted === undefined
      ? sizes.findIndex((size) => size >= Math.max(...sizes) / 4)
      : names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
  if (index < 0) throw new InputError(`${file.name} has no sheet "${wanted}". It has: ${names.join(", ")}.`);
  return { names, chosen: names[index], rows: sheets[index].data.map((row) => row.map(cellText)) };
}
