import { expect, test } from "vitest";
import { averageReplications } from "../../src/analysis/recovery/average.ts";
import { judge, replicate } from "../../src/analysis/recovery/replicate.ts";
import { PRESETS } from "../../src/analysis/recovery/study.ts";
import { adviseOnRounding, adviseOnSize } from "../../src/ui/researcher/plan/advice.ts";
import { FIRST_FORM, readSizes } from "../../src/ui/researcher/plan/form.ts";

test("the criteria agree with R", () => {
  const criteria = judge([1, 2, 3, 6], { median: [1.5, 2, 2, 7], low: [0, 1, 1, 6.5], high: [2, 3, 2.5, 8] });
  expect(criteria).toEqual({
    correlation: expect.closeTo(0.9517320508, 9),
    bias: 0.125,
    mse: 0.5625,
    rmse: 0.75,
    coverage: 0.5,
    width: 1.75,
  });
});

const fitted = (persons, items, replication, criteria, converged = true) => ({
  ...{ persons, items, replication, converged },
  parameters: [{ name: "eta", level: "person", ...criteria }],
});

test("averages count a fit that did not converge, and say so", () => {
  const rows = averageReplications([
    fitted(50, 5, 2, { rmse: 0.5 }, false),
    fitted(80, 5, 1, { rmse: 9 }),
    fitted(50, 5, 1, { rmse: 0.3 }),
  ]);
  expect(rows).toMatchObject([
    { persons: 50, replications: 2, notConverged: 1, rmse: { estimate: 0.4, se: expect.closeTo(0.1, 12) } },
    { persons: 80, replications: 1, notConverged: 0, rmse: { estimate: 9, se: Number.NaN } },
  ]);
});

test("a replication recovers the truth as well as its intervals promise", async () => {
  const { parameters, dependence } = await replicate(
    { ...PRESETS.kloft, seed: 1, chains: 1, draws: 400 },
    { persons: 200, items: 10, replication: 1 },
  );
  expect(parameters.map(({ name }) => name)).toEqual([
    "theta_ddrm",
    "eta",
    "delta",
    "gamma",
    "tau",
    "alpha_location",
    "alpha_expansion",
  ]);
  for (const { correlation, coverage, rmse, width } of parameters.slice(0, 2)) {
    expect(correlation).toBeGreaterThan(0.85);
    expect(coverage).toBeGreaterThan(0.87);
    expect(Math.abs(width / (2 * 1.96 * rmse) - 1)).toBeLessThan(0.25);
  }
  expect(dependence.raw).toBeLessThan(-0.55);
  expect(Math.abs(dependence.estimated)).toBeLessThan(0.25);
});

const outcomesOf = (fits, rounded = false) => averageReplications(fits).map((row) => ({ ...row, rounded }));

test("the planner advises the size with the fewest answers that suffices", () => {
  const outcomes = outcomesOf([
    fitted(50, 5, 1, { correlation: 0.8 }),
    fitted(50, 30, 1, { correlation: 0.96 }),
    fitted(100, 10, 1, { correlation: 0.91 }),
  ]);
  expect(adviseOnSize(outcomes, 0.9, String)).toContain("suffices is 100 people and 10 items");
  expect(adviseOnSize(outcomes, 0.98, String)).toMatch(
    /^None .* With 50 people and 30 items .* 0\.960: try more items/,
  );
});

test("the cost of rounding is taken from the sizes that were fitted both ways", () => {
  const drawn = outcomesOf([fitted(50, 5, 1, { rmse: 0.4 }), fitted(50, 9, 1, { rmse: 0.1 })]);
  const rounded = outcomesOf([fitted(50, 5, 1, { rmse: 0.5 })], true);
  expect(adviseOnRounding([...drawn, ...rounded], 10, String)).toContain("+25% for eta");
});

test.each([
  ["250,100; 100  500", [100, 250, 500]],
  ["500, 1,000", [500, 1000]],
  ["50,100,", [50, 100]],
])("the sizes %s are understood", (persons, sizes) => {
  expect(readSizes({ ...FIRST_FORM, persons }, "persons")).toEqual({ sizes });
});

test.each(["", "ten", "1,500", "20.5", "2 3 4 5 6", "9000"])("the sizes '%s' are refused", (persons) => {
  expect(readSizes({ ...FIRST_FORM, persons }, "persons").error).toMatch(/^(Give|This page takes)/);
});
