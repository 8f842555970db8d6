// Newton's method on every block, to bring a chain from anywhere to where warm-up can begin.
import { logDeterminant, solveLower, solveUpper } from "../stats/cholesky.ts";
import type { BlockHmc } from "./hmc.ts";

const LONGEST_STEP = 2;
const HALVINGS = 12;
/** A parameter that heads for a wall keeps this share of its distance. */
const WALL_MARGIN = 0.2;

/**
 * Renews each block's metric and takes one step uphill. Returns Laplace's approximation to the sum of the blocks'
 * log integrals, up to a constant; it holds once the blocks have reached their modes.
 */
export function climb({ blocks, metric }: BlockHmc): number {
  const { size } = blocks;
  const [start, position, gradient, step] = Array.from({ length: 4 }, () => new Float64Array(size));
  const prior = blocks.begin();
  let total = 0;
  for (let block = 0; block < blocks.count; block++) {
    metric.learn(block, prior, 1);
    metric.select(block, prior);
    blocks.read(block, start);
    const before = blocks.recall(block, start, gradient);
    solveLower(size, metric.factor, gradient, step);
    solveUpper(size, metric.factor, step, step);
    let length = 1;
    for (let k = 0; k < size; k++) length = Math.min(length, LONGEST_STEP / Math.abs(step[k]));

    let after = Number.NaN;
    for (let halving = 0; halving <= HALVINGS && !(after >= before - 1e-9); halving++, length /= 2) {
      for (let k = 0; k < size; k++) position[k] = halving < HALVINGS ? start[k] + length * step[k] : start[k];
      for (const k of blocks.walls) position[k] = Math.max(position[k], WALL_MARGIN * start[k]);
      after = blocks.logDensity(block, position, gradient);
    }
    blocks.commit(block, position);
    total += after - 0.5 * logDeterminant(size, metric.factor);
  }
  return total;
}
