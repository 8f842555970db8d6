// The response models at given values of their parameters, for charts and simulation.
import { type ColumnLayout, itemVariable, type Layout, type PartLayout } from "./layout.ts";
import { brm } from "./responses/brm.ts";
import { ddrm } from "./responses/ddrm.ts";
import { type Factor, type ResponseModel, SLOT_SIZE } from "./responses/response-model.ts";
import { type ModelSpec, personVariable } from "./spec.ts";

/** Gives the value of a variable by its reported name, such as `delta[item]`. */
export type ValueOf = (variable: string) => number;

function factorsOf(factors: Factor[], parameters: number[]): Float64Array {
  const values = new Float64Array(SLOT_SIZE);
  for (const [k, factor] of factors.entries()) {
    const sum =
      typeof factor === "number"
        ? factor
        : factor.weights.reduce((total, weight, p) => total + weight * parameters[p], 0);
    values[k] = typeof factor !== "number" && factor.exponential ? Math.exp(sum) : sum;
  }
  return values;
}

function products(response: ResponseModel, person: number[], item: number[]): number[] {
  const ofItem = factorsOf(response.item(person.length), item);
  return Array.from(factorsOf(response.person(person.length), person), (factor, k) => factor * ofItem[k]);
}

/** The beta distribution's shapes for agreement and disagreement, where `location` is α (θ − δ). */
export function brmShapes(location: number, tau: number): [number, number] {
  const [agreement, disagreement] = products(brm, [location], [0, tau]);
  return [agreement, disagreement];
}

/** The Dirichlet shapes below, within and above the interval; `expansion` is α (η + γ). */
export function ddrmShapes(location: number, expansion: number, tau: number): [number, number, number] {
  const [below, within, above] = products(ddrm, [location, expansion], [0, 0, tau]);
  return [below, within, above];
}

function alphaOf(layout: Layout, dimension: number, value: ValueOf): number {
  const { alpha } = layout.dimensions[dimension];
  return alpha ? value(alpha.name) : 1;
}

/** An item parameter as the response models take it: δ and γ times α, and the logarithm of σ. */
export function toWorking(column: ColumnLayout, reported: number, alpha: ArrayLike<number>): number {
  if (column.kind === "spread") return Math.log(reported);
  return column.kind === "population" && column.opposes ? reported * alpha[column.opposes.dimension] : reported;
}

export function toReported(column: ColumnLayout, working: number, alpha: ArrayLike<number>): number {
  if (column.kind === "spread") return Math.exp(working);
  return column.kind === "population" && column.opposes ? working / alpha[column.opposes.dimension] : working;
}

export function itemFactors(
  layout: Layout,
  part: PartLayout,
  item: ModelSpec["items"][number],
  value: ValueOf,
): Float64Array {
  const alpha = layout.dimensions.map((_, dimension) => alphaOf(layout, dimension, value));
  const parameters = part.columns.map((column) => toWorking(column, value(itemVariable(column.family, item)), alpha));
  return factorsOf(part.response.item(part.dimensions.length), parameters);
}

export function personFactors(layout: Layout, part: PartLayout, participant: string, value: ValueOf): Float64Array {
  const traits = part.dimensions.map(
    (dimension) => alphaOf(layout, dimension, value) * value(personVariable(layout.dimensions[dimension], participant)),
  );
  return factorsOf(part.response.person(traits.length), traits);
}
