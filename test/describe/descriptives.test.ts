import { expect, test } from "vitest";
import { correlation } from "../../src/analysis/describe/correlation.ts";
import { boundaryShares, describeMeasure } from "../../src/analysis/describe/descriptives.ts";
import { answerGroups } from "../../src/analysis/describe/measures.ts";
import { omega } from "../../src/analysis/describe/omega.ts";
import { inferStep } from "../../src/analysis/describe/replicates.ts";
import { Random } from "../../src/stats/random.ts";
import { blankTable } from "../../src/study/response-table.ts";

/** Two people on a plain and a reverse-keyed item that run from 0 to 10. */
function ranges(...answers) {
  const items = [false, true].map((reverse, k) => ({ id: `i${k}`, kind: "dual", scale: "", min: 0, max: 10, reverse }));
  const table = blankTable(["a", "b"], items, 4);
  table.participant.set([0, 0, 1, 1]);
  table.item.set([0, 1, 0, 1]);
  table.lower.set(answers.map(([lower]) => lower));
  table.upper.set(answers.map(([, upper]) => upper));
  return table;
}

test("locations are keyed and put on the scale of 0 to 100, and excluded answers drop out", () => {
  const table = ranges([6, 8], [0, 2], [1, 5], [9, 9]);
  const described = (name) => describeMeasure(name, table, answerGroups(table)[0]);
  expect([...described("location").values]).toEqual([70, 90, 30, 10]);
  expect([...described("width").values]).toEqual([20, 20, 40, 0]);
  expect(described("location").personSd).toBeCloseTo(60 / Math.SQRT2);
  table.excluded.set([1, 1], 2);
  expect(described("location").mean).toBe(80);
});

test("each answer is at one boundary at most", () => {
  const table = ranges([0, 10], [0, 2], [0, 0], [4, 6]);
  const shares = boundaryShares(table, "dual", [0, 1, 2, 3]).filter(({ byPerson }) => byPerson.some(Boolean));
  expect(shares.map(({ label, byPerson }) => [label, ...byPerson])).toEqual([
    ["Only the lower bound at the low end", 0.5, 0],
    ["The whole scale", 0.5, 0],
    ["No width, at the low end", 0, 0.5],
  ]);
});

test("a correlation and its interval are those of R's cor.test, and a constant has none", () => {
  const { r, low, high } = correlation([1, 2, 3, 4, 5, Number.NaN, 7], [2, 1, 4, 3, 7, 1, 6]);
  expect([r, low, high].map((value) => value.toFixed(4))).toEqual(["0.8259", "0.0436", "0.9804"]);
  expect(correlation([0.1, 0.1, 0.1, 0.1], [1, 2, 3, 4]).r).toBeNaN();
});

test("omega recovers the shares of variance in a known bi-factor structure, with answers missing", () => {
  const random = new Random(3);
  const [general, specific, people] = [0.6, 0.4, 20_000];
  const unique = 1 - general ** 2 - specific ** 2;
  const factors = Array.from({ length: 4 }, () => Float64Array.from({ length: people }, () => random.normal()));
  const columns = Array.from({ length: 12 }, (_, item) =>
    factors[3].map((trait, person) => {
      const score = general * trait + specific * factors[item % 3][person] + Math.sqrt(unique) * random.normal();
      return random.uniform() < 0.3 ? Number.NaN : score;
    }),
  );
  const variance = (12 * general) ** 2 + 3 * (4 * specific) ** 2 + 12 * unique;
  const { total, hierarchical } = omega(columns);
  expect(total).toBeCloseTo(1 - (12 * unique) / variance, 2);
  expect(hierarchical).toBeCloseTo((12 * general) ** 2 / variance, 1);
  expect(omega(columns.slice(0, 2)).total).toBeNaN();
  expect(omega(columns.map((column) => column.map(() => 100))).total).toBeNaN();
});

test("a slider's grid is inferred only where the answers show one", () => {
  expect(inferStep([5, 35, 40, 95], 0, 100)).toBe(5);
  expect(inferStep([13, 40, 77], 0, 100)).toBe(1);
  expect(inferStep([100, 100], 0, 100)).toBe(1);
  expect(inferStep([85.7143, 32.1429, 33.0357], 0, 100)).toBeCloseTo(100 / 112, 9);
  expect(inferStep([12.3456, 50.789, 50.9], 0, 100)).toBeUndefined();
});
