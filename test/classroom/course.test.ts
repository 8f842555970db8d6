import fc from "fast-check";
import { expect, test } from "vitest";
import { beginCourse, slidesOf, stepFrom, withQuestion, withStage } from "../../src/study/lesson/course.ts";
import { rangeQuestions, ticksOf } from "../../src/study/lesson/questions.ts";
import { READY_LESSONS } from "../../src/study/lesson/ready-lessons.ts";
import { lessonOf, question } from "../server/support/classroom.js";

const step = (course, direction) => withStage(course, stepFrom(course, direction) ?? course.stage);

function walk(course) {
  const steps = [];
  for (let at = course; stepFrom(at, 1); ) {
    at = step(at, 1);
    steps.push(`${at.stage.slide} ${at.stage.reveal}`);
  }
  return steps;
}

test("a clicker asks, shows the answers, and shows the true value where there is one", () => {
  const course = beginCourse(lessonOf({ truth: 0 }, { ask: "point" }));
  expect(walk(course)).toEqual(["q1 nothing", "q1 answers", "q1 truth", "q2 nothing", "q2 answers"]);
  expect(walk(withStage(course, { ...course.stage, isLive: true }))).toEqual(["q1 answers", "q1 truth", "q2 answers"]);
});

test("going back never closes a question, whatever came before", () => {
  const course = beginCourse(lessonOf({ truth: 1 }, {}, { truth: 2 }, { truth: 3 }));
  const moves = fc.array(fc.oneof(fc.constantFrom(1, -1), fc.constantFrom(...slidesOf(course.lesson))));
  const property = fc.property(moves, (moves) => {
    let at = course;
    for (const move of moves) {
      const next =
        typeof move === "string" ? withStage(at, { ...at.stage, slide: move, reveal: "nothing" }) : step(at, move);
      if (move !== 1) expect(next.closed).toEqual(at.closed);
      at = next;
    }
  });
  fc.assert(property, { seed: 1 });
});

test.for([
  [[{}], []],
  [[{}, {}], ["overview"]],
  [[{}, { max: 10 }, { ask: "point" }], []],
  [[{}, { max: 10 }, { ask: "both" }], ["map"]],
  [
    [{ truth: 1 }, { truth: 2 }, {}],
    ["score", "map"],
  ],
])("the questions %j close with %j", ([questions, closing]) => {
  expect(slidesOf(beginCourse(lessonOf(...questions)).lesson).slice(1 + questions.length)).toEqual(closing);
});

test("a question typed into a ready lesson comes next, and stays off its closing slides", () => {
  const course = step(beginCourse(READY_LESSONS[0].lesson), 1);
  const longer = withQuestion(course, question({ max: 10 }));
  expect(slidesOf(longer.lesson)).toEqual(["join", "q1", "q7", "q2", "q3", "q4", "q5", "q6", "overview", "map"]);
  expect(longer.stage.slide).toBe("q7");
  expect(rangeQuestions(longer.lesson)).toEqual(rangeQuestions(course.lesson));
});

test("a lesson refuses a 41st question", () => {
  const full = beginCourse(lessonOf(...new Array(40).fill({})));
  expect(() => withQuestion(full, question())).toThrow("up to 40 questions");
});

test.for([
  [0, 100, 1, [0, 25, 50, 75, 100]],
  [0, 10, 0.1, [0, 2, 4, 6, 8, 10]],
  [1, 7, 0.1, [1, 2, 3, 4, 5, 6, 7]],
  [-1, 1, 0.1, [-1, 0, 1]],
  [0, 1, 0.01, [0, 0.25, 0.5, 0.75, 1]],
  [0, 37, 1, [0, 37]],
])("ticks from %d to %d are round", ([min, max, step, ticks]) => {
  expect(ticksOf({ min, max, step })).toEqual(ticks);
});
