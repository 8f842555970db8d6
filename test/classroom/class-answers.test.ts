import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fitClassMap } from "../../src/analysis/classroom/class-map.ts";
import { answersTo, classTable, tableItemsOf, withAnswers } from "../../src/analysis/classroom/class-table.ts";
import { coverage, peakOf, pointCounts, typicalAnswer } from "../../src/analysis/classroom/profile.ts";
import { SimulatedClass } from "../../src/analysis/classroom/simulated-class.ts";
import { readResponses } from "../../src/cli/read-responses.ts";
import { writeLongCsv } from "../../src/exchange/write/long.ts";
import { slider } from "../../src/study/kinds/slider.ts";
import { beginCourse } from "../../src/study/lesson/course.ts";
import { itemsOf, NO_BLOCK } from "../../src/study/lesson/questions.ts";
import { READY_LESSONS } from "../../src/study/lesson/ready-lessons.ts";
import { lessonOf } from "../server/support/classroom.js";
import { temporaryFolder } from "../server/support/test-server.ts";

const SCALE = { min: -10, max: 30, step: 1 };

test("the curve counts the ranges that include each value, ends and all", () => {
  const end = fc.integer(SCALE);
  const ranges = fc.array(fc.tuple(end, end).map((ends) => ends.sort((a, b) => a - b)));
  const property = fc.property(ranges, (ranges) => {
    const { values, counts } = coverage(ranges, SCALE);
    expect(values).toHaveLength(41);
    expect(counts).toEqual(values.map((value) => ranges.filter(([low, high]) => low <= value && value <= high).length));
  });
  fc.assert(property, { seed: 1 });
});

test("the peak, the typical answer and the points' counts", () => {
  const ranges = [
    [0, 10],
    [4, 20],
    [25, 25],
  ];
  expect(peakOf(coverage(ranges, SCALE))).toEqual({ value: 7, count: 2 });
  expect(typicalAnswer(ranges, SCALE)).toEqual([4, 20]);
  const { counts } = pointCounts([[-10], [10], [10], [30]], SCALE);
  expect([counts[0], counts[10], counts[20], counts.length]).toEqual([1, 2, 1, 21]);
});

test.for(READY_LESSONS)("a simulated class answers $id as phones could, near each typical range", ({ lesson }) => {
  const students = new SimulatedClass(400, 3);
  for (const question of beginCourse(lesson).lesson.questions) {
    const given = students.answer(question);
    const items = new Map(itemsOf(question).map((item) => [item.id, item]));
    expect(given).toHaveLength(400 * items.size);
    const isPossible = ({ item, values }) =>
      slider.accepts(values.length > 1 ? values : values[0], items.get(item), NO_BLOCK);
    expect(given.every(isPossible)).toBe(true);
    const ranges = answersTo(withAnswers(new Map(), given), question, "range");
    for (const end of [0, 1]) {
      const distance = mean(ranges, (range) => range[end]) - question.typical[end];
      expect(Math.abs(distance) / (question.max - question.min)).toBeLessThan(0.06);
    }
  }
});

test("the map tells location from expansion, mirrors reversed questions, and skips unanswered ones", async () => {
  const { questions } = beginCourse(lessonOf({}, { reverse: true }, { reverse: true }, {})).lesson;
  const habits = { low: [10, 30], high: [70, 90], narrow: [47, 53], wide: [10, 90] };
  const given = questions.slice(0, 3).flatMap(({ id, reverse }, shift) =>
    Object.entries(habits).map(([student, ends]) => {
      const [lower, upper] = ends.map((end) => end + 2 * shift);
      return { student, item: `${id}-range`, values: reverse ? [100 - upper, 100 - lower] : [lower, upper] };
    }),
  );
  const dots = await fitClassMap(questions, withAnswers(new Map(), given));
  const order = (axis) => dots.toSorted((a, b) => a[1][axis] - b[1][axis]).map(([student]) => student);
  expect([order(0)[0], order(0)[3], order(1)[0], order(1)[3]]).toEqual(["low", "high", "narrow", "wide"]);
  expect(await fitClassMap(questions, withAnswers(new Map(), given.toReversed()))).toEqual(dots);
});

test("a class that never moves the handles still gets a map", async () => {
  const { questions } = beginCourse(lessonOf({}, {}, {})).lesson;
  const given = questions.flatMap(({ id }) =>
    ["a", "b", "c"].map((student) => ({ student, item: `${id}-range`, values: [0, 100] })),
  );
  const dots = await fitClassMap(questions, withAnswers(new Map(), given));
  expect(dots.flatMap(([, dot]) => dot).map((value) => Math.abs(value) < 3)).toEqual(new Array(6).fill(true));
});

test.for(READY_LESSONS)("the saved answers to $id are read back with their ranges and keys", async ({ lesson }) => {
  const { questions } = beginCourse(lesson).lesson;
  const students = new SimulatedClass(5, 1);
  const answers = withAnswers(
    new Map(),
    questions.flatMap((question) => students.answer(question)),
  );
  const saved = classTable(questions.flatMap(tableItemsOf), answers);
  const path = join(temporaryFolder(), "lesson.csv");
  writeFileSync(path, writeLongCsv(saved));
  const { table } = await readResponses(path, {});
  const essence = ({ items, value, lower, upper }) => [
    items.map(({ id, kind, min, max, reverse }) => [id, kind, min, max, reverse]),
    [value, lower, upper],
  ];
  expect(essence(table)).toEqual(essence(saved));
});
