import { expect, test } from "vitest";
import { applyUpdate } from "../../src/ui/researcher/live/live-state.ts";

/** Each person's second dimension is ten times their first. */
function scores(medians) {
  const values = Object.values(medians);
  const median = Float64Array.from([...values, ...values.map((value) => 10 * value)]);
  return { participants: Object.keys(medians), dimensions: [{}, {}], summary: { median } };
}

const fitted = { type: "fitted", scores: scores({ a: 1, b: 2, c: 3 }), facts: {}, recency: [2, 1, 0] };
const after = (...updates) => updates.reduce(applyUpdate, {}).estimates;

test("a scored person moves to the top as provisional, and a new one is added", () => {
  const estimates = after(fitted, { type: "scored", scores: scores({ d: 4, a: 5 }) });
  expect(estimates.scores).toEqual(scores({ a: 5, b: 2, c: 3, d: 4 }));
  expect(estimates.recency).toEqual([3, 0, 2, 1]);
  expect(estimates.provisional).toEqual(new Set([0, 3]));
});

test("a refit settles everyone but those who answered while it ran", () => {
  const estimates = after(
    fitted,
    { type: "scored", scores: scores({ a: 5 }) },
    { ...fitted, provisional: scores({ b: 7 }) },
  );
  expect(estimates.scores).toEqual(scores({ a: 1, b: 7, c: 3 }));
  expect(estimates.provisional).toEqual(new Set([1]));
});

test("removing people keeps the others' estimates with their names", () => {
  const estimates = after(
    fitted,
    { type: "scored", scores: scores({ c: 9 }) },
    { type: "removed", participants: ["a"] },
  );
  expect(estimates.scores).toEqual(scores({ b: 2, c: 9 }));
  expect([estimates.recency, estimates.provisional]).toEqual([[1, 0], new Set([1])]);
  expect(after(fitted, { type: "removed", participants: ["a", "b", "c"] })).toBeUndefined();
});
