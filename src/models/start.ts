// Where a chain begins.
import type { Chain } from "./chain.ts";
import type { Part } from "./part.ts";
import { type Variable, writeStructure } from "./variables.ts";

const ITEM_CLIMBS = 4;
const PERSON_CLIMBS = 3;
const APPROACHES = 5;

/** Sets a column of loadings to `size()` times the natural scale of the item's predictor. */
export function setLoadings(part: Part, column: number, size: () => number): void {
  const spread = part.columns.find((each) => each.layout.kind === "spread");
  for (const item of part.layout.items) {
    part.columns[column].values[item] = size() * (spread ? Math.min(1, 0.6 * Math.exp(spread.values[item])) : 1);
  }
}

/** Fits the items as if everyone were average, under random hyperparameters, and gives them random loadings. */
export function scatterItems({ state, samplers, random }: Chain): void {
  const { persons } = state;
  persons.traits.fill(0);
  for (const [k, { alpha }] of state.data.layout.dimensions.entries())
    if (alpha) persons.alpha[k] = random.between(0.25, 0.8);
  for (const pair of state.data.layout.correlations) persons.setCorrelation(pair, 0);
  persons.renewPrecision();
  for (const population of state.populations) {
    population.mean = population.layout.positive ? random.between(0.5, 1.5) : random.between(-0.5, 0.5);
    population.sd = random.between(0.5, 1.5);
    population.correlate(0);
    population.values.fill(population.mean);
  }
  state.evaluate();
  for (const hmc of samplers.slice(1)) for (let step = 0; step < ITEM_CLIMBS; step++) hmc.climb();
  for (const part of state.parts) {
    for (const [column, { layout }] of part.columns.entries()) {
      if (layout.kind === "loading") setLoadings(part, column, () => random.between(0.2, 1.2));
    }
  }
}

/** Brings the persons to the items as they stand, and then everything to the posterior. */
export function settle(chain: Chain, approaches: number): void {
  chain.state.evaluate();
  for (let step = 0; step < PERSON_CLIMBS; step++) chain.personHmc.climb();
  for (let step = 0; step < approaches; step++) chain.approach();
}

export function startCold(chain: Chain): void {
  scatterItems(chain);
  settle(chain, APPROACHES);
}

export function startFrom(chain: Chain, variables: Variable[], structure: Float64Array): void {
  writeStructure(chain.state, variables, structure);
  settle(chain, 1);
}
