// Moves that change a hyperparameter together with the parameters below it, keeping their standardised values.
import type { Move } from "../sampler/interweave.ts";
import { normalCdf, normalQuantile } from "../stats/normal.ts";
import type { FirstAnswers } from "./first-answers.ts";
import type { CorrelationLayout } from "./layout.ts";
import type { Persons } from "./persons.ts";
import type { Population } from "./population.ts";
import type { State } from "./state.ts";

/** So small that a move with this centred spread always runs. */
const PINNED_SPREAD = 0.05;

/** Each item keeps its quantile. */
function movePopulation(population: Population, mean: number, sd: number): number {
  const { values, layout } = population;
  const cut = layout.positive ? normalCdf(mean / sd) / normalCdf(population.mean / population.sd) : 1;
  const gain = population.logHyperprior(mean, sd) - population.logHyperprior() + layout.items.length * Math.log(cut);
  if (!Number.isFinite(gain)) return Number.NEGATIVE_INFINITY;
  for (const item of layout.items) {
    const z = population.standardised(item);
    values[item] = mean + sd * (cut === 1 ? z : -normalQuantile(cut * normalCdf(-z)));
  }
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

/** Steps on asinh(sd / unit), which is like the logarithm except that it does not crawl near 0. */
function moveSpread(population: Population, unit: number, step: number): number {
  const { mean, sd } = population;
  const moved = unit * Math.sinh(Math.asinh(sd / unit) + step);
  if (moved <= 0) return Number.NEGATIVE_INFINITY;
  return movePopulation(population, mean, moved) + Math.log(Math.hypot(1, unit / moved) / Math.hypot(1, unit / sd));
}

/** `error` is about the standard error that the answers leave of one item's value. */
function populationMoves(state: State, population: Population, error: number): Move[] {
  const likelihood = state.likelihoodWhere((part) => part.layout.columns.includes(population.layout));
  const spread = 1 / Math.sqrt(population.layout.items.length);
  const move = (centredSpread: number, apply: Move["apply"]): Move => ({ centredSpread, likelihood, apply });
  const moves = [
    move(spread, (step) => movePopulation(population, population.mean + step * population.sd, population.sd)),
    move(spread / Math.SQRT2, (step) => moveSpread(population, error, step)),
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

function moveHyperparameters(population: Population, shift: number, logGrowth: number): number {
  const before = population.logHyperprior();
  population.mean += shift;
  population.sd *= Math.exp(logGrowth);
  return population.logHyperprior() - before;
}

/** Each hyperparameter of the part, and τ as a whole, with the items' positions following. */
function firstAnswerMoves(state: State, items: FirstAnswers): Move[] {
  const { precisions, part } = items;
  const likelihood = state.likelihoodWhere((each) => each === part);
  const scale = (step: number, sd: number): number =>
    movePopulation(precisions, precisions.mean * Math.exp(step), sd) + step;
  const changes: Move["apply"][] = [
    (step) => scale(step, precisions.sd),
    (step) => scale(step, precisions.sd * Math.exp(step)),
    (step) => moveSpread(precisions, 1, step),
  ];
  for (const { population } of part.columns) {
    if (!population || population === precisions) continue;
    changes.push((step) => moveHyperparameters(population, step, 0));
    changes.push((step) => moveHyperparameters(population, 0, step));
  }
  return changes.map((change) => ({ centredSpread: PINNED_SPREAD, likelihood, apply: items.following(change) }));
}

export function itemMoves(
  state: State,
  firstAnswers: FirstAnswers[],
  errorOf: (population: Population) => number,
): Move[] {
  const isFirst = (population: Population): boolean =>
    firstAnswers.some(({ part }) => part.layout.columns.includes(population.layout));
  return [
    ...state.populations
      .filter((each) => !isFirst(each))
      .flatMap((each) => populationMoves(state, each, errorOf(each))),
    ...firstAnswers.flatMap((items) => firstAnswerMoves(state, items)),
  ];
}
