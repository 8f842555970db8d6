// A study whole, as parts of text: its draft, versions, sessions, imports, exclusions and saved fits.
import type { Collection } from "../study/collection.ts";
import { InputError } from "../study/input-error.ts";
import { readChanges, readRevision } from "./changes.ts";
import { DOCUMENT_TABLES, type DocumentTable, db, documents, within } from "./database.ts";
import { readStudyRow, type StudyRow } from "./studies.ts";
import { seal } from "./sync/seal.ts";
import { readVersions } from "./versions.ts";

/** The part without a name is the manifest. */
export interface BackupPart {
  name?: string;
  text: string;
}

export type BackupSource = (name?: string) => string;

/** Format 2 may hold corrected right options, which a reader of format 1 would ignore. */
export const BACKUP_FORMAT = 2;

export interface Manifest {
  format: number;
  createdAt: number;
  draft: StudyRow;
  collection?: Collection;
  sessionCount: number;
  deletedSessions: string[];
  /** The names of the other parts, so that a missing one is noticed. */
  versions: string[];
  sessions: string[];
  documents: { table: DocumentTable; name: string }[];
}

const SESSIONS_PER_PART = 200;

async function* sessionParts(manifest: Manifest, onProgress: (fraction: number) => void): AsyncGenerator<BackupPart> {
  const { studyId } = manifest.draft;
  const latest = await readRevision(studyId);
  const total = await within(db.sessions, studyId).count();
  const seen = new Set<string>();
  // A session that grows meanwhile comes again, which restoring takes in its stride.
  for (let after = 0, more = true; more && after < latest; ) {
    const changes = await readChanges(studyId, after, SESSIONS_PER_PART);
    ({ revision: after, more } = changes);
    for (const { id } of changes.sessions) seen.add(id);
    for (const id of changes.deleted) manifest.deletedSessions.push(id);
    const name = `sessions/${manifest.sessions.length + 1}.json`;
    manifest.sessions.push(name);
    onProgress(Math.min(1, seen.size / Math.max(1, total)));
    yield { name, text: JSON.stringify(changes.sessions) };
  }
  manifest.sessionCount = seen.size;
}

async function* documentParts(manifest: Manifest): AsyncGenerator<BackupPart> {
  for (const table of DOCUMENT_TABLES.filter((name) => name !== "studies")) {
    const keys = await within(documents(table), manifest.draft.studyId).primaryKeys();
    // Exclusions are many and small; imports and fits are few and large.
    const batches = table === "exclusions" ? [keys] : keys.map((key) => [key]);
    for (const [index, batch] of batches.entries()) {
      const rows = (await documents(table).bulkGet(batch)).filter(Boolean);
      const name = `${table}/${index + 1}.txt`;
      manifest.documents.push({ table, name });
      yield { name, text: seal(rows, Number.POSITIVE_INFINITY) };
    }
  }
}

export async function* backupParts(
  studyId: string,
  onProgress: (fraction: number) => void,
): AsyncGenerator<BackupPart> {
  const draft = await readStudyRow(studyId);
  if (!draft) throw new InputError("This study no longer exists.");
  const collection = await db.collections.get(studyId);
  const lists = { sessionCount: 0, deletedSessions: [], versions: [], sessions: [], documents: [] };
  const manifest: Manifest = { format: BACKUP_FORMAT, createdAt: Date.now(), draft, collection, ...lists };
  yield* sessionParts(manifest, onProgress);
  // After the sessions, so that none of them can name a version that is not here.
  for (const row of await readVersions(studyId)) {
    const name = `versions/${row.version}.json`;
    manifest.versions.push(name);
    yield { name, text: JSON.stringify(row) };
  }
  yield* documentParts(manifest);
  yield { text: JSON.stringify(manifest, null, 2) };
}
