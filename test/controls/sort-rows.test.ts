import { expect, test } from "vitest";
import { sortRows } from "../../src/ui/controls/sort-rows.ts";

const itself = (value) => value;

test("text sorts by its numbers and without regard to case", () => {
  expect(sortRows(["p10", "P2", "p1", "a"], itself, false)).toEqual(["a", "p1", "P2", "p10"]);
});

test("missing values come last in either direction", () => {
  const values = [3, Number.NaN, -1, undefined, 0];
  expect(sortRows(values, itself, false)).toEqual([-1, 0, 3, Number.NaN, undefined]);
  expect(sortRows(values, itself, true)).toEqual([3, 0, -1, Number.NaN, undefined]);
});
