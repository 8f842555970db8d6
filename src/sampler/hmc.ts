// Block-wise Hamiltonian Monte Carlo: the memory, random numbers and metric for the loop in assembly/hmc.ts.
import type { Random } from "../stats/random.ts";
import type { Memory } from "./memory.ts";

/** Many small blocks of parameters with normal priors, independent of each other given the rest of the model. */
export interface Blocks {
  readonly count: number;
  /** Parameters per block. */
  readonly size: number;
  /** Those of a block's parameters that cannot be negative. */
  readonly walls: number[];
  /** The address of the likelihood, and arrays in the same memory. The means are one block's, or every block's. */
  readonly likelihood: number;
  readonly values: Float64Array;
  readonly priorMeans: Float64Array;
  readonly priorPrecision: Float64Array;
  /** Around each pass, in which every block is committed once. */
  begin(): void;
  end(): void;
}

const NUDGE = 1e-5;
const WALL_TRAJECTORIES = 3;

/** The memory that a sampler takes, in doubles. */
export function doublesOfSampler(count: number, size: number): number {
  return count * (1 + WALL_TRAJECTORIES * (size + 2) + (size * (size + 1)) / 2) + size * (size + 4) + 100;
}

export class BlockHmc {
  divergences = 0;
  readonly address: number;
  /** The kernels' workspace. */
  readonly factor: Float64Array;
  readonly position: Float64Array;
  readonly gradient: Float64Array;
  private readonly curvature: Float64Array;
  private readonly noise: Float64Array;
  private readonly unnudged: Float64Array;

  constructor(
    readonly blocks: Blocks,
    readonly memory: Memory,
    private readonly random: Random,
  ) {
    const { count, size, walls, likelihood, values, priorMeans, priorPrecision } = blocks;
    const trajectories = walls.length > 0 ? WALL_TRAJECTORIES : 1;
    const vector = (): Float64Array => memory.doubles(size);
    this.curvature = memory.doubles((count * size * (size + 1)) / 2);
    this.noise = memory.doubles(count * trajectories * (size + 2));
    this.factor = memory.doubles(size * size);
    this.position = vector();
    this.gradient = vector();
    this.unnudged = new Float64Array(size);
    const wallBits = walls.reduce((bits, k) => bits | (1 << k), 0);
    this.address = memory.struct(
      ...[
        likelihood,
        count,
        size,
        wallBits,
        trajectories,
        priorMeans.length > size ? size : 0,
        values,
        priorMeans,
        priorPrecision,
      ],
      ...[this.curvature, memory.doubles(count).fill(1), this.noise],
      ...[this.factor, this.position, this.gradient, vector(), vector()],
    );
  }

  /**
   * Moves every block. One quarter turn gives a nearly independent draw; towards two, a block crosses to the
   * far side of its distribution (over-relaxation). An `adaptation` above 0 tunes the steps, for warm-up only.
   */
  sweep(quarterTurns: number, adaptation = 0): void {
    const { blocks, noise, random } = this;
    const { size } = blocks;
    for (let at = 0; at < noise.length; ) {
      noise[at++] = random.uniform();
      noise[at++] = random.uniform();
      for (let k = 0; k < size; k++) noise[at++] = random.normal();
    }
    blocks.begin();
    this.divergences += this.memory.kernels.sweep(this.address, quarterTurns, adaptation);
    blocks.end();
  }

  /** Mixes the present curvature of every block into its metric. For warm-up only. */
  learnMetric(weight: number): void {
    const { blocks } = this;
    blocks.begin();
    for (let block = 0; block < blocks.count; block++) {
      this.learnBlock(block, weight);
      this.memory.kernels.commit(this.address, block);
    }
    blocks.end();
  }

  /** For each parameter, the likelihood's curvature in the metric, averaged over the blocks. */
  meanCurvatures(): Float64Array {
    const { count, size, priorPrecision } = this.blocks;
    const means = new Float64Array(size);
    for (let block = 0, at = -1; block < count; block++) {
      this.memory.kernels.knownCurvature(this.address, block);
      for (let k = 0; k < size; k++) {
        at += k + 1;
        means[k] += (this.curvature[at] + this.factor[k * (size + 1)] - priorPrecision[k * (size + 1)]) / count;
      }
    }
    return means;
  }

  /** Takes the curvature from differences of gradients. Ends with the block evaluated where it stands. */
  learnBlock(block: number, weight: number): number {
    const { address, curvature, factor, position, gradient, unnudged } = this;
    const { kernels } = this.memory;
    const { size, values } = this.blocks;
    for (let k = 0; k < size; k++) position[k] = values[block * size + k];
    kernels.knownCurvature(address, block);
    kernels.recall(address, block);
    for (let k = 0; k < size; k++) unnudged[k] = gradient[k];
    for (let row = 0, at = (block * size * (size + 1)) / 2; row < size; row++) {
      position[row] += NUDGE;
      kernels.logDensity(address, block);
      position[row] = values[block * size + row];
      for (let column = 0; column <= row; column++, at++) {
        const measured = (unnudged[column] - gradient[column]) / NUDGE - factor[row * size + column];
        if (Number.isFinite(measured)) curvature[at] += weight * (measured - curvature[at]);
      }
    }
    return kernels.logDensity(address, block);
  }
}
