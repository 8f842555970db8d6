// The live page's work in the study's worker.
import type { ModelChoice } from "../../../analysis/describe/model-choices.ts";
import { canSimulate, simulateSessions } from "../../../analysis/simulate-sessions.ts";
import { db } from "../../../store/database.ts";
import { mergeSessions } from "../../../store/events.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { createStudy, readStudyRow } from "../../../store/studies.ts";
import { readVersions } from "../../../store/versions.ts";
import type { SessionEvent } from "../../../study/events.ts";
import { loadExample } from "../../../study/examples/index.ts";
import { InputError } from "../../../study/input-error.ts";
import { studyProblems } from "../../../study/parse-study.ts";
import type { Study } from "../../../study/schema.ts";
import { titleOf } from "../studies/title.ts";
import { Estimator } from "./estimator.ts";
import type { LiveUpdate } from "./live-state.ts";

const DEMO_PARTICIPANTS = 120;
const ARRIVALS = 5;
const ARRIVAL_PACE_MS = 120;

export function followEstimates(
  responses: StudyResponses,
  choice: ModelChoice | undefined,
  send: (update: LiveUpdate) => void,
  signal: AbortSignal,
): Promise<void> {
  return new Estimator(responses, choice, send).follow(signal);
}

function simulated(study: Study, first: number, count: number, lifelike = false): SessionEvent[][] {
  const ids = Array.from({ length: count }, (_, k) => `simulated-${String(first + k).padStart(3, "0")}`);
  return simulateSessions(study, ids, first, Date.now(), { lifelike });
}

async function store(studyId: string, sessions: SessionEvent[][]): Promise<void> {
  await mergeSessions(
    studyId,
    sessions.map((events) => ({ studyId, id: events[0].session, version: 1, events })),
  );
}

/** Makes a separate study of simulated participants, from this one's questions where it can, and returns its id. */
export async function createDemo({ studyId }: StudyResponses): Promise<string> {
  const own = (await readStudyRow(studyId))?.study;
  const isUsable = own && studyProblems(own).length === 0 && canSimulate(own);
  const source = isUsable ? own : ((await loadExample("example")) as Study);
  const content = { ...source, title: `Demo: ${titleOf(source)}` };
  const id = await createStudy(content, { simulated: true });
  const study = { ...content, id };
  await db.versions.put({ studyId: id, version: 1, study, publishedAt: Date.now() });
  await store(id, simulated(study, 1, DEMO_PARTICIPANTS, true));
  return id;
}

/** Has a few more simulated participants answer, item by item and one after another. */
export async function simulateArrivals({ studyId }: StudyResponses, signal: AbortSignal): Promise<void> {
  const [row, [first], revision] = await Promise.all([
    readStudyRow(studyId),
    readVersions(studyId),
    db.revisions.get(studyId),
  ]);
  if (!row?.simulated || !first) throw new InputError("Only a demo study takes simulated participants.");
  // The revision only grows, so it gives ids that no session has had, deleted ones included.
  for (const events of simulated(first.study as Study, (revision?.revision ?? 0) + 1, ARRIVALS)) {
    if (signal.aborted) return;
    for (const event of events) {
      await store(studyId, [[event]]);
      if (!signal.aborted) await new Promise((resolve) => setTimeout(resolve, ARRIVAL_PACE_MS));
    }
  }
}
