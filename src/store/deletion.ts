// Deletes sessions and studies. The tombstones that stay behind carry the deletion to every synced copy.
import { EXAMPLE_IDS } from "../study/examples/index.ts";
import { DOCUMENT_TABLES, db, within } from "./database.ts";
import { changeSessions, claimRevisions } from "./events.ts";

export function deleteSessions(studyId: string, ids: string[], { fromServer = false } = {}): Promise<void> {
  return changeSessions(async () => {
    const first = await claimRevisions(studyId, ids.length);
    const unsent = fromServer ? 0 : 1;
    await Promise.all([
      db.tombstones.bulkPut(ids.map((sessionId, index) => ({ studyId, sessionId, revision: first + index, unsent }))),
      db.sessions.bulkDelete(ids.map((id) => [studyId, id])),
      ...ids.map((id) => within(db.eventPages, studyId, id).delete()),
    ]);
  });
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
    const revision = await claimRevisions(studyId, 1);
    await db.revisions.put({ studyId, revision, clearedAt: revision });
  });
}

/** An example's link always opens, so deleting it leaves the study itself. */
async function emptyExample(studyId: string): Promise<void> {
  const keys = await within(db.sessions, studyId).primaryKeys();
  await deleteSessions(
    studyId,
    keys.map(([, id]) => id),
  );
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
