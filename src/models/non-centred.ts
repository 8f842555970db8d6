// Moves that change a hyperparameter together with the parameters below it, keeping their standardised values.
import type { Move } from "../sampler/interweave.ts";
import type { CorrelationLayout } from "./layout.ts";
import type { Persons } from "./persons.ts";
import type { Population } from "./population.ts";
import { residualMoves } from "./residual-moves.ts";
import type { State } from "./state.ts";

function movePopulation(population: Population, mean: number, sd: number): number {
  const { values, layout } = population;
  const gain = population.logHyperprior(mean, sd) - population.logHyperprior();
  const moved = (item: number): number => mean + sd * population.standardised(item);
  if (!Number.isFinite(gain) || (layout.positive && layout.items.some((item) => moved(item) < 0))) {
    return Number.NEGATIVE_INFINITY;
  }
  for (const item of layout.items) values[item] = moved(item);
  population.mean = mean;
  population.sd = sd;
  return gain;
}

function moveItemCorrelation(population: Population, step: number): number {
  const { values, partner, mean, sd, rho: before } = population;
  const after = Math.tanh(Math.atanh(before) + step);
  const growth = Math.sqrt((1 - after * after) / (1 - before * before));
  for (const item of population.layout.items) {
    const z = partner.standardised(item);
    values[item] = mean + sd * (after * z + growth * (population.standardised(item) - before * z));
  }
  population.correlate(after);
  return 2 * Math.log(growth);
}

function populationMoves(state: State, population: Population): Move[] {
  const likelihood = state.likelihoodWhere((part) => part.layout.columns.includes(population.layout));
  const spread = 1 / Math.sqrt(population.layout.items.length);
  const move = (centredSpread: number, apply: Move["apply"]): Move => ({ centredSpread, likelihood, apply });
  const moves = [
    move(spread, (step) => movePopulation(population, population.mean + step * population.sd, population.sd)),
    move(spread / Math.SQRT2, (step) => movePopulation(population, population.mean, population.sd * Math.exp(step))),
  ];
  if (population.partner !== population) moves.push(move(spread, (step) => moveItemCorrelation(population, step)));
  return moves;
}

function moveAlpha(state: State, dimension: number, step: number): number {
  const { persons } = state;
  const before = persons.alpha[dimension];
  persons.alpha[dimension] *= Math.exp(step);
  persons.mix(dimension, dimension, Math.expm1(step));
  persons.renewPrecision();
  return state.logAlphaPrior(dimension, persons.alpha[dimension]) - state.logAlphaPrior(dimension, before);
}

/** Steps on the logit of the correlation's room; `follower` keeps its residual given the other traits. */
function moveCorrelation(persons: Persons, pair: CorrelationLayout, follower: number, step: number): number {
  const { size, traits, precision } = persons;
  const row = follower * size;
  const [low, high] = persons.roomFor(pair);
  const change = low + (high - low) / (1 - (high / low) * Math.exp(-step));
  const before = precision.slice(row, row + size);
  persons.setCorrelation(pair, persons.correlationOf(pair) + change);
  persons.renewPrecision();

  const own = precision[row + follower];
  const growth = Math.sqrt(own / before[follower]);
  const weights = before.map((weight, k) => (growth * weight - (k === follower ? 0 : precision[row + k])) / own);
  for (let at = 0; at < traits.length; at += size) {
    let trait = 0;
    for (let k = 0; k < size; k++) trait += weights[k] * traits[at + k];
    traits[at + follower] = trait;
  }
  return Math.log(((change - low) * (high - change)) / (-low * high));
}

/** One α or one correlation at a time. */
export function traitMoves(state: State): Move[] {
  const { persons } = state;
  const { dimensions, correlations } = state.data.layout;
  const spread = 1 / Math.sqrt(persons.count);
  const move = (dimension: number, centredSpread: number, apply: Move["apply"]): Move => ({
    centredSpread,
    likelihood: state.likelihoodWhere((part) => part.layout.dimensions.includes(dimension)),
    apply,
  });
  const alphas = dimensions.flatMap(({ alpha }, k) =>
    alpha ? [move(k, spread / Math.SQRT2, (step) => moveAlpha(state, k, step))] : [],
  );
  const pairs = correlations.flatMap((pair) =>
    [pair.first, pair.second].map((k) => move(k, 2 * spread, (step) => moveCorrelation(persons, pair, k, step))),
  );
  return [...alphas, ...pairs];
}

export function itemMoves(state: State): Move[] {
  return [...state.populations.flatMap((each) => populationMoves(state, each)), ...residualMoves(state)];
}
