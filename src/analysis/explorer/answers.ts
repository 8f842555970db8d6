// The answers that a slider model expects at given shapes: samples, means and the density.
import gammaln from "@stdlib/math-base-special-gammaln";
import { drawShares } from "../../models/responses/shares.ts";
import { Random } from "../../stats/random.ts";
import { blankTable } from "../../study/response-table.ts";

const NO_TABLE = blankTable([], [], 0);

/** Each answer has its own random numbers, so that it moves with the shapes where it would otherwise be redrawn. */
export function drawOneAnswer(shapes: number[], seed: number, answer: number): number[] {
  const shares = new Float64Array(shapes);
  drawShares(shares, shares.length, NO_TABLE, 0, new Random(seed, answer));
  return shapes.map((_, k) => shares[k]);
}

/** The shares into which each answer cuts the scale: two for a point, three for a range. */
export function sampleAnswers(shapes: number[], count: number, seed: number): number[][] {
  return Array.from({ length: count }, (_, answer) => drawOneAnswer(shapes, seed, answer));
}

export function expectedShares(shapes: number[]): number[] {
  const total = shapes.reduce((a, b) => a + b);
  return shapes.map((shape) => shape / total);
}

/** Of the Dirichlet distribution; with two shapes, that is the beta distribution. */
export function logNormaliser(shapes: number[]): number {
  return shapes.reduce((sum, shape) => sum - gammaln(shape), gammaln(shapes.reduce((a, b) => a + b)));
}

export function logDensityOf(shapes: number[]): (shares: number[]) => number {
  const normaliser = logNormaliser(shapes);
  return (shares) => shares.reduce((sum, share, k) => sum + (shapes[k] - 1) * Math.log(share), normaliser);
}
