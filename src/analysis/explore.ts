// One probe of the search for modes: a short chain from a random start, and the height of where it ends.
import { Chain } from "../models/chain.ts";
import type { ModelData } from "../models/observations.ts";
import { logSpreadPrior } from "../models/part.ts";
import { scatterItems, setLoadings, settle } from "../models/start.ts";
import { load, type State } from "../models/state.ts";
import { structuralVariables, writeStructure } from "../models/variables.ts";
import { Random } from "../stats/random.ts";

export interface Probe {
  seed: number;
  stream: number;
  /** The first half is discarded. */
  iterations: number;
  /** The structural variables to start from, and the parts whose loadings are drawn afresh. By default, all is new. */
  from?: { structure: Float64Array; scattered: number[] };
}

export interface Mode {
  /** The means of the structural variables, and their standard deviations. */
  structure: Float64Array;
  spread: Float64Array;
  /** The log-likelihood there with the persons integrated out, plus the log prior, up to a constant. */
  height: number;
}

const LAPLACE_CLIMBS = 4;

function logItemPrior(state: State): number {
  let total = state.logPopulationDensity();
  for (const { columns, layout } of state.parts) {
    for (const { values, population, power } of columns) {
      if (population) continue;
      for (const item of layout.items) {
        total += power === 0 ? -0.5 * values[item] ** 2 : logSpreadPrior(power, values[item]);
      }
    }
  }
  return total;
}

/** Laplace's method for each person; it is exact for times, in which the speeds are linear. */
function heightOf(chain: Chain): number {
  const { state } = chain;
  const { count, size, factor } = state.persons;
  state.evaluate();
  let integrated = 0;
  for (let step = 0; step < LAPLACE_CLIMBS; step++) integrated = chain.personHmc.climb();
  return (
    integrated - 0.5 * count * state.data.heap.kernels.logDeterminant(size, factor.byteOffset) + logItemPrior(state)
  );
}

/** Modes differ in which items of a scale carry its specific trait, so starts give it to few items or to many. */
function scatterLoadings({ state, random }: Chain, parts: number[]): void {
  for (const part of parts.map((index) => state.parts[index])) {
    if (part.layout.dimensions.length < 2) continue;
    const carrying = random.between(0.15, 0.85);
    setLoadings(part, 2, () => (random.uniform() < carrying ? random.between(0.5, 1.2) : 0.02));
  }
}

export function explore(data: ModelData, { seed, stream, iterations, from }: Probe): Mode {
  const chain = new Chain(load(data, 1), new Random(seed, stream));
  const { state } = chain;
  const variables = structuralVariables(data.spec);
  if (from) writeStructure(state, variables, from.structure);
  else scatterItems(chain);
  scatterLoadings(chain, from?.scattered ?? [...state.parts.keys()]);
  settle(chain, 2);

  const structure = new Float64Array(variables.length);
  const squares = new Float64Array(variables.length);
  const kept = iterations / 2;
  for (let iteration = 0; iteration < iterations; iteration++) {
    chain.warmUp();
    if (iteration < kept) continue;
    for (const [k, variable] of variables.entries()) {
      const value = variable.read(state);
      structure[k] += value / kept;
      squares[k] += (value * value) / kept;
    }
  }
  writeStructure(state, variables, structure);
  return {
    structure,
    spread: squares.map((square, k) => Math.sqrt(square - structure[k] ** 2)),
    height: heightOf(chain),
  };
}
