import { mean } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { correlation } from "../../src/analysis/describe/correlation.ts";
import { expectedShares, logDensityOf, sampleAnswers } from "../../src/analysis/explorer/answers.ts";
import { drawCrowd } from "../../src/analysis/explorer/dependence.ts";
import { traitPosterior } from "../../src/analysis/explorer/posterior.ts";
import { dirichletRegions, REGION_MASSES } from "../../src/analysis/explorer/regions.ts";
import { ddrmShapes } from "../../src/models/formulas.ts";

const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test("the density is R's dbeta, and 2 on the flat triangle", () => {
  expect(logDensityOf([2.5, 4])([0.3, 0.7])).toBeCloseTo(0.7101356819, 9);
  expect(Math.exp(logDensityOf([1, 1, 1])([0.2, 0.7, 0.1]))).toBeCloseTo(2, 12);
});

test("sampled answers have the Dirichlet's means", () => {
  const sample = sampleAnswers([2, 5, 3], 20_000, 1);
  expect(expectedShares([2, 5, 3])).toEqual([0.2, 0.5, 0.3]);
  expect([0, 1, 2].map((k) => mean(sample, (shares) => shares[k]))).toEqual(close([0.2, 0.5, 0.3], 2));
});

test("the triangle's regions hold the probability that they name", () => {
  const { heights, size, levels } = dirichletRegions([4, 9, 6]);
  const masses = levels.map(
    (level) => heights.reduce((sum, height) => sum + (height >= level ? Math.exp(height) : 0), 0) / (size - 1) ** 2,
  );
  expect(masses).toEqual(close(REGION_MASSES, 1));
});

test("the triangle can be drawn wherever the dials stand", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const isDrawable = fc.property(between(-4, 4), between(-4, 4), between(0, 4), (location, expansion, tau) => {
    const { heights, levels } = dirichletRegions(ddrmShapes(location, expansion, tau));
    return [...heights, ...levels].every(Number.isFinite);
  });
  fc.assert(isDrawable, { seed: 1, numRuns: 30 });
});

test("before any answer the posterior is the standard normal", () => {
  const { steps, regions } = traitPosterior([]);
  expect(steps).toEqual([{ theta: close([-1.96, 0, 1.96], 2), eta: close([-1.96, 0, 1.96], 2) }]);
  // The squared radius is chi-squared with 2 degrees of freedom, so the level is ln(1 − mass).
  expect(regions.levels).toEqual(
    close(
      REGION_MASSES.map((mass) => Math.log(1 - mass)),
      1,
    ),
  );
});

test("the posterior agrees with quadrature in R on a grid of 0.01", () => {
  const scaling = { alphaLocation: 0.5, alphaExpansion: 0.4 };
  const { steps } = traitPosterior([
    { item: { ...scaling, delta: -0.3, gamma: 0, tau: 1.5 }, range: [50, 80] },
    { item: { ...scaling, delta: 0.7, gamma: -0.3, tau: 1.6 }, range: [0, 15] },
  ]);
  const expected = [-1.6135, -0.8564, -0.1189, -1.7643, -0.3294, 0.9182];
  for (const [k, value] of [...steps[2].theta, ...steps[2].eta].entries()) {
    expect(Math.abs(value - expected[k])).toBeLessThan(0.015);
  }
});

test("raw means correlate where the traits do not, and no answer leaves the scale", () => {
  const crowd = drawCrowd({ alphaLocation: 0.5, alphaExpansion: 0.5, tau: 1.5 }, 7);
  expect(correlation(crowd.extremity, crowd.expansion).r).toBeCloseTo(0, 10);
  expect(correlation(crowd.meanDistance, crowd.meanWidth).high).toBeLessThan(-0.2);
  expect(crowd.meanWidth.every((width, k) => width <= 1 - 2 * crowd.meanDistance[k])).toBe(true);
});
