// Highest density regions of a distribution in two dimensions, as a grid of heights and the levels that bound them.
import { cumsum, quantile } from "d3-array";
import { logDensityOf, logNormaliser, sampleAnswers } from "./answers.ts";

/** The probability within each region, the largest first. */
export const REGION_MASSES = [0.95, 0.8, 0.5];

export interface Regions {
  /** The logarithm of the density at `[row * size + column]`, on a square grid that includes its edges. */
  heights: Float64Array;
  size: number;
  levels: number[];
}

const TERNARY_SIZE = 81;
const LEVEL_DRAWS = 500;
/** The density can be infinite on the triangle's sides, so the grid stops just short of them. */
const SMALLEST_SHARE = 1e-3;
const LOG_SHARES = Float64Array.from({ length: TERNARY_SIZE }, (_, k) =>
  Math.log(Math.max(SMALLEST_SHARE, k / (TERNARY_SIZE - 1))),
);

/** Columns are the share below the range, and rows the share within it. Levels follow Hyndman (1996). */
export function dirichletRegions(shapes: number[]): Regions {
  const size = TERNARY_SIZE;
  const [below, within, above] = shapes.map((shape) => shape - 1);
  const normaliser = logNormaliser(shapes);
  const heights = new Float64Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const rest = Math.max(0, size - 1 - row - column);
      // Beyond the triangle, its side goes on, so that outlines meet that side cleanly.
      const inside = Math.min(column, size - 1 - row);
      heights[row * size + column] =
        normaliser + below * LOG_SHARES[inside] + within * LOG_SHARES[row] + above * LOG_SHARES[rest];
    }
  }
  const logDensity = logDensityOf(shapes);
  const sampled = Array.from(sampleAnswers(shapes, LEVEL_DRAWS, 0), (shares) =>
    logDensity(shares.map((share) => Math.max(SMALLEST_SHARE, share))),
  );
  return { heights, size, levels: REGION_MASSES.map((mass) => quantile(sampled, 1 - mass) as number) };
}

/** For a grid that holds nearly all of the probability. */
export function gridRegions(heights: Float64Array, size: number): Regions {
  const sorted = heights.slice().sort();
  const top = sorted[sorted.length - 1];

  const cumulative = cumsum(sorted, (height) => Math.exp(height - top));
  const total = cumulative[cumulative.length - 1];
  const levels = REGION_MASSES.map((mass) => sorted[cumulative.findIndex((sum) => sum >= (1 - mass) * total)]);
  return { heights, size, levels };
}
