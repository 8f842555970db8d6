import digamma from "@stdlib/math-base-special-digamma";
import trigamma from "@stdlib/math-base-special-trigamma";
import { mean, variance } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { highestDensityInterval } from "../../src/stats/intervals.ts";
import { normalCdf } from "../../src/stats/normal.ts";
import { Random } from "../../src/stats/random.ts";
import { Sorter } from "../../src/stats/ranks.ts";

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

test("the radix sort orders any numbers and remembers their places", () => {
  const numbers = fc.float32Array({ noNaN: true, minLength: 1, maxLength: 200 });
  const property = fc.property(numbers, (values) => {
    const sorter = new Sorter(values.length);
    sorter.sort(values);
    expect(sorter.sorted).toEqual(values.slice().sort());
    expect(Float32Array.from(sorter.order, (index) => values[index])).toEqual(sorter.sorted);
  });
  fc.assert(property, { seed: 1 });
});

test("the highest-density interval of an exponential distribution starts at 0", () => {
  const sorted = drawMany(10_000, (_, k) => -Math.log(1 - k / 10_000));
  const [low, high] = highestDensityInterval(sorted, 0.95);
  expect(low).toBeCloseTo(0, 10);
  expect(high).toBeCloseTo(-Math.log(0.05), 6);
});
