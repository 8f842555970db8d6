// Zip archives, which workbooks and backups are too.
import { unzipSync, ZipPassThrough } from "fflate";
import { InputError, isInputError } from "../../study/input-error.ts";
import { checkBytes, checkCount } from "../limits.ts";
import type { SourceFile } from "./decode.ts";

const DIRECTORY_ENTRY = { signature: 0x02014b50, checksumAt: 16, length: 46 };

function damaged(name: string): InputError {
  return new InputError(`${name} is damaged or incomplete, and cannot be unpacked.`);
}

/** fflate never unpacks a file past the size that the archive declares for it, so the declared sizes are a true bound. */
function unzip({ name, bytes }: SourceFile, filter: (name: string, size: number) => boolean): SourceFile[] {
  try {
    const entries = unzipSync(bytes, {
      filter: (entry) => filter(entry.name, Math.max(entry.originalSize, entry.size)),
    });
    return Object.entries(entries).map(([path, content]) => ({ name: path, bytes: content }));
  } catch (error) {
    if (isInputError(error)) throw error;
    throw damaged(name);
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

/** The checksums in the directory at an archive's end. fflate neither checks nor reports them. */
function declaredChecksums(file: SourceFile): Set<number> {
  const view = new DataView(file.bytes.buffer, file.bytes.byteOffset, file.bytes.length);
  const checksums = new Set<number>();
  let left = listZip(file).names.length;
  for (let at = view.byteLength - DIRECTORY_ENTRY.length; at >= 0 && left > 0; at--) {
    if (view.getUint32(at, true) !== DIRECTORY_ENTRY.signature) continue;
    checksums.add(view.getInt32(at + DIRECTORY_ENTRY.checksumAt, true));
    left--;
  }
  return checksums;
}

function checksumOf({ name, bytes }: SourceFile): number {
  const entry = new ZipPassThrough(name);
  entry.ondata = () => {};
  entry.push(bytes, true);
  return entry.crc;
}

export function unpackZip(file: SourceFile, wanted: (name: string) => boolean): SourceFile[] {
  checkBytes(listZip(file, wanted).size, `${file.name} unpacks to`);
  const files = unzip(file, wanted);
  const checksums = declaredChecksums(file);
  if (!files.every((entry) => checksums.has(checksumOf(entry)))) throw damaged(file.name);
  return files;
}
