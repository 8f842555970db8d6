// How a model is put together from person dimensions, response models and item priors. Sampling, scoring,
// simulation and the Stan export all read this one description.
import type { Distribution } from "../stats/distributions.ts";
import type { Hyperpriors } from "./priors.ts";
import type { ResponseModel } from "./responses/response-model.ts";
import { type Dimension, dimensionName, type ModelSpec } from "./spec.ts";

export interface DimensionLayout extends Dimension {
  /** The slider models' scaling parameter. The sampler works with α times the trait. */
  alpha?: { name: string; prior: Distribution };
}

export interface CorrelationLayout {
  name: string;
  first: number;
  second: number;
}

/** A parameter that is normal across items, with a mean and a standard deviation that are estimated. */
export interface PopulationLayout {
  kind: "population";
  family: string;
  /** Indexes into the spec's items. */
  items: number[];
  meanName: string;
  sdName: string;
  hyperpriors: Hyperpriors;
  /** Truncated below at 0, as τ is. */
  positive?: boolean;
  /** Set for δ (sign 1) and γ (sign −1): they are scaled by this dimension's α, and offset a shift in it. */
  opposes?: { dimension: number; sign: number };
}

/** A half-normal weight of a person dimension. `sign` is the direction in which the trait moves the predictor. */
export interface LoadingLayout {
  kind: "loading";
  family: string;
  dimension: number;
  sign: number;
}

/** The residual standard deviation of log times; `halfNormal` says what has that prior. */
export interface SpreadLayout {
  kind: "spread";
  family: "sigma";
  halfNormal: "sigma" | "1/sigma";
}

export type ColumnLayout = PopulationLayout | LoadingLayout | SpreadLayout;

/** One response model applied to the items of one scale. */
export interface PartLayout {
  response: ResponseModel;
  items: number[];
  dimensions: number[];
  /** An item's parameters, in the order in which the response model reads them. */
  columns: ColumnLayout[];
}

export interface Layout {
  dimensions: DimensionLayout[];
  /** The free correlations; all others are 0. */
  correlations: CorrelationLayout[];
  parts: PartLayout[];
  populations: PopulationLayout[];
  /** Two populations over the same items that are bivariate normal. */
  itemCorrelation?: { name: string; between: [PopulationLayout, PopulationLayout] };
}

export function scalesOf(spec: Pick<ModelSpec, "items">): string[] {
  return [...new Set(spec.items.map((item) => item.scale))];
}

export function itemsWhere(spec: ModelSpec, test: (item: ModelSpec["items"][number]) => boolean): number[] {
  return spec.items.flatMap((item, index) => (test(item) ? [index] : []));
}

export function allCorrelations(dimensions: Dimension[]): CorrelationLayout[] {
  const names = dimensions.map(dimensionName);
  return names.flatMap((_, second) =>
    names.slice(0, second).map((name, first) => ({ name: `cor[${name},${names[second]}]`, first, second })),
  );
}

/** `index` tells apart the populations of one family, as in `mu_delta[ddrm]`. */
export function population(family: string, items: number[], hyperpriors: Hyperpriors, index = ""): PopulationLayout {
  const [meanName, sdName] = [`mu_${family}${index}`, `sigma_${family}${index}`];
  return { kind: "population", family, items, hyperpriors, meanName, sdName };
}

export function populationsOf(parts: PartLayout[]): PopulationLayout[] {
  return [...new Set(parts.flatMap((part) => part.columns.filter((column) => column.kind === "population")))];
}

export function itemVariable(family: string, item: { id: string }): string {
  return `${family}[${item.id}]`;
}
