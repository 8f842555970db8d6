// Stores a page of the server's feed. Storing one twice is harmless, so the cursor moves last.
import type { SessionLog } from "../../study/collection.ts";
import type { FeedPage, SealedDocument } from "../../study/feed.ts";
import { isInputError } from "../../study/input-error.ts";
import { db, writeSetting } from "../database.ts";
import { deleteSessions, deleteStudy, isStudyDeleted } from "../deletion.ts";
import { mergeSessions } from "../events.ts";
import { eraseUnlessPresent, importedPeople } from "../imports.ts";
import { eraseTraces } from "../traces.ts";
import { nameIn, pullDocuments } from "./documents.ts";
import { pullVersion } from "./published.ts";
import { CURSOR, type Reporter } from "./status.ts";

export function perStudy<Row extends { studyId: string }>(rows: Row[]): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) if (!groups.get(row.studyId)?.push(row)) groups.set(row.studyId, [row]);
  return groups;
}

/** The server is new or restored, so it may lack anything that this browser holds or has deleted. */
function doubtEverything(): Promise<void> {
  return db.transaction("rw", db.sessions, db.tombstones, db.agreements, async () => {
    await db.sessions.toCollection().modify({ unsent: 1 });
    await db.tombstones.toCollection().modify({ unsent: 1 });
    await db.agreements.filter((agreed) => agreed.table === "versions").delete();
    await db.agreements.toCollection().modify({ updatedAt: -1, position: 0, isDeleted: false });
  });
}

async function storeSessions(studyId: string, logs: SessionLog[], reporter: Reporter): Promise<void> {
  try {
    await mergeSessions(studyId, logs, { fromServer: true });
  } catch (error) {
    if (!isInputError(error)) throw error;
    if (logs.length === 1) return reporter.problem(studyId, error.message);
    // One session at odds with its copy here must not hold up the others.
    for (const log of logs) await storeSessions(studyId, [log], reporter);
  }
}

/** A fit or an exclusion may have been made in a browser that had not heard of a deletion yet, be it this one. */
async function storeDocuments(remotes: SealedDocument[], reporter: Reporter): Promise<void> {
  const removed = remotes.filter(({ key, content }) => key.startsWith("imports/") && content === null).map(nameIn);
  const leavers = await Promise.all(removed.map(({ studyId, id }) => importedPeople(studyId, id)));
  await pullDocuments(remotes, reporter);
  for (const [at, { studyId }] of removed.entries()) await eraseUnlessPresent(studyId, leavers[at]);
  const mayNamePeople = remotes.filter(({ key }) => /^(fits|exclusions)\//.test(key));
  for (const studyId of perStudy(mayNamePeople).keys()) await eraseTraces(studyId);
}

export async function storePage(page: FeedPage, reporter: Reporter): Promise<void> {
  if (page.startsOver) await doubtEverything();
  for (const studyId of page.deletedStudies) await deleteStudy(studyId, { fromServer: true });
  for (const version of page.versions) await pullVersion(version, reporter);
  for (const collection of page.collections) {
    if (!(await isStudyDeleted(collection.studyId))) await db.collections.put(collection);
  }
  await storeDocuments(page.documents, reporter);
  for (const [studyId, gone] of perStudy(page.deletedSessions)) {
    await deleteSessions(
      studyId,
      gone.map(({ id }) => id),
      { fromServer: true },
    );
  }
  for (const [studyId, logs] of perStudy(page.sessions)) await storeSessions(studyId, logs, reporter);
  await writeSetting(CURSOR, page.cursor);
}
