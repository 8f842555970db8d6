// Moves along the directions in which the likelihood is flat. Persons and items change together, the priors alone
// decide how far, and no answer is read (Liu and Sabatti, 2000).
import { slice } from "../sampler/slice.ts";
import type { Random } from "../stats/random.ts";
import type { Part } from "./part.ts";
import type { Persons } from "./persons.ts";
import type { State } from "./state.ts";

/** The first is a fresh draw; the second still moves when the items' priors refuse that, as with few persons. */
const SHIFT_ANGLES = [Math.PI / 2, 0.4];

/** Offsets a shift in the traits in δ, γ and the intercepts, and in the means of their populations. */
function offsetItems(state: State, shift: Float64Array, direction: number): void {
  for (const { columns, layout } of state.parts) {
    for (const column of columns) {
      const isLoading = column.layout.kind === "loading";
      const link = column.layout.kind === "loading" ? column.layout : column.population?.layout.opposes;
      const population = isLoading ? columns[0].population : column.population;
      if (!link || !population) continue;
      const amount = direction * link.sign * shift[link.dimension];
      for (const item of layout.items) {
        const offset = isLoading ? -amount * column.values[item] : amount;
        population.values[item] += offset;
        population.mean += offset / population.layout.items.length;
      }
    }
  }
}

/** Adds a constant to each trait. The persons' prior proposes their new means, and the items' prior decides. */
export function shiftTraits(state: State, random: Random): void {
  const { persons } = state;
  const { size, count, alpha, factor } = persons;
  const total = new Float64Array(size);
  const shift = new Float64Array(size);
  const noise = new Float64Array(size);
  let density = state.logPopulationDensity();
  for (const angle of SHIFT_ANGLES) {
    for (let k = 0; k < size; k++) {
      noise[k] = random.normal();
      let fresh = noise[k] / factor[k * size + k];
      for (let l = 0; l < k; l++) fresh += factor[k * size + l] * noise[l];
      const mean = persons.sums[k] / count + total[k];
      shift[k] = (Math.cos(angle) - 1) * mean + (Math.sin(angle) * alpha[k] * fresh) / Math.sqrt(count);
    }
    offsetItems(state, shift, 1);
    const proposed = state.logPopulationDensity();
    if (Math.log(random.uniform()) < proposed - density) {
      density = proposed;
      for (let k = 0; k < size; k++) total[k] += shift[k];
    } else {
      offsetItems(state, shift, -1);
    }
  }
  persons.shift(total);
}

function sumOfProducts({ columns, layout }: Part, first: number, second: number): number {
  let sum = 0;
  for (const item of layout.items) sum += columns[first].values[item] * columns[second].values[item];
  return sum;
}

/** The columns that hold the loadings on one dimension. */
export type Loadings = { part: Part; column: number }[];

export function loadingsOn(state: State, dimension: number): Loadings {
  return state.parts
    .map((part) => ({
      part,
      column: part.layout.columns.findIndex((each) => each.kind === "loading" && each.dimension === dimension),
    }))
    .filter(({ column }) => column >= 0);
}

export function sumOfSquares(loadings: Loadings): number {
  return loadings.reduce((sum, { part, column }) => sum + sumOfProducts(part, column, column), 0);
}

/** Multiplies a trait by `growth`, and divides its loadings by it. */
export function rescaleLoadings(persons: Persons, dimension: number, loadings: Loadings, growth: number): void {
  persons.mix(dimension, dimension, growth - 1);
  for (const { part, column } of loadings) part.mixLoadings(column, column, 1 / growth - 1);
}

/** Draws the share of the predictors' scale that is the trait's, and not its loadings'. */
export function stretchTrait({ persons }: State, dimension: number, loadings: Loadings, random: Random): void {
  const squares = sumOfSquares(loadings);
  const excess = loadings.reduce((rest, { part }) => rest - part.count, persons.count);
  const gain = persons.mixingGain(dimension, dimension);
  const density = (log: number): number => {
    const growth = Math.exp(log);
    return gain(growth - 1) + excess * log - squares / (2 * growth * growth);
  };
  rescaleLoadings(persons, dimension, loadings, Math.exp(slice(density, 0, 2 / Math.sqrt(persons.count), random)));
}

/** In a bi-factor part, adds some of the general trait to the specific one, at the cost of the general loadings. */
export function shearTraits({ persons }: State, part: Part, random: Random): void {
  const [general, specific] = part.layout.dimensions;
  const gain = persons.mixingGain(specific, general);
  const [cross, squares] = [sumOfProducts(part, 1, 2), sumOfProducts(part, 2, 2)];
  let limit = Number.POSITIVE_INFINITY;
  for (const item of part.layout.items) {
    limit = Math.min(limit, part.columns[1].values[item] / part.columns[2].values[item]);
  }
  const density = (amount: number): number =>
    amount < limit ? gain(amount) + amount * (cross - 0.5 * amount * squares) : Number.NEGATIVE_INFINITY;
  const amount = slice(density, 0, 3 / Math.sqrt(persons.count), random);
  persons.mix(specific, general, amount);
  part.mixLoadings(1, 2, -amount);
}
