// Ways into a fit's estimates: by variable, by person, and by the dimensions that belong together.
import { mean, variance } from "d3-array";
import type { ValueOf } from "../../models/formulas.ts";
import type { Dimension } from "../../models/spec.ts";
import type { Fit, Scores, Summary } from "../fit-result.ts";

export interface Posterior {
  /** One column of the summary, by the variable's name. NaN for a name that the fit lacks. */
  of(column: keyof Summary): ValueOf;
  /** One of the fit's joint draws. */
  draw(index: number): ValueOf;
}

export function posteriorOf({ variables, summary, sample }: Fit): Posterior {
  const positions = new Map(variables.map((name, at) => [name, at]));
  const at = (name: string): number => positions.get(name) ?? -1;
  return {
    of: (column) => (name) => summary[column][at(name)] ?? Number.NaN,
    draw: (index) => (name) => sample.values[at(name) * sample.count + index] ?? Number.NaN,
  };
}

export function scoresOf({ participants, dimensions, summary, structuralCount }: Fit): Scores {
  const { rhat: _rhat, ess_bulk: _bulk, ess_tail: _tail, ...estimates } = summary;
  const columns = Object.entries(estimates).map(([name, values]) => [name, values.slice(structuralCount)]);
  return { participants, dimensions, summary: Object.fromEntries(columns) };
}

/** One value for each participant. */
export function personValues(scores: Scores, dimension: number, column: keyof Scores["summary"]): Float64Array {
  const count = scores.participants.length;
  return scores.summary[column].subarray(dimension * count, (dimension + 1) * count);
}

/** Empirical reliability: the variance of the estimates, over that variance plus the mean squared error. */
export function reliability(scores: Scores, dimension: number): number {
  const between = variance(personValues(scores, dimension, "mean")) ?? Number.NaN;
  return between / (between + (mean(personValues(scores, dimension, "sd"), (sd) => sd * sd) ?? Number.NaN));
}

export interface DimensionGroup {
  /** Null for the only scale, or for the general dimensions. */
  scale: string | null;
  /** Indexes. The first two make the natural pair: location and expansion, or ability and speed. */
  dimensions: number[];
}

const FAMILY_ORDER = ["theta_ddrm", "eta", "theta_brm", "ability_general", "ability", "speed_general", "speed"];

/** The dimensions of each scale. A speed that all scales share goes with each of them. */
export function dimensionGroups(dimensions: Dimension[]): DimensionGroup[] {
  const rank = (index: number): number => FAMILY_ORDER.indexOf(dimensions[index].family);
  const ofScale = (scale: string | null): number[] =>
    [...dimensions.keys()].filter((index) => dimensions[index].scale === scale).sort((a, b) => rank(a) - rank(b));
  const scales = new Set(dimensions.filter(({ role }) => role !== "speed").map(({ scale }) => scale));
  const shared = scales.has(null) ? [] : ofScale(null);
  return [...scales].map((scale) => ({ scale, dimensions: [...ofScale(scale), ...shared] }));
}
