// Reads and writes many sessions' rows at once.
import type { SessionName } from "../../study/collection.ts";
import type { SessionEvent } from "../../study/events.ts";
import { inStatements, type Queries, type SessionRecord } from "../database/tables.ts";

export function blankRecord({ studyId, id, version }: SessionName): SessionRecord {
  return {
    study_id: studyId,
    id,
    version,
    status: "admitted",
    secret_hash: null,
    panel_hash: null,
    condition: null,
    heads: "[]",
    bytes: 0,
    active_at: Date.now(),
    deleted_position: null,
  };
}

export async function readRecords(tx: Queries, studyId: string, ids: string[]): Promise<Map<string, SessionRecord>> {
  const records = new Map<string, SessionRecord>();
  for (const some of inStatements(ids)) {
    const query = tx.selectFrom("sessions").selectAll().where("study_id", "=", studyId).where("id", "in", some);
    for (const record of await query.execute()) records.set(record.id, record);
  }
  return records;
}

const CHANGING = [
  "status",
  "secret_hash",
  "panel_hash",
  "condition",
  "heads",
  "bytes",
  "active_at",
  "deleted_position",
] as const;

export async function writeRecords(tx: Queries, records: SessionRecord[]): Promise<void> {
  for (const some of inStatements(records)) {
    await tx
      .insertInto("sessions")
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(["study_id", "id"])
          .doUpdateSet(({ ref }) => Object.fromEntries(CHANGING.map((name) => [name, ref(`excluded.${name}`)]))),
      )
      .execute();
  }
}

export async function readStoredEvents(tx: Queries, studyId: string, id: string): Promise<SessionEvent[]> {
  const rows = await tx
    .selectFrom("events")
    .select(["position", "content"])
    .where((is) => is.and({ study_id: studyId, session_id: id }))
    .execute();
  // Sorted here, since a query planner may answer "order by position" by walking every event.
  return rows.sort((a, b) => a.position - b.position).map((row) => JSON.parse(row.content));
}

/** Runs `work` once for each study's jobs, and returns all the results in the order of the jobs. */
export async function byStudy<Job extends { studyId: string }, Result>(
  jobs: Job[],
  work: (studyId: string, jobs: Job[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results = new Map<string, Result[]>();
  for (const studyId of new Set(jobs.map((job) => job.studyId))) {
    results.set(
      studyId,
      await work(
        studyId,
        jobs.filter((job) => job.studyId === studyId),
      ),
    );
  }
  return jobs.map((job) => results.get(job.studyId)?.shift() as Result);
}
