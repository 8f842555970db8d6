// Zip archives, which workbooks and backups are too.
import { unzipSync } from "fflate";
import { InputError, isInputError } from "../../study/input-error.ts";
import { checkBytes, checkCount } from "../limits.ts";
import type { SourceFile } from "./decode.ts";

/** fflate never unpacks a file past the size that the archive declares for it, so the declared sizes are a true bound. */
function unzip({ name, bytes }: SourceFile, filter: (name: string, size: number) => boolean): SourceFile[] {
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) => filter(entry.name, Math.max(entry.originalSize, entry.size)),
    });
    return Object.entries(entries).map(([path, content]) => ({ name: path, bytes: content }));
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(`${name} is damaged or incomplete, and cannot be unpacked.`);
  }
}

/** The names and total size of an archive's wanted files, read from its directory without unpacking any. */
export function listZip(
  file: SourceFile,
  wanted: (name: string) => boolean = () => true,
): { names: string[]; size: number } {
  const names: string[] = [];
  let size = 0;
  unzip(file, (name, bytes) => {
    if (!wanted(name)) return false;
    checkCount("files", names.push(name));
    size += bytes;
    return false;
  });
  return { names, size };
}

export function unpackZip(file: SourceFile, wanted: (name: string) => boolean): SourceFile[] {
  checkBytes(listZip(file, wanted).size, `${file.name} unpacks to`);
  return unzip(file, wanted);
}
