// Bundled into a page by the benchmark: stores simulated sessions of the example through the app's own store.
import { simulateSessions } from "../../src/analysis/simulate-sessions.ts";
import { appendEvents, mergeSessions } from "../../src/store/events.ts";
import { loadExample } from "../../src/study/examples/index.ts";

const BATCH = 500;
const studyId = "example";
const now = () => performance.timeOrigin + performance.now();

export async function fill(people, answersEach) {
  const study = await loadExample(studyId);
  for (let first = 0; first < people; first += BATCH) {
    const ids = Array.from({ length: Math.min(BATCH, people - first) }, (_, k) => `p${first + k}`);
    const sessions = simulateSessions(study, ids, Date.now(), Date.now());
    await mergeSessions(
      studyId,
      sessions.map((events, k) => ({ studyId, id: ids[k], version: 1, events: events.slice(0, answersEach + 2) })),
    );
  }
}

/** One more person answers. Returns when each answer's transaction had committed. */
export async function answer(id, count, paceMs) {
  const [events] = simulateSessions(await loadExample(studyId), [id], Date.now(), Date.now() + 3_600_000);
  const committed = [];
  for (const event of events) {
    if (committed.length === count) break;
    await appendEvents({ studyId, id, version: 1 }, [event]);
    if (event.type === "answer") committed.push(now());
    await new Promise((resolve) => setTimeout(resolve, paceMs));
  }
  return committed;
}
