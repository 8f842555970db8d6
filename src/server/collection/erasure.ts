// Deletes sessions and studies. Only their ids stay behind, as tombstones that refuse a late upload.
// Both go in short transactions, so that the uploads of others get their turns.
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "../database/database.ts";
import { inStatements } from "../database/tables.ts";
import { blankRecord, writeRecords } from "./session-records.ts";

const AT_ONCE = { sessions: 20, events: 1000 };
/** SQLite works on the server's one thread, which answers requests only in between. */
const PAUSE_MS = 5;

export async function eraseSessions(database: Database, studyId: string, ids: string[]): Promise<void> {
  for (const some of inStatements([...new Set(ids)], AT_ONCE.sessions)) {
    await database.write(async ({ tx, next }) => {
      const deleted = { status: "deleted" as const, active_at: 0, deleted_position: next() };
      await writeRecords(
        tx,
        some.map((id) => ({ ...blankRecord({ studyId, id, version: 0 }), ...deleted })),
      );
      await tx.deleteFrom("events").where("study_id", "=", studyId).where("session_id", "in", some).execute();
    });
    await database.driver.scrub();
    await sleep(PAUSE_MS);
  }
}

/** Resolves to whether there were any. */
function eraseSomeEvents(database: Database, studyId: string): Promise<boolean> {
  return database.write(async ({ tx }) => {
    const some = tx.selectFrom("events").select("position").where("study_id", "=", studyId).limit(AT_ONCE.events);
    const { numDeletedRows } = await tx.deleteFrom("events").where("position", "in", some).executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  });
}

async function eraseEvents(database: Database, studyId: string): Promise<void> {
  for (let hadAny = true; hadAny; await sleep(PAUSE_MS)) {
    hadAny = await eraseSomeEvents(database, studyId);
    await database.driver.scrub();
  }
}

/** The study is gone with the first commit, since no route hands out an event without its session. */
export async function eraseStudy(database: Database, id: string): Promise<void> {
  await database.write(async ({ tx, next }) => {
    for (const table of ["sessions", "versions", "documents"] as const) {
      await tx.deleteFrom(table).where("study_id", "=", id).execute();
    }
    await tx.deleteFrom("studies").where("id", "=", id).execute();
    await tx.insertInto("studies").values({ id, state: "deleted", cap: null, position: next() }).execute();
  });
  await eraseEvents(database, id);
}

/** Completes the deletions that a stop of the server cut short. */
export async function finishErasures(database: Database): Promise<void> {
  const unfinished = await database.read
    .selectFrom("studies")
    .select("id")
    .where("state", "=", "deleted")
    .where(({ exists, selectFrom }) =>
      exists(selectFrom("events").select("position").whereRef("events.study_id", "=", "studies.id")),
    )
    .execute();
  for (const { id } of unfinished) await eraseEvents(database, id);
}
