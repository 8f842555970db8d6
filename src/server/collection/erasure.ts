// Deletes sessions and studies. Only their ids stay behind, as tombstones that refuse a late upload.
import type { Database } from "../database/database.ts";
import { inStatements } from "../database/tables.ts";
import { blankRecord, writeRecords } from "./session-records.ts";

export async function eraseSessions(database: Database, studyId: string, ids: string[]): Promise<void> {
  await database.write(async ({ tx, next }) => {
    const deleted = { status: "deleted" as const, active_at: 0, deleted_position: next() };
    const distinct = [...new Set(ids)];
    await writeRecords(
      tx,
      distinct.map((id) => ({ ...blankRecord({ studyId, id, version: 0 }), ...deleted })),
    );
    for (const some of inStatements(distinct)) {
      await tx.deleteFrom("events").where("study_id", "=", studyId).where("session_id", "in", some).execute();
    }
  });
  await database.driver.scrub();
}

export async function eraseStudy(database: Database, id: string): Promise<void> {
  await database.write(async ({ tx, next }) => {
    for (const table of ["events", "sessions", "versions", "documents"] as const) {
      await tx.deleteFrom(table).where("study_id", "=", id).execute();
    }
    await tx.deleteFrom("studies").where("id", "=", id).execute();
    await tx.insertInto("studies").values({ id, state: "deleted", cap: null, position: next() }).execute();
  });
  await database.driver.scrub();
}
