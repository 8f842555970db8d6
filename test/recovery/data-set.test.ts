import { deviation, mean, median, range, rollup } from "d3-array";
import { expect, test } from "vitest";
import { correlation } from "../../src/analysis/describe/correlation.ts";
import { checkStudy, drawDataSet } from "../../src/analysis/recovery/data-set.ts";
import { pilotOf } from "../../src/analysis/recovery/pilot.ts";
import { PRESETS, splitTasks } from "../../src/analysis/recovery/study.ts";
import { simulate } from "../../src/analysis/simulate.ts";
import { MODEL_NAMES } from "../../src/models/spec.ts";

const draw = (recipe, persons, items, replication = 1) =>
  drawDataSet({ seed: 1, ...recipe }, { persons, items, replication });
const family = ({ truth, spec }, name) => spec.items.map(({ id }) => truth.get(`${name}[${id}]`));

test("the presets hold the papers' 3,600 and 120 fits", () => {
  expect(splitTasks(PRESETS.kloft, []).left).toHaveLength(3600);
  expect(splitTasks(PRESETS.guo, []).left).toHaveLength(120);
});

test("Kloft et al.'s items take different places on their grid, in an order of their own", () => {
  const dataSet = draw(PRESETS.kloft, 5, 10);
  const places = (name) => family(dataSet, name).map((value) => Number(((value + 2) / 0.4).toFixed(9)));
  for (const name of ["delta", "gamma"]) {
    expect(new Set(places(name)).size).toBe(10);
    expect(range(11)).toEqual(expect.arrayContaining(places(name)));
  }
  expect(places("delta")).not.toEqual(places("gamma"));
  expect(family(dataSet, "tau").every((tau) => tau > 0 && tau < 2)).toBe(true);
  expect(["alpha_location", "alpha_expansion"].map((name) => dataSet.truth.get(name))).toEqual([0.5, 0.5]);
});

test("Guo et al.'s items have the stated moments, under both readings of σ", () => {
  const dataSet = draw(PRESETS.guo, 1, 6000);
  const [d, beta] = ["d", "beta"].map((name) => family(dataSet, name));
  const moments = [mean(d), deviation(d), mean(beta), deviation(beta), correlation(d, beta).r];
  expect(moments).toEqual([0, 1, 4, 0.5, -0.5].map((value) => expect.closeTo(value, 1)));
  for (const name of ["a_general", "a_specific", "slope_general", "slope_specific", "sigma"]) {
    expect(mean(family(dataSet, name))).toBeCloseTo(Math.sqrt(2 / Math.PI), 1);
  }
  expect(median(family(draw(PRESETS["guo-inverse"], 1, 6000), "sigma"), (sigma) => 1 / sigma)).toBeCloseTo(0.6745, 1);
});

test.each(MODEL_NAMES)("every answer is drawn for %s", (model) => {
  for (const parameters of ["paper", "typical"] as const) {
    const { table } = draw({ model, parameters, priors: "default", scales: 3, times: true }, 4, 12);
    const answers = range(48).map(
      (row) => [table.value[row], table.lower[row], table.correct[row]].filter(Number.isFinite).length,
    );
    expect(answers).toEqual(new Array(48).fill(1));
    expect(table.rtMs.every((time) => time > 0)).toBe(true);
  }
});

test("rounding changes the answers' grid and nothing else", () => {
  const [drawn, rounded] = [undefined, 10].map((steps) => draw({ ...PRESETS.kloft, steps }, 20, 5));
  expect(rounded.truth).toEqual(drawn.truth);
  expect(rounded.table.logShares).toBeUndefined();
  expect(drawn.table.logShares).toHaveLength(300);
  expect(rounded.table.lower.every((end, row) => end % 10 === 0 && Math.abs(end - drawn.table.lower[row]) <= 5.5)).toBe(
    true,
  );
});

test("a longer test repeats a pilot's items evenly, and a shorter one keeps each format's share", () => {
  const { spec, truth } = simulate({ model: "joint", persons: 1, items: 12, seed: 2 });
  const recipe = { model: "joint", priors: "default", parameters: pilotOf(spec, () => (name) => truth.get(name) ?? 1) };
  const original = family({ spec, truth }, "tau");
  expect(family(draw(recipe, 2, 24), "tau").sort()).toEqual([...original, ...original].sort());
  const shorter = draw(recipe, 2, 8);
  expect(
    Object.fromEntries(
      rollup(
        shorter.spec.items,
        ({ length }) => length,
        ({ kind }) => kind,
      ),
    ),
  ).toEqual({ dual: 6, single: 2 });
  expect(original).toEqual(expect.arrayContaining(family(shorter, "tau")));
});

test("a study that cannot be fitted is refused before it starts", () => {
  const recipe = { ...PRESETS.guo, seed: 1 };
  expect(() => checkStudy(recipe, { persons: [50], items: [6, 30], replications: 1 })).toThrow(
    "at least 3 items in each scale",
  );
  expect(() => checkStudy(recipe, { persons: [50, 1e6], items: [30], replications: 1 })).toThrow("10 million answers");
});
