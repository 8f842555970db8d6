import digamma from "@stdlib/math-base-special-digamma";
import gammaln from "@stdlib/math-base-special-gammaln";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { logLikelihoods } from "../../src/analysis/cross-validate.ts";
import { simulate } from "../../src/analysis/simulate.ts";
import { itemMoves, traitMoves } from "../../src/models/non-centred.ts";
import { observe } from "../../src/models/observations.ts";
import { logSpreadPrior } from "../../src/models/part.ts";
import { load, State } from "../../src/models/state.ts";
import { DESIGNS, smallChain } from "./designs.ts";
import { logLikelihood, rowDensities } from "./plain-density.ts";

const forSeeds = (check) => fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 3 });

/** The normal prior that the blocks declare, and the prior of an item's σ. */
function blockPrior(blocks, block, x) {
  const { size, priorMeans, priorPrecision, columns } = blocks;
  const distance = x.map((value, k) => value - priorMeans[(priorMeans.length > size ? block * size : 0) + k]);
  const quadratic = priorPrecision.reduce(
    (sum, p, at) => sum + p * distance[at % size] * distance[Math.floor(at / size)],
    0,
  );
  const power = columns?.at(-1).power;
  return -0.5 * quadratic + (power ? logSpreadPrior(power, x.at(-1)) : 0);
}

describe.each(DESIGNS)("%j", (design) => {
  test("every answer's log density is that of the formulas", () => {
    forSeeds((seed) => {
      const { table, spec, data, state, values } = smallChain(design, seed);
      const draw = Float32Array.from(values().values());
      const rounded = new Map([...values().keys()].map((name, k) => [name, draw[k]]));
      for (const [p, densities] of logLikelihoods(data, [draw]).entries()) {
        const { part } = state.parts[p].layout.response;
        for (const [k, row] of data.parts[p].row.entries()) {
          expect(densities[k]).toBeCloseTo(rowDensities(table, row, spec, rounded)[part], 5);
        }
      }
    });
  });

  test("each block's density and gradient change as the formulas do", () => {
    forSeeds((seed) => {
      const { table, spec, chain, state, values } = smallChain(design, seed);
      for (const hmc of chain.samplers) {
        const { blocks, address } = hmc;
        const { position, gradient } = hmc.point;
        const block = seed % blocks.count;
        state.evaluate();
        blocks.begin();
        const start = blocks.values.slice(block * blocks.size, (block + 1) * blocks.size);
        const plain = (x) => {
          blocks.values.set(x, block * blocks.size);
          blocks.end();
          return logLikelihood(table, spec, values()) + blockPrior(blocks, block, x);
        };
        const kernel = (x) => {
          position.set(x);
          return hmc.memory.kernels.logDensity(address, block);
        };
        const moved = start.map((value, k) => value + 0.1 * (k + 1));
        expect(kernel(moved) - kernel(start)).toBeCloseTo(plain(moved) - plain(start), 8);
        for (let k = 0; k < blocks.size; k++) {
          const slope = (plain(start.with(k, start[k] + 1e-5)) - plain(start.with(k, start[k] - 1e-5))) / 2e-5;
          expect(gradient[k]).toBeCloseTo(slope, 4);
        }
        plain(start);
      }
    });
  });

  test("the sums that an iteration hands on are those of a fresh pass", () => {
    forSeeds((seed) => {
      const { chain, state } = smallChain(design, seed);
      const recalled = () => {
        const { point, address, memory, blocks } = chain.personHmc;
        const { position, gradient } = point;
        return Array.from({ length: blocks.count }, (_, person) => {
          position.set(blocks.values.subarray(person * blocks.size, (person + 1) * blocks.size));
          return [memory.kernels.recall(address, person), ...gradient];
        }).flat();
      };
      for (let iteration = 0; iteration < 5; iteration++) {
        chain.iterate();
        const handedOn = recalled();
        state.evaluate();
        for (const [k, fresh] of recalled().entries()) expect(handedOn[k]).toBeCloseTo(fresh, 7);
      }
    });
  });

  test("the opposite step undoes a non-centred move and its gain", () => {
    forSeeds((seed) => {
      const { chain, state, values } = smallChain(design, seed);
      const before = values();
      for (const move of [...itemMoves(state, chain.firstAnswers, () => 0.3), ...traitMoves(state)]) {
        const gain = move.apply(0.2);
        if (gain > Number.NEGATIVE_INFINITY) expect(gain + move.apply(-0.2)).toBeCloseTo(0, 7);
        for (const [name, value] of values()) expect(value, name).toBeCloseTo(before.get(name), 7);
      }
    });
  });
});

test("the kernels' ln Γ and digamma hold over the whole range of shapes", () => {
  const { table, spec } = simulate({ model: "brm", persons: 1, items: 1, seed: 1 });
  const { data } = observe(spec, table);
  const state = new State(load(data, 1));
  const [{ columns, byItem }] = state.parts;
  const [logX, logRest] = data.parts[0].data;
  const property = fc.property(
    fc.double({ min: -20, max: 20, noNaN: true }),
    fc.double({ min: -5, max: 5, noNaN: true }),
    (tau, delta) => {
      columns[0].values[0] = delta;
      columns[1].values[0] = tau;
      state.evaluate();
      const [a, b] = [Math.exp(tau - delta), Math.exp(tau + delta)];
      const size = 1 + Math.abs(gammaln(a + b)) + a + b;
      const density = gammaln(a + b) - gammaln(a) - gammaln(b) + a * logX + b * logRest;
      expect(Math.abs(byItem.sums[0] - density) / size).toBeLessThan(1e-12);
      expect(Math.abs(byItem.sums[1] - a * (digamma(a + b) - digamma(a) + logX)) / size).toBeLessThan(1e-9);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
