// Reads files, and writes and restores backups, off the page's thread. To cancel, the page ends the worker.
import { expose } from "comlink";
import { openBackup, packBackup } from "../../../exchange/backup-archive.ts";
import { checkBytes, checkCount } from "../../../exchange/limits.ts";
import type { Mapping } from "../../../exchange/mapping.ts";
import { readMappingFile, writeMappingFile } from "../../../exchange/mapping-file.ts";
import type { OnProgress } from "../../../exchange/progress.ts";
import { sourceFileOf } from "../../../exchange/read/decode.ts";
import { isDataFile } from "../../../exchange/read/read-sheet.ts";
import { backupParts } from "../../../store/backup.ts";
import { type CheckedBackup, checkBackup, restoreBackup } from "../../../store/restore.ts";
import { InputError } from "../../../study/input-error.ts";
import { titleOf } from "../studies/title.ts";
import { ImportSession, type ImportView } from "./import-session.ts";

export interface BackupView extends Pick<CheckedBackup, "here"> {
  title: string;
  createdAt: number;
  counts: Record<"versions" | "sessions" | "imports" | "fits", number>;
}

/** One or the other. */
export interface Opened {
  view?: ImportView;
  backup?: BackupView;
}

let session: ImportSession;
let backup: CheckedBackup;

function backupView({ manifest, here }: CheckedBackup): BackupView {
  const parts = (name: string): number => manifest.documents.filter(({ table }) => table === name).length;
  // A saved fit is two documents.
  const counts = {
    versions: manifest.versions.length,
    sessions: manifest.sessionCount,
    imports: parts("imports"),
    fits: parts("fits") / 2,
  };
  return { title: titleOf(manifest.draft.study), createdAt: manifest.createdAt, counts, here };
}

/** Of a folder, only its data files, in the order of their paths. */
function wantedFiles(chosen: File[]): { file: File; path: string }[] {
  const all = chosen.map((file) => ({ file, path: file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name }));
  const wanted = all.length > 1 ? all.filter(({ path }) => isDataFile(path)) : all;
  if (wanted.length === 0) throw new InputError("None of these files is CSV, TSV or Excel.");
  checkCount("files", wanted.length);
  checkBytes(
    wanted.reduce((sum, { file }) => sum + file.size, 0),
    wanted.length > 1 ? "These files have" : `${wanted[0].path} has`,
  );
  return wanted.sort((a, b) => (a.path < b.path ? -1 : 1));
}

const api = {
  async open(chosen: File[], studyId: string | undefined, onProgress: OnProgress): Promise<Opened> {
    const files = [];
    for (const { file, path } of wantedFiles(chosen)) files.push({ ...(await sourceFileOf(file)), name: path });
    const source = files.length === 1 ? openBackup(files[0]) : undefined;
    if (source) {
      backup = await checkBackup(source, onProgress);
      return { backup: backupView(backup) };
    }
    session = new ImportSession(files, studyId);
    return { view: await session.propose({}, onProgress) };
  },
  propose: (...args: Parameters<ImportSession["propose"]>): Promise<ImportView> => session.propose(...args),
  read: (...args: Parameters<ImportSession["read"]>): Promise<ImportView> => session.read(...args),
  store: (name: string, title: string): Promise<string> => session.store(name, title),
  readMapping: async (file: File): Promise<Mapping> => readMappingFile(await sourceFileOf(file)),
  writeMapping: writeMappingFile,
  backUp: (studyId: string, onProgress: OnProgress): Promise<Blob> => packBackup(backupParts(studyId, onProgress)),
  restore: (asCopy: boolean, onProgress: OnProgress): ReturnType<typeof restoreBackup> =>
    restoreBackup(backup, asCopy, onProgress),
};

export type DataWorker = typeof api;
expose(api);
