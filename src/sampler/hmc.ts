// Block-wise Hamiltonian Monte Carlo: the memory and the random numbers for the loops in assembly/.
import type { Random } from "../stats/random.ts";
import type { Memory } from "./memory.ts";

/** Many small blocks of parameters with normal priors, independent of each other given the rest of the model. */
export interface Blocks {
  readonly count: number;
  /** Parameters per block. */
  readonly size: number;
  /** Those of a block's parameters that cannot be negative. */
  readonly walls: number[];
  /** How many blocks in a row the likelihood can hold evaluated and not yet committed. */
  readonly atOnce: number;
  /** The address of the likelihood, and arrays in the same memory. The means are one block's, or every block's. */
  readonly likelihood: number;
  readonly values: Float64Array;
  readonly priorMeans: Float64Array;
  readonly priorPrecision: Float64Array;
  /** Around each pass, in which every block is committed once. */
  begin(): void;
  end(): void;
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const WALL_TRAJECTORIES = 3;

/** An upper bound on the memory that a sampler takes, in doubles. */
export function doublesOfSampler(count: number, size: number, atOnce: number): number {
  return count * (1 + WALL_TRAJECTORIES * (size + 1) + (size * (size + 1)) / 2) + atOnce * (size * (size + 4) + 100);
}

export class BlockHmc {
  divergences = 0;
  /** Evenly spread rather than random, so that no block waits long for the finer steps that free it from a tail. */
  private jitter = 0;
  readonly address: number;
  private readonly fineness: Float64Array;
  private readonly normals: Float64Array;
  private readonly uniforms: Float64Array;
  private readonly curvatures: Float64Array;
  /** Where the kernels work on one block alone. */
  readonly point: { position: Float64Array; gradient: Float64Array; address: number };

  constructor(
    readonly blocks: Blocks,
    readonly memory: Memory,
    private readonly random: Random,
  ) {
    const { count, size, walls, atOnce, likelihood, values, priorMeans, priorPrecision } = blocks;
    const trajectories = walls.length > 0 ? WALL_TRAJECTORIES : 1;
    const vector = (): Float64Array => memory.doubles(size);
    const points = Array.from({ length: atOnce }, () => {
      const [factor, position, gradient] = [memory.doubles(size * size), vector(), vector()];
      const address = memory.struct(factor, position, gradient, vector(), vector());
      return { position, gradient, address };
    });
    this.point = points[0];
    this.fineness = memory.doubles(count).fill(1);
    this.normals = memory.doubles(count * trajectories * size);
    this.uniforms = memory.doubles(count * trajectories);
    this.curvatures = vector();
    const wallBits = walls.reduce((bits, k) => bits | (1 << k), 0);
    this.address = memory.struct(
      ...[likelihood, count, size, wallBits, priorMeans.length > size ? size : 0, values, priorMeans, priorPrecision],
      ...[memory.doubles((count * size * (size + 1)) / 2), this.fineness, trajectories, this.normals, this.uniforms],
      ...[atOnce, memory.struct(...points.map(({ address }) => address))],
    );
  }

  /**
   * Moves every block. One quarter turn gives a nearly independent draw; towards two, a block crosses to the
   * far side of its distribution (over-relaxation). An `adaptation` above 0 tunes the steps, for warm-up only.
   */
  sweep(quarterTurns: number, adaptation = 0): void {
    const { blocks, random } = this;
    random.fillNormal(this.normals);
    random.fillUniform(this.uniforms);
    this.jitter = (this.jitter + GOLDEN_RATIO) % 1;
    blocks.begin();
    this.divergences += this.memory.kernels.sweep(this.address, quarterTurns, adaptation, this.jitter);
    blocks.end();
  }

  /** Leaves a block to some other update. */
  hold(block: number): void {
    this.fineness[block] = 0;
  }

  /** Mixes the present curvature of every block into its metric. For warm-up only. */
  learnMetric(weight: number): void {
    this.blocks.begin();
    this.memory.kernels.learnMetric(this.address, weight);
    this.blocks.end();
  }

  /**
   * Renews each block's metric and takes one step uphill. Returns Laplace's approximation to the sum of the blocks'
   * log integrals, up to a constant; it holds once the blocks have reached their modes.
   */
  climb(): number {
    this.blocks.begin();
    const total = this.memory.kernels.climb(this.address);
    this.blocks.end();
    return total;
  }

  /** For each parameter, the likelihood's curvature in the metric, averaged over the blocks. */
  meanCurvatures(): Float64Array {
    this.memory.kernels.meanCurvatures(this.address, this.curvatures.byteOffset);
    return this.curvatures;
  }
}
