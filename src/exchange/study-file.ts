import { InputError } from "../study/input-error.ts";
import { readStudy } from "../study/parse-study.ts";
import type { Study } from "../study/schema.ts";
import { decodeText, sourceFileOf } from "./read/decode.ts";
import { isZip } from "./read/read-sheet.ts";

/** A study's JSON document, in whichever encoding an editor has saved it. */
export async function readStudyFile(file: File): Promise<Study> {
  const source = await sourceFileOf(file);
  if (isZip(source)) {
    throw new InputError(
      `${file.name} is a zip or a workbook, not a study file. Backups and data go in through Import.`,
    );
  }
  return readStudy(decodeText(source));
}
