import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { simulateSessions } from "../../src/analysis/simulate-sessions.ts";
import { correctKey } from "../../src/store/corrected-keys.ts";
import { db } from "../../src/store/database.ts";
import { mergeSessions } from "../../src/store/events.ts";
import { decide, readDecisions, readExclusions } from "../../src/store/exclusions.ts";
import { StudyResponses } from "../../src/store/responses.ts";
import { eventProblem, parseEvent } from "../../src/study/events.ts";
import { loadExample } from "../../src/study/examples/index.ts";
import { overviewOf } from "../../src/ui/researcher/monitor/overview.ts";

const MINUTE = 60_000;
const NOW = 1000 * MINUTE;
const single = (id) => ({ kind: "single", id, text: `Wording of ${id}` });
const study = {
  format: 1,
  id: "branching",
  title: "Branching",
  consent: "Agree?",
  blocks: [
    { id: "one", items: [single("gate")] },
    { id: "two", showIf: { item: "gate", min: 50 }, items: [single("high")] },
    { id: "three", items: [single("last")] },
  ],
};

/** One event a minute. */
function session(id, minutesAgo, ...bodies) {
  const start = { type: "start", format: 1, study: study.id, version: 1, seed: 1, language: "en" };
  const events = [start, ...bodies].map((body, seq) => {
    return { ...body, session: id, writer: "w", seq, step: seq, at: NOW - (minutesAgo - seq) * MINUTE };
  });
  return { studyId: study.id, id, version: 1, events };
}

const answer = (item, value) => ({
  type: "answer",
  item,
  position: 1,
  answer: value,
  timing: { shownAt: 0, submitMs: 1, hiddenMs: 0 },
});

async function stored(content, logs) {
  await db.versions.put({ studyId: content.id, version: 1, study: content, publishedAt: 0 });
  await mergeSessions(content.id, logs);
  const responses = new StudyResponses(content.id);
  return async () => {
    await responses.refresh();
    return overviewOf(responses, NOW);
  };
}

test("each session has its status, and each drop-out the question that it left at", async () => {
  const read = await stored(study, [
    session("done", 90, answer("gate", 0), answer("last", 0), { type: "finish" }),
    session("high", 80, answer("gate", 70)),
    session("low", 70, answer("gate", 0)),
    session("busy", 5, answer("gate", 70)),
    session("idle", 60),
    session("no", 50, { type: "consent", agreed: false }),
  ]);
  const { roster, exits, remaining, medianMinutes } = await read();
  expect(Object.fromEntries(roster.ids.map((id, person) => [id, roster.statuses[person]]))).toEqual({
    done: "finished",
    high: "dropped",
    low: "dropped",
    busy: "answering",
    idle: "dropped",
    no: "declined",
  });
  expect(exits.map(({ place, people }) => [place, people])).toEqual([
    ["high", 1],
    ["last", 1],
    ["Before the first answer", 1],
  ]);
  expect([remaining, medianMinutes]).toEqual([[5, 4, 1], 3]);
});

test("demo sessions are ones that a server would accept, and can be cleaned and restored", async () => {
  const demo = { ...(await loadExample("example")), id: "demo" };
  const ids = Array.from({ length: 50 }, (_, k) => `sim-00${k}`);
  const sessions = simulateSessions(demo, ids, 1, Date.UTC(2027, 0), { lifelike: true });
  const logs = sessions.map((events, k) => ({ studyId: "demo", id: ids[k], version: 1, events }));
  expect(logs.flatMap(({ events }) => events.flatMap((event) => eventProblem(parseEvent(event), demo) ?? []))).toEqual(
    [],
  );
  const read = await stored(demo, logs);
  const excluded = ({ roster }) => roster.ids.filter((_, person) => roster.excluded[person]);
  const suspects = ({ keys }) => keys.filter(({ suspect }) => suspect).map(({ item }) => item.id);

  await decide("demo", true, new Map([["sim-007", "Pilot"]]));
  await correctKey("demo", "range01", true);
  expect([excluded(await read()), suspects(await read())]).toEqual([["sim-007"], ["range01"]]);
  expect(await readExclusions("demo")).toMatchObject([{ participant: "sim-007", reason: "Pilot" }]);

  await decide("demo", false, new Map([["sim-007", ""]]));
  await correctKey("demo", "range01", undefined);
  expect([excluded(await read()), suspects(await read())]).toEqual([[], []]);
  expect((await readDecisions("demo", "sim-007")).map((decision) => decision.excluded)).toEqual([true, false]);
});
