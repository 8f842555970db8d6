import { expect, test } from "vitest";
import { correlation } from "../../src/analysis/describe/correlation.ts";
import { answerGroups, meansBy, measure } from "../../src/analysis/describe/measures.ts";
import { simulateSessions } from "../../src/analysis/simulate-sessions.ts";
import { codebookOf } from "../../src/study/codebook.ts";
import { eventProblem, parseEvent } from "../../src/study/events.ts";
import { loadExample } from "../../src/study/examples/index.ts";
import { sessionRows } from "../../src/study/session-rows.ts";
import { tableOfSessions } from "../../src/study/session-table.ts";

test.each([
  ["example", 48, ["location", "single"]],
  ["ability", 30, ["correct", "correct"]],
])("simulated sessions of %s are valid, and their answers follow a trait", async (id, items, measures) => {
  const study = await loadExample(id);
  const ids = Array.from({ length: 150 }, (_, k) => `s${k}`);
  const sessions = simulateSessions(study, ids, 4, 2e12);
  expect(sessions.flat().flatMap((event) => eventProblem(parseEvent(event), study) ?? [])).toEqual([]);
  const codebook = codebookOf([{ version: 1, study }]);
  const table = tableOfSessions(
    codebook,
    sessions.map((events) => sessionRows(codebook, events)),
  );
  expect(table.rowCount).toBe(150 * items);
  expect(table.rtValid.every(Boolean)).toBe(true);
  const [first, second] = answerGroups(table)
    .slice(0, 2)
    .map(({ rows }, k) => meansBy("participant", table, rows, measure(measures[k], table, rows)));
  expect(correlation(first, second).low).toBeGreaterThan(0.1);
});
