// The study list's work in a study's worker.
import { db } from "../../../store/database.ts";
import { mergeSessions } from "../../../store/events.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { readStudyRow } from "../../../store/studies.ts";
import { demoSessions } from "./demo-sessions.ts";

const SESSIONS_AT_ONCE = 50;
const DEMO_SEED = 2023;

export async function fillDemo({ studyId }: StudyResponses, persons: number): Promise<void> {
  const row = await readStudyRow(studyId);
  if (!row?.simulated) throw new Error("Only a demo study takes simulated participants.");
  await db.versions.put({ studyId, version: 1, study: row.study, publishedAt: Date.now() });
  const logs = demoSessions(row.study, persons, DEMO_SEED, Date.now());
  for (let first = 0; first < persons; first += SESSIONS_AT_ONCE) {
    await mergeSessions(studyId, logs.slice(first, first + SESSIONS_AT_ONCE));
  }
}
