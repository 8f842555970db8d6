// True parameter values for simulations, under the names that a fit reports.
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { type ColumnLayout, itemVariable, type Layout } from "../models/layout.ts";
import { layoutOf } from "../models/models.ts";
import { type Dimension, type ModelSpec, personVariable } from "../models/spec.ts";
import type { Random } from "../stats/random.ts";

export type Truth = Map<string, number>;

/** The Cholesky factor of the persons' correlations, unless these are impossible together. */
export function correlationFactor(layout: Layout, truth: Truth): Matrix | undefined {
  const matrix = Matrix.eye(layout.dimensions.length);
  for (const { name, first, second } of layout.correlations) {
    matrix.set(first, second, truth.get(name) ?? 0).set(second, first, truth.get(name) ?? 0);
  }
  const decomposition = new CholeskyDecomposition(matrix);
  return decomposition.isPositiveDefinite() ? decomposition.lowerTriangularMatrix : undefined;
}

/** Adds each participant's traits, drawn with the correlations that `truth` holds. */
export function drawPersons(spec: ModelSpec, participants: string[], truth: Truth, random: Random): void {
  const layout = layoutOf(spec);
  const factor = correlationFactor(layout, truth);
  if (!factor) throw new Error("The correlations do not form a positive definite matrix.");
  for (const participant of participants) {
    const z = layout.dimensions.map(() => random.normal());
    for (const [k, dimension] of layout.dimensions.entries()) {
      const trait = z.reduce((sum, value, l) => sum + factor.get(k, l) * value, 0);
      truth.set(personVariable(dimension, participant), trait);
    }
  }
}

/** Each value is the share of variance that two traits have from common causes, so any set is consistent. */
function typicalCorrelation(a: Dimension, b: Dimension): number {
  if (a.role === "location" && b.role === "location") return a.scale === b.scale ? 0.85 : 0.15;
  if (a.role === b.role) return 0.5;
  return a.role === "ability" ? -0.3 : 0;
}

function typicalItemValue(column: ColumnLayout, isAbility: boolean, random: Random): number {
  switch (column.family) {
    case "delta":
      return random.normal();
    case "gamma":
      return 0.4 * random.normal() - 0.3;
    case "tau":
      return random.between(0.6, 1.8);
    case "d":
      return random.normal();
    case "beta":
      return (isAbility ? 3.5 : 1.7) + 0.35 * random.normal();
    case "sigma":
      return random.between(0.35, 0.7);
    default:
      return column.family.startsWith("slope") ? random.between(0.15, 0.55) : random.between(0.5, 1.6);
  }
}

/** Values like those of real studies, for demonstrations and benchmarks. Hyperparameters are left out. */
export function drawTruth(spec: ModelSpec, participants: string[], random: Random): Truth {
  const { dimensions, correlations, parts } = layoutOf(spec);
  const truth: Truth = new Map();
  for (const { alpha } of dimensions) if (alpha) truth.set(alpha.name, random.between(0.35, 0.5));
  for (const { name, first, second } of correlations) {
    truth.set(name, typicalCorrelation(dimensions[first], dimensions[second]));
  }
  for (const { items, columns } of parts) {
    for (const item of items.map((index) => spec.items[index])) {
      for (const column of columns) {
        truth.set(itemVariable(column.family, item), typicalItemValue(column, item.kind === "accuracy", random));
      }
    }
  }
  drawPersons(spec, participants, truth, random);
  return truth;
}
