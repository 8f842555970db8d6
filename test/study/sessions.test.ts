import fc from "fast-check";
import { expect, test } from "vitest";
import { codebookOf } from "../../src/study/codebook.ts";
import { eventProblem } from "../../src/study/events.ts";
import { analysedRows } from "../../src/study/response-table.ts";
import { sessionRows } from "../../src/study/session-rows.ts";
import { tableOfSessions } from "../../src/study/session-table.ts";
import { answer, choice, dual, session, single, studyOf } from "./support.ts";

const STUDY = studyOf([
  dual("range", { reverse: true }),
  single("point", { min: -1, max: 1, step: 0.1, required: false }),
  choice("keyed", { correct: "b", timeLimit: 10 }),
  choice("several", { kind: "multiple", correct: ["c", "a"], maxChoices: 2 }),
  single("check", { expect: { min: 90 } }),
  { kind: "likert", id: "likert", text: "?", labels: ["No", "Yes"] },
]);

const codebook = (...studies) => codebookOf(studies.map((study, k) => ({ version: k + 1, study })));
const tableOf = (book, ...sessions) =>
  tableOfSessions(
    book,
    sessions.map((events) => sessionRows(book, events)),
  );

test.each([
  ["range", [0, 0], true],
  ["range", [60, 40], false],
  ["range", [0, 101], false],
  ["range", 50, false],
  ["range", null, false],
  ["point", 0.3, true],
  ["point", 0.35, false],
  ["point", null, true],
  ["keyed", "z", false],
  ["several", ["a", "a"], false],
  ["several", ["a", "b", "c"], false],
  ["likert", 2, true],
  ["likert", 3, false],
  ["constructor", 1, false],
])("for %s, %j is possible: %s", (item, value, isPossible) => {
  expect(eventProblem(session("s", [answer(item, value)])[1], STUDY) === undefined).toBe(isPossible);
});

test("events that the study cannot give rise to are refused", () => {
  const bodies = [
    { type: "back", items: ["range"] },
    { type: "timer", timer: "study" },
    { type: "consent", agreed: true },
    { type: "language", language: "de" },
    answer("range", null, { timedOut: true }),
  ];
  for (const event of session("s", bodies, { condition: "x" })) expect(eventProblem(event, STUDY)).toBeTypeOf("string");
  expect(() => session("s", [], { format: 2 })).toThrow("newer Leeway");
});

test("answers stay raw, keys are applied, and an attention check reaches no model", () => {
  const bodies = [
    answer("range", [0, 0]),
    answer("point", 0),
    answer("keyed", "b", { timedOut: true }),
    answer("several", ["a", "c"]),
    answer("check", 95),
  ];
  const table = tableOf(codebook(STUDY), session("s", bodies));
  expect(table.items.map((item) => item.kind)).toEqual([
    "dual",
    "single",
    "accuracy",
    "accuracy",
    "attention",
    "likert",
  ]);
  expect([...table.upper]).toEqual([0, NaN, NaN, NaN, NaN]);
  expect([...table.value]).toEqual([NaN, 0, NaN, NaN, NaN]);
  expect([...table.correct]).toEqual([NaN, NaN, 0, 1, NaN]);
  expect([...table.extra.get("passed")]).toEqual([NaN, NaN, NaN, NaN, 1]);
  expect([...analysedRows(table)]).toEqual([0, 1, 2, 3, 4]);
});

test("attempts follow the order of steps, whatever the order of arrival and the devices' clocks", () => {
  const events = session("s", [answer("range", [1, 2]), answer("range", [3, 4], { writer: "a", seq: 0, at: 5 })]);
  fc.assert(
    fc.property(fc.shuffledSubarray(events, { minLength: 3 }), (arrived) => {
      const table = tableOf(codebook(STUDY), arrived);
      expect([[...table.lower], [...table.attempt], [...analysedRows(table)]]).toEqual([[1, 3], [1, 2], [0]]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("a time is not clean if the page's clock stopped while the wall clock ran on", () => {
  const table = tableOf(codebook(STUDY), session("s", [answer("range", [1, 2]), answer("point", 1, { at: 60_000 })]));
  expect([...table.rtValid]).toEqual([1, 0]);
});

test("a second session with one panel id is excluded", () => {
  const entry = (id, at) => session(id, [answer("range", [1, 2])], { panelId: "P1", at });
  const table = tableOf(codebook(STUDY), entry("late", 20), entry("early", 10));
  expect([table.participants, [...table.excluded]]).toEqual([
    ["early", "late"],
    [0, 1],
  ]);
});

test.each([
  [dual("a"), dual("a", { text: "Other words" }), ["wording"]],
  [dual("a"), dual("a", { anchors: [{ value: 0, label: "Never" }] }), ["wording"]],
  [dual("a"), dual("a", { max: 10 }), ["range"]],
  [dual("a"), single("a"), ["range"]],
  [dual("a"), dual("a", { reverse: true }), ["key"]],
  [choice("a", { correct: "a" }), choice("a", { correct: "b" }), ["key"]],
])("an item that changed between versions is not pooled: %#", (before, after, changed) => {
  const book = codebook(studyOf([before]), studyOf([after]), studyOf([before]));
  expect(book.changes).toEqual([{ item: "a", version: 2, tableId: "a@v2", changed }]);
  const table = tableOf(book, ...[1, 2, 3].map((version) => session(`s${version}`, [answer("a", null)], { version })));
  expect([...table.item].map((index) => table.items[index].id)).toEqual(["a", "a@v2", "a"]);
});

test("a new translation, a written-out default or a moved item changes nothing", () => {
  const translated = dual("a", { text: { en: "Statement a", de: "Aussage" }, min: 0, reverse: false });
  const book = codebook(studyOf([dual("a")]), studyOf([dual("b"), translated], { languages: ["de", "en"] }));
  expect([book.changes, book.items.map((item) => item.id)]).toEqual([[], ["a", "b"]]);
});

test("ticking every option does not pass an attention check", () => {
  const book = codebook(studyOf([choice("check", { kind: "multiple", expect: { anyOf: ["b"] } })]));
  const table = tableOf(
    book,
    session("s1", [answer("check", ["b"])]),
    session("s2", [answer("check", ["a", "b", "c"])]),
  );
  expect([...table.extra.get("passed")]).toEqual([1, 0]);
});
