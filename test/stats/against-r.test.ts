import { expect, test } from "vitest";
import { summarise } from "../../src/analysis/summarise.ts";
import { Psis } from "../../src/stats/psis.ts";
import reference from "./reference.json";

test.each(Object.entries(reference.convergence))(
  "the summary equals posterior's: %s",
  (_, { chains, draws, expected }) => {
    const summary = summarise(Float32Array.from(draws), chains, draws.length / chains);
    for (const [column, value] of Object.entries(expected)) expect(summary[column][0], column).toBeCloseTo(value, 8);
  },
);

test.each(Object.entries(reference.psis))("LOO and WAIC equal loo's: %s", (_, { logLikelihoods, expected }) => {
  const result = new Psis(logLikelihoods.length).assess(Float64Array.from(logLikelihoods));
  for (const [name, value] of Object.entries(expected)) expect(result[name], name).toBeCloseTo(value, 8);
});

test("a constant variable has no diagnostics", () => {
  const { rhat, ess_bulk, mean } = summarise(new Float32Array(400).fill(2), 4, 100);
  expect([rhat[0], ess_bulk[0], mean[0]]).toEqual([Number.NaN, Number.NaN, 2]);
});
