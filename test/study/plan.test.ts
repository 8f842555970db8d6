import fc from "fast-check";
import { expect, test } from "vitest";
import { courseOf } from "../../src/study/course.ts";
import { orderOptions, planPages } from "../../src/study/plan.ts";
import { sessionState } from "../../src/study/session-state.ts";
import { answer, choice, dual, session, studyOf } from "./support.ts";

const ids = (study, seed) => planPages(study, seed).flatMap((page) => page.items.map((item) => item.id));
const four = ["a", "b", "c", "d"].map((id) => dual(id));

/** Pearson's test over consecutive seeds. The limits are R's qchisq(0.999, outcomes - 1). */
function expectUniform(outcomeOf, outcomes) {
  const runs = 12_000;
  const counts = new Map();
  for (let seed = 0; seed < runs; seed++) {
    const outcome = String(outcomeOf(seed));
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect(counts.size).toBe(outcomes);
  const expected = runs / outcomes;
  const statistic = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(statistic).toBeLessThan({ 6: 20.515, 12: 31.264, 24: 49.728, 36: 66.619 }[outcomes]);
}

test.each(["item", "block"])("all orders and subsets are equally likely with one %s a page", (layout) => {
  expectUniform((seed) => ids(studyOf(four, {}, { layout }), seed), 24);
  expectUniform((seed) => ids(studyOf(four, {}, { layout, pick: 2 }), seed), 12);
  expectUniform((seed) => ids(studyOf(four, {}, { layout, pick: 2, shuffle: false }), seed), 6);
});

test("all orders of blocks are equally likely, and two items' options are shuffled independently", () => {
  const blocks = four.map((item) => ({ id: item.id, items: [item] }));
  expectUniform((seed) => ids(studyOf([], { blocks, shuffleBlocks: true }), seed), 24);
  const pair = ["q1", "q2"].map((id) => choice(id, { shuffleOptions: true }));
  expectUniform((seed) => pair.flatMap((item) => orderOptions(item, seed).map((option) => option.id)), 36);
});

test("instructions and fixed items keep their places, and the same seed gives the same order", () => {
  const study = studyOf(
    [{ kind: "instructions", id: "i", text: "Read" }, ...four, dual("last", { fixed: true })],
    {},
    { pick: 3 },
  );
  fc.assert(
    fc.property(fc.nat(2 ** 32 - 1), (seed) => {
      const order = ids(study, seed);
      expect([order[0], order[4], new Set(order).size]).toEqual(["i", "last", 5]);
      expect(ids(structuredClone(study), seed)).toEqual(order);
    }),
    { seed: 1 },
  );
});

test("a branch closes with the answer that opened it, and takes its own branches along", () => {
  const study = studyOf([], {
    blocks: [
      { id: "one", items: [choice("gate")] },
      { id: "two", showIf: { item: "gate", anyOf: ["a"] }, items: [dual("inner")] },
      { id: "three", showIf: { item: "inner", min: 50 }, items: [dual("innermost")] },
      { id: "four", items: [dual("end")] },
    ],
  });
  const after = (...bodies) =>
    courseOf(study, planPages(study, 7), sessionState(session("s", bodies))).page.items[0].id;
  const opened = [answer("gate", "a"), answer("inner", [50, 60])];
  expect(after(...opened)).toBe("innermost");
  expect(after(opened[0], answer("inner", [49, 60]))).toBe("end");
  expect(
    after(...opened, { type: "back", items: ["inner"] }, { type: "back", items: ["gate"] }, answer("gate", "b")),
  ).toBe("end");
});
