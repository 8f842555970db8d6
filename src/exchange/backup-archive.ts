// A backup as a zip of text files. What they hold is the business of src/store/backup.ts.
import type { BackupPart, BackupSource } from "../store/backup.ts";
import { InputError } from "../study/input-error.ts";
import { checkBytes, LIMITS } from "./limits.ts";
import { decodeText, type SourceFile } from "./read/decode.ts";
import { BACKUP_MANIFEST, isZip } from "./read/read-sheet.ts";
import { listZip, unpackZip } from "./read/zip.ts";
import { ZipWriter } from "./write/zip.ts";

const MOST_PARTS = 5000;

export async function packBackup(parts: AsyncIterable<BackupPart>): Promise<Blob> {
  const writer = new ZipWriter();
  const packed: BlobPart[] = [];
  for await (const { name = BACKUP_MANIFEST, text } of parts) {
    packed.push(new Blob([...writer.add({ name, pieces: [text] })] as BlobPart[]));
  }
  return new Blob([...packed, ...writer.end()] as BlobPart[], { type: "application/zip" });
}

/** Undefined if the file is no backup. */
export function openBackup(file: SourceFile): BackupSource | undefined {
  const { names, size } = isZip(file) ? listZip(file) : { names: [] as string[], size: 0 };
  if (!names.includes(BACKUP_MANIFEST)) return undefined;
  checkBytes(size, `${file.name} unpacks to`, LIMITS.backupBytes);
  if (names.length > MOST_PARTS) throw new InputError(`${file.name} has more parts than a backup can have.`);
  return (name = BACKUP_MANIFEST) => {
    const [part] = unpackZip(file, (candidate) => candidate === name);
    if (!part) throw new InputError(`The backup is incomplete: it lacks ${name}.`);
    return decodeText(part);
  };
}
