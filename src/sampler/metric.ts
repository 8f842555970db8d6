// Each block's metric: the likelihood's curvature, learnt in warm-up, plus the prior's precision as it is now.
import { cholesky } from "../stats/cholesky.ts";
import type { Blocks } from "./blocks.ts";

const NUDGE = 1e-5;

export class Metric {
  /** The Cholesky factor for the block last selected. */
  readonly factor: Float64Array;
  /** Lower triangles, packed. */
  private readonly curvature: Float32Array;
  private readonly entries: number;
  private readonly position: Float64Array;
  private readonly gradient: Float64Array;
  private readonly nudged: Float64Array;

  constructor(private readonly blocks: Blocks) {
    const { size, count } = blocks;
    this.entries = (size * (size + 1)) / 2;
    this.curvature = new Float32Array(count * this.entries);
    this.factor = new Float64Array(size * size);
    this.position = new Float64Array(size);
    this.gradient = new Float64Array(size);
    this.nudged = new Float64Array(size);
  }

  select(block: number, prior: Float64Array): void {
    const { factor, curvature } = this;
    const { size } = this.blocks;
    for (let row = 0, at = block * this.entries; row < size; row++) {
      for (let k = row * size; k <= row * size + row; k++) factor[k] = prior[k] + curvature[at++];
    }
    cholesky(size, factor, factor);
  }

  /** Measures the curvature where the block is, from differences of gradients, and mixes it in by `weight`. */
  learn(block: number, prior: Float64Array, weight: number): void {
    const { blocks, curvature, position, gradient, nudged } = this;
    blocks.read(block, position);
    blocks.recall(block, position, gradient);
    for (let row = 0, at = block * this.entries; row < blocks.size; row++) {
      const start = position[row];
      position[row] += NUDGE;
      blocks.logDensity(block, position, nudged);
      position[row] = start;
      for (let column = 0; column <= row; column++, at++) {
        const measured = (gradient[column] - nudged[column]) / NUDGE - prior[row * blocks.size + column];
        if (Number.isFinite(measured)) curvature[at] += weight * (measured - curvature[at]);
      }
    }
    blocks.logDensity(block, position, gradient);
  }
}
