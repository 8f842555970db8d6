import digamma from "@stdlib/math-base-special-digamma";
import trigamma from "@stdlib/math-base-special-trigamma";
import { mean, quantile, variance } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { summarise } from "../../src/analysis/summarise.ts";
import { normalCdf } from "../../src/stats/normal.ts";
import { Random } from "../../src/stats/random.ts";

const drawMany = (count, draw) => Float64Array.from({ length: count }, draw);

test("normal draws follow the normal distribution, far into the tails", () => {
  const random = new Random(7);
  const draws = drawMany(2_000_000, () => random.normal());
  for (const z of [-4, -3.5, -2, -0.5, 0, 0.1, 1, 3, 3.8]) {
    const p = normalCdf(z);
    const share = draws.reduce((count, x) => count + (x < z), 0) / draws.length;
    expect(Math.abs(share - p), `below ${z}`).toBeLessThan(4 * Math.sqrt((p * (1 - p)) / draws.length));
  }
});

test.each([0.01, 0.7, 1, 25])("the logarithm of a gamma draw of shape %s has the right moments", (shape) => {
  const random = new Random(8);
  const draws = drawMany(100_000, () => random.logGamma(shape));
  expect(Math.abs(mean(draws) - digamma(shape))).toBeLessThan(4 * Math.sqrt(trigamma(shape) / draws.length));
  expect(variance(draws) / trigamma(shape)).toBeCloseTo(1, 1);
});

test("each seed and stream has its own sequence, and repeats it", () => {
  const starts = [
    [1, 0],
    [1, 1],
    [0, 1],
    [2, 0],
    [2 ** 32 + 1, 0],
    [1, 0],
  ].map((key) => new Random(...key).uniform());
  expect(new Set(starts).size).toBe(5);
  expect(starts[5]).toBe(starts[0]);
});

test("the quantiles of any numbers are d3's", () => {
  const numbers = fc.float32Array({ noNaN: true, noDefaultInfinity: true, minLength: 1, maxLength: 200 });
  const property = fc.property(numbers, (values) => {
    const summary = summarise(values, 1, values.length, { diagnose: false });
    for (const [column, p] of Object.entries({ "q2.5": 0.025, q25: 0.25, median: 0.5, q75: 0.75, "q97.5": 0.975 })) {
      expect(summary[column][0] - quantile(values, p)).toBeCloseTo(0, 50);
    }
  });
  fc.assert(property, { seed: 1 });
});

test("the highest-density interval of an exponential distribution starts at 0", () => {
  const sorted = drawMany(10_000, (_, k) => -Math.log(1 - k / 10_000));
  const { hdi_low, hdi_high } = summarise(Float32Array.from(sorted), 1, sorted.length);
  expect(hdi_low[0]).toBeCloseTo(0, 10);
  expect(hdi_high[0]).toBeCloseTo(-Math.log(0.05), 6);
});
