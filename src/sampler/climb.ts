// Newton's method on every block, to bring a chain from anywhere to where warm-up can begin.
import type { BlockHmc } from "./hmc.ts";
import { logDeterminant } from "./memory.ts";

const LONGEST_STEP = 2;
const HALVINGS = 12;
/** A parameter that heads for a wall keeps this share of its distance. */
const WALL_MARGIN = 0.2;

/**
 * Renews each block's metric and takes one step uphill. Returns Laplace's approximation to the sum of the blocks'
 * log integrals, up to a constant; it holds once the blocks have reached their modes.
 */
export function climb(hmc: BlockHmc): number {
  const { blocks, address, factor, position, gradient } = hmc;
  const { kernels } = hmc.memory;
  const { size, values, walls } = blocks;
  const step = new Float64Array(size);
  let total = 0;
  blocks.begin();
  for (let block = 0, start = 0; block < blocks.count; block++, start += size) {
    const before = hmc.learnBlock(block, 1);
    kernels.selectMetric(address, block);
    kernels.solveLower(size, factor.byteOffset, gradient.byteOffset, gradient.byteOffset);
    kernels.solveUpper(size, factor.byteOffset, gradient.byteOffset);
    let length = 1;
    for (let k = 0; k < size; k++) {
      step[k] = gradient[k];
      length = Math.min(length, LONGEST_STEP / Math.abs(step[k]));
    }

    let after = Number.NaN;
    for (let halving = 0; halving <= HALVINGS && !(after >= before - 1e-9); halving++, length /= 2) {
      for (let k = 0; k < size; k++) position[k] = values[start + k] + (halving < HALVINGS ? length * step[k] : 0);
      for (const k of walls) position[k] = Math.max(position[k], WALL_MARGIN * values[start + k]);
      after = kernels.logDensity(address, block);
    }
    kernels.commit(address, block);
    total += after - 0.5 * logDeterminant(size, factor);
  }
  blocks.end();
  return total;
}
