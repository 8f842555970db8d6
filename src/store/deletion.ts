// Deletes sessions and studies. The tombstones that stay behind carry the deletion to every synced copy.
import { EXAMPLE_IDS } from "../study/examples/index.ts";
import { DOCUMENT_TABLES, db, within } from "./database.ts";
import { changeSessions, claimRevisions } from "./events.ts";
import { eraseTraces } from "./traces.ts";

function removeRows(studyId: string, ids: string[]): Promise<unknown> {
  const pages = ids.map((id) => within(db.eventPages, studyId, id).delete());
  return Promise.all([db.sessions.bulkDelete(ids.map((id) => [studyId, id])), ...pages]);
}

/** Tells readers to start over, since sessions have gone without tombstones. */
async function markCleared(studyId: string): Promise<void> {
  const revision = await claimRevisions(studyId, 1);
  await db.revisions.put({ studyId, revision, clearedAt: revision });
}

/** Removes sessions from this browser alone. */
export function forgetSessions(studyId: string, ids: string[]): Promise<unknown> {
  return changeSessions(() => Promise.all([removeRows(studyId, ids), markCleared(studyId)]));
}

function replaceByTombstones(studyId: string, ids: string[], fromServer: boolean): Promise<void> {
  return changeSessions(async () => {
    const first = await claimRevisions(studyId, ids.length);
    const unsent = fromServer ? 0 : 1;
    await Promise.all([
      db.tombstones.bulkPut(ids.map((sessionId, index) => ({ studyId, sessionId, revision: first + index, unsent }))),
      removeRows(studyId, ids),
    ]);
  });
}

/** Deletes sessions, and what exclusions and saved fits say of them. */
export async function deleteSessions(studyId: string, ids: string[], { fromServer = false } = {}): Promise<void> {
  await replaceByTombstones(studyId, ids, fromServer);
  await eraseTraces(studyId);
}

/** Removes all that this browser holds of a study, without a tombstone. */
export function forgetStudy(studyId: string): Promise<void> {
  return db.transaction("rw", db.tables, async () => {
    const names = [
      ...DOCUMENT_TABLES,
      "versions",
      "copies",
      "sessions",
      "eventPages",
      "tombstones",
      "passes",
      "agreements",
    ];
    await Promise.all(names.map((name) => within(db.table(name), studyId).delete()));
    await db.collections.delete(studyId);
    await markCleared(studyId);
  });
}

/** An example's link always opens, so deleting it leaves the study itself. */
async function emptyExample(studyId: string): Promise<void> {
  const keys = await within(db.sessions, studyId).primaryKeys();
  const ids = keys.map(([, id]) => id);
  await replaceByTombstones(studyId, ids, false);
  await Promise.all(DOCUMENT_TABLES.map((name) => within(db.table(name), studyId).delete()));
}

/** Deletes a study with its versions, answers, imports, exclusions and fits. Its id cannot be used again. */
export function deleteStudy(studyId: string, { fromServer = false } = {}): Promise<void> {
  return db.transaction("rw", db.tables, async () => {
    if (EXAMPLE_IDS.includes(studyId)) return emptyExample(studyId);
    await forgetStudy(studyId);
    await db.tombstones.put({ studyId, sessionId: "", revision: 0, unsent: fromServer ? 0 : 1 });
  });
}

export async function isStudyDeleted(studyId: string): Promise<boolean> {
  return (await db.tombstones.get([studyId, ""])) !== undefined;
}
