// Simulated sessions of a slider study: most in earnest, a few careless, a few who leave early.
import { answerCarelessly, CARELESS_STYLES } from "../../../analysis/quality/careless.ts";
import { crossedTable, drawAnswers, valuesOf } from "../../../analysis/simulate.ts";
import { drawTruth } from "../../../analysis/truth.ts";
import type { ModelSpec } from "../../../models/spec.ts";
import { Random } from "../../../stats/random.ts";
import { codebookOf } from "../../../study/codebook.ts";
import type { SessionLog } from "../../../study/collection.ts";
import type { Answer, EventBody, SessionEvent } from "../../../study/events.ts";
import { isQuestion, languagesOf } from "../../../study/items.ts";
import { planPages } from "../../../study/plan.ts";
import type { ResponseTable } from "../../../study/response-table.ts";
import type { Study } from "../../../study/schema.ts";

const CARELESS_EVERY = 24;
const SHARE_LEAVING = 0.08;
const HOUR_MS = 3_600_000;
const READING_MS = 12_000;

function drawTable(study: Study, persons: number, random: Random): ResponseTable {
  const { items } = codebookOf([{ version: 1, study }]);
  const spec: ModelSpec = { model: "joint", times: true, priors: "default", items };
  const ids = Array.from({ length: persons }, (_, index) => `sim-${String(index + 1).padStart(3, "0")}`);
  const table = drawAnswers(spec, crossedTable(ids, items, random), valuesOf(drawTruth(spec, ids, random)), random);
  for (let turn = 1; turn * CARELESS_EVERY <= persons; turn++) {
    const rows = items.map((_, item) => (turn * CARELESS_EVERY - 1) * items.length + item);
    answerCarelessly(table, rows, CARELESS_STYLES[turn % CARELESS_STYLES.length], random);
  }
  return table;
}

function answerAt(table: ResponseTable, row: number): Answer {
  return Number.isNaN(table.value[row]) ? [table.lower[row], table.upper[row]] : table.value[row];
}

function eventsOf(study: Study, table: ResponseTable, person: number, startAt: number, random: Random): SessionEvent[] {
  const events: SessionEvent[] = [];
  let at = startAt;
  function add(body: EventBody, afterMs = 0): void {
    at += afterMs;
    events.push({
      ...body,
      session: table.participants[person],
      writer: "demo",
      seq: events.length,
      step: events.length,
      at,
    });
  }
  const seed = Math.floor(random.uniform() * 2 ** 32);
  const leavesAfter = random.uniform() < SHARE_LEAVING ? random.between(0, table.items.length - 1) : Infinity;
  add({ type: "start", format: 1, study: study.id, version: 1, seed, language: languagesOf(study)[0] });
  let position = 0;
  for (const item of planPages(study, seed).flatMap((page) => page.items)) {
    if (position > leavesAfter) return events;
    if (!isQuestion(item)) {
      add({ type: "read", item: item.id, ms: READING_MS }, READING_MS);
      continue;
    }
    const row = person * table.items.length + table.items.findIndex(({ id }) => id === item.id);
    const timing = { shownAt: at, submitMs: Math.round(table.rtMs[row]), hiddenMs: 0 };
    add({ type: "answer", item: item.id, position: ++position, answer: answerAt(table, row), timing }, timing.submitMs);
  }
  add({ type: "finish" });
  return events;
}

/** The sessions begin over the three days that end two hours before `now`. */
export function demoSessions(study: Study, persons: number, seed: number, now: number): SessionLog<SessionEvent>[] {
  const random = new Random(seed);
  const table = drawTable(study, persons, random);
  return table.participants.map((id, person) => {
    const startAt = Math.round(now - 2 * HOUR_MS - 72 * HOUR_MS * (1 - (person + random.uniform()) / persons));
    return { studyId: study.id, id, version: 1, events: eventsOf(study, table, person, startAt, random) };
  });
}
