import { mean, variance } from "d3-array";
import { expect, test } from "vitest";
import { Heap } from "../../src/models/kernels/heap.ts";
import { likelihoodOf } from "../../src/models/kernels/side.ts";
import { BlockHmc } from "../../src/sampler/hmc.ts";
import { slice, sliceWithin } from "../../src/sampler/slice.ts";
import { normalCdf } from "../../src/stats/normal.ts";
import { Random } from "../../src/stats/random.ts";

const BLOCKS = 20_000;

/** Many independent chains on a bivariate normal with unit variances and a wall at 0 for the first parameter. */
function sampleBlocks(centre, rho, quarterTurns) {
  const heap = new Heap(2 ** 23);
  const filled = (values) => Object.assign(heap.doubles(values.length), values);
  const blocks = {
    count: BLOCKS,
    size: 2,
    walls: [0],
    atOnce: 8,
    likelihood: likelihoodOf(heap, []),
    values: heap.doubles(2 * BLOCKS).fill(0.5),
    priorMeans: filled([centre, 0]),
    priorPrecision: filled([1, -rho, -rho, 1].map((entry) => entry / (1 - rho * rho))),
    begin() {},
    end() {},
  };
  const hmc = new BlockHmc(blocks, heap, new Random(3));
  for (let sweep = 0; sweep < 35; sweep++) hmc.sweep(quarterTurns, sweep < 12 ? 0.5 : 0);
  return [0, 1].map((k) => blocks.values.filter((_, at) => at % 2 === k));
}

test.each([
  [3, 0.8, 1.1],
  [0, -0.6, 1.6],
  [-2.5, 0.5, 1.1],
])("HMC has the closed-form moments of a normal at %s cut off at 0, with correlation %s", (centre, rho, turns) => {
  const [cut, free] = sampleBlocks(centre, rho, turns);
  const hazard = Math.exp(-0.5 * centre ** 2) / Math.sqrt(2 * Math.PI) / normalCdf(centre);
  const cutVariance = 1 - hazard * (hazard + centre);
  expect(Math.abs(mean(cut) - centre - hazard)).toBeLessThan(4 * Math.sqrt(cutVariance / BLOCKS));
  expect(Math.abs(mean(free) - rho * hazard)).toBeLessThan(4 / Math.sqrt(BLOCKS));
  expect(Math.abs(variance(cut) / cutVariance - 1)).toBeLessThan(0.07);
  expect(Math.abs(variance(free) / (1 - rho * rho * (1 - cutVariance)) - 1)).toBeLessThan(0.04);
});

test("slice sampling has the moments of a gamma and of a beta distribution", () => {
  const random = new Random(4);
  const run = (step) => {
    let x = 0.5;
    return Float64Array.from({ length: 100_000 }, () => {
      x = step(x);
      return x;
    });
  };
  const gamma = run((x) => slice((y) => 2 * Math.log(y) - y, x, 1, random));
  const beta = run((x) => sliceWithin((y) => Math.log(y) + 4 * Math.log(1 - y), x, 0, 1, random));
  expect(mean(gamma)).toBeCloseTo(3, 1);
  expect(variance(gamma) / 3).toBeCloseTo(1, 1);
  expect(mean(beta)).toBeCloseTo(2 / 7, 2);
  expect(variance(beta)).toBeCloseTo(10 / (49 * 8), 3);
});
