// From the bytes of one or more files to one sheet. Excel code loads only for a workbook.
import { InputError } from "../../study/input-error.ts";
import { checkBytes, checkCount } from "../limits.ts";
import { ignoreProgress, type OnProgress, partOf } from "../progress.ts";
import { decodeText, type SourceFile } from "./decode.ts";
import { findDelimiter, parseDelimited } from "./delimited.ts";
import type { Column, Sheet } from "./sheet.ts";
import { SheetBuilder } from "./sheet-builder.ts";
import { listZip, unpackZip } from "./zip.ts";

/** The file by which a zip is known to be a backup. */
export const BACKUP_MANIFEST = "leeway-backup.json";

/** Formats that are known by their first bytes, and that Leeway does not read. */
const UNREAD_FORMATS = [
  ["\xD0\xCF\x11\xE0", "an old or password-protected Excel file"],
  ["$FL", "an SPSS file"],
  ["%PDF", "a PDF"],
];

function startsWith({ bytes }: SourceFile, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export function isZip(file: SourceFile): boolean {
  return startsWith(file, "PK\x03\x04");
}

/** Whether a file in a folder or a zip holds data, unlike hidden files, lock files and notes. */
export function isDataFile(path: string): boolean {
  return (
    /\.(csv|tsv|tab|txt|dat|xlsx)$/i.test(path) && !/(^|[/\\])(\.[^./\\]|~\$|__MACOSX|readme\.|codebook\.)/i.test(path)
  );
}

/** Puts the files inside each zip in its place. A workbook stays whole. */
function unpacked(files: SourceFile[]): SourceFile[] {
  let total = 0;
  const isWorkbook = (file: SourceFile): boolean => {
    const { names, size } = listZip(file);
    if (names.includes(BACKUP_MANIFEST)) {
      throw new InputError(`${file.name} is a backup of a study. Restore it by itself in the browser, under Import.`);
    }
    total += size;
    checkBytes(total, files.length === 1 ? `${file.name} unpacks to` : "The files unpack to");
    return names.includes("xl/workbook.xml");
  };
  return files.flatMap((file) => {
    if (!isZip(file) || isWorkbook(file)) return [file];
    const inside = unpackZip(file, isDataFile);
    if (inside.length === 0) throw new InputError(`${file.name} holds no CSV, TSV or Excel file.`);
    const nested = inside.find((entry) => isZip(entry) && !isWorkbook(entry));
    if (nested) throw new InputError(`${file.name} holds another zip, ${nested.name}. Unpack it first.`);
    return inside;
  });
}

/** Items may be named 1, 2, 3, but other numbers in the place of names are a first row of answers. */
function lacksHeader({ columns }: Sheet): boolean {
  const numbered = columns.filter(({ name }) => /^-?[\d.,]+( \(\d+\))?$/.test(name));
  const numbers = numbered.map(({ name }) => Number(name));
  const counts = numbers.every((number, k) => Number.isInteger(number) && (k === 0 || number > numbers[k - 1]));
  const isOwnCell = ({ name, levels }: Column): boolean => /\p{L}/u.test(name) && levels.includes(name);
  return numbered.length > 0 && ((!counts && numbered.length >= columns.length / 2) || columns.some(isOwnCell));
}

export async function readSheet(
  chosen: SourceFile[],
  sheetName?: string,
  onProgress: OnProgress = ignoreProgress,
): Promise<Sheet> {
  const files = unpacked(chosen);
  checkCount("files", files.length);
  const builder = new SheetBuilder();
  let delimiter: string | null = null;
  let workbook = { names: [] as string[], chosen: "" };
  for (const [index, file] of files.entries()) {
    const unread = UNREAD_FORMATS.find(([signature]) => startsWith(file, signature));
    if (unread) throw new InputError(`${file.name} is ${unread[1]}. Save the data as CSV or as .xlsx.`);
    if (isZip(file)) {
      const { workbookRows } = await import("./workbook.ts");
      const { rows, ...sheets } = await workbookRows(file, sheetName);
      builder.addFile(file.name, (onRow) => rows.forEach(onRow));
      workbook = sheets;
    } else {
      const text = decodeText(file);
      if (/^\s*[[{]\s*["{]/.test(text))
        throw new InputError(`${file.name} is JSON, not a table. Save the data as CSV.`);
      const found = findDelimiter(text);
      const progress = partOf(onProgress, index / files.length, (index + 1) / files.length);
      builder.addFile(file.name, (onRow) => parseDelimited(file.name, text, found, onRow, progress));
      delimiter = found;
    }
    onProgress((index + 1) / files.length);
  }
  const sheet = builder.finish(delimiter, workbook.names);
  if (workbook.names.length > 1)
    sheet.notes.push(`Read the sheet "${workbook.chosen}" of ${workbook.names.join(", ")}.`);
  if (sheet.rowCount === 0) throw new InputError(`${files[0].name} has a header, but no rows under it.`);
  if (lacksHeader(sheet))
    throw new InputError(`${files[0].name} starts with answers. Add a first row that names the columns.`);
  return sheet;
}
