// Restores a backup. It only ever adds: what this browser already has stays as it is, and sync tells the server.
import { z } from "zod";
import { canonicalJson, type SessionLog } from "../study/collection.ts";
import type { SessionEvent } from "../study/events.ts";
import { EXAMPLE_IDS } from "../study/examples/index.ts";
import { InputError, isInputError } from "../study/input-error.ts";
import { parseStudy } from "../study/parse-study.ts";
import { checkedLog } from "../study/session-check.ts";
import { BACKUP_FORMAT, type BackupSource, type Manifest } from "./backup.ts";
import { deletedSessionIds } from "./changes.ts";
import { DOCUMENT_TABLES, db, documents, type StudyDocument, type VersionRow } from "./database.ts";
import { deleteSessions, isStudyDeleted } from "./deletion.ts";
import { mergeSessions } from "./events.ts";
import { createStudy, readStudyRow } from "./studies.ts";
import { unseal } from "./sync/seal.ts";
import { eraseTraces } from "./traces.ts";
import { readVersions } from "./versions.ts";

type OnProgress = (fraction: number) => void;

const names = z.array(z.string());
const manifestShape = z.object({
  draft: z.object({
    studyId: z.string().regex(/^[\w-]{1,64}$/),
    study: z.object({ title: z.unknown(), blocks: z.array(z.unknown()) }),
  }),
  createdAt: z.number(),
  sessionCount: z.number(),
  deletedSessions: names,
  versions: names,
  sessions: names,
  documents: z.array(z.object({ table: z.enum(DOCUMENT_TABLES), name: z.string() })),
});
const documentsShape = z.array(z.object({ id: z.string(), updatedAt: z.number() }));

export interface CheckedBackup {
  source: BackupSource;
  manifest: Manifest;
  versions: VersionRow[];
  /** "taken" where the study's id cannot be used again: it was deleted here, or has other published versions. */
  here: "absent" | "present" | "taken";
}

function readPart<Content>(source: BackupSource, name: string | undefined, parse: (text: string) => Content): Content {
  try {
    return parse(source(name));
  } catch (error) {
    const cause = isInputError(error) ? ` ${error.message}` : "";
    throw new InputError(`This backup cannot be restored: ${name ?? "its manifest"} is damaged.${cause}`);
  }
}

function readManifest(source: BackupSource): Manifest {
  const manifest: Manifest = readPart(source, undefined, JSON.parse);
  if (manifest?.format > BACKUP_FORMAT)
    throw new InputError("This backup comes from a newer Leeway. Update Leeway to restore it.");
  readPart(source, undefined, () => manifestShape.parse(manifest));
  return manifest;
}

async function standingHere(studyId: string, versions: VersionRow[]): Promise<CheckedBackup["here"]> {
  const stored = new Map((await readVersions(studyId)).map(({ version, study }) => [version, canonicalJson(study)]));
  const differs = versions.some(
    ({ version, study }) => stored.has(version) && stored.get(version) !== canonicalJson(study),
  );
  if (differs || (await isStudyDeleted(studyId))) return "taken";
  return (await readStudyRow(studyId)) ? "present" : "absent";
}

/** Reads every part and checks every event against its version of the study, storing nothing. */
export async function checkBackup(source: BackupSource, onProgress: OnProgress): Promise<CheckedBackup> {
  const manifest = readManifest(source);
  const versions = manifest.versions.map((name) =>
    readPart(source, name, (text): VersionRow => {
      const row = JSON.parse(text);
      return { ...row, study: parseStudy(row.study) };
    }),
  );
  const studies = new Map(versions.map(({ version, study }) => [version, study]));
  for (const [index, name] of manifest.sessions.entries()) {
    readPart(source, name, (text) => {
      for (const log of JSON.parse(text) as SessionLog[])
        checkedLog(log, log.events, studies.get(log.version) ?? manifest.draft.study);
    });
    onProgress((index + 1) / manifest.sessions.length);
  }
  for (const { name } of manifest.documents) readPart(source, name, (text) => documentsShape.parse(unseal(text)));
  return { source, manifest, versions, here: await standingHere(manifest.draft.studyId, versions) };
}

async function addAbsent<Row extends StudyDocument>(name: Parameters<typeof documents>[0], rows: Row[]): Promise<void> {
  const table = documents<Row>(name);
  await db.transaction("rw", table, async () => {
    const isStored = await Promise.all(rows.map(({ studyId, id }) => table.where(":id").equals([studyId, id]).count()));
    await table.bulkAdd(rows.filter((_, index) => !isStored[index]));
  });
}

/** Stores the draft, and returns the id under which the study is restored. */
async function restoreDraft({ manifest: { draft } }: CheckedBackup, asCopy: boolean): Promise<string> {
  const { studyId, study, archived, simulated } = draft;
  if (asCopy) return createStudy(study, { archived, simulated });
  if (!EXAMPLE_IDS.includes(studyId)) await addAbsent("studies", [draft]);
  return studyId;
}

function movedTo(studyId: string, log: SessionLog<SessionEvent>): SessionLog<SessionEvent> {
  const events = log.events.map((event) => (event.type === "start" ? { ...event, study: studyId } : event));
  return { ...log, studyId, events };
}

/** Someone who has withdrawn from a study must not come back in its copy. */
async function carryDeletions(originalId: string, copyId: string): Promise<void> {
  const ids = await deletedSessionIds(originalId);
  if (ids.length > 0) await deleteSessions(copyId, ids);
}

export interface Restored {
  studyId: string;
  /** Sessions that were deleted here after the backup was made, and stay deleted. */
  keptDeleted: number;
}

export async function restoreBackup(
  backup: CheckedBackup,
  wantsCopy: boolean,
  onProgress: OnProgress,
): Promise<Restored> {
  const { source, manifest, versions } = backup;
  const here = await standingHere(manifest.draft.studyId, versions);
  const asCopy = wantsCopy || here === "taken";
  const studyId = await restoreDraft(backup, asCopy);
  for (const row of versions) {
    const isStored = await db.versions.get([studyId, row.version]);
    if (!isStored) await db.versions.put({ ...row, studyId, study: { ...row.study, id: studyId } });
  }
  if (asCopy || here === "absent") {
    if (manifest.collection) await db.collections.put({ ...manifest.collection, studyId });
    if (manifest.deletedSessions.length > 0) await deleteSessions(studyId, manifest.deletedSessions);
  }
  if (asCopy) await carryDeletions(manifest.draft.studyId, studyId);
  const deletedBefore = new Set(manifest.deletedSessions);
  const keptDeleted = new Set<string>();
  for (const [index, name] of manifest.sessions.entries()) {
    const logs: SessionLog<SessionEvent>[] = JSON.parse(source(name));
    const { deleted } = await mergeSessions(
      studyId,
      logs.map((log) => movedTo(studyId, log)),
    );
    for (const id of deleted) if (!deletedBefore.has(id)) keptDeleted.add(id);
    onProgress((index + 1) / manifest.sessions.length);
  }
  for (const { table, name } of manifest.documents) {
    await addAbsent(
      table,
      unseal<StudyDocument[]>(source(name)).map((row) => ({ ...row, studyId })),
    );
  }
  await eraseTraces(studyId);
  return { studyId, keptDeleted: keptDeleted.size };
}
