// What the sampler needs of the WebAssembly instance that holds its inner loops, in assembly/.
import type { Allocator } from "../stats/allocator.ts";

/** Blocks, vectors and matrices are passed by address. */
export interface SamplerKernels {
  sweep(blocks: number, quarterTurns: number, adaptation: number, jitter: number): number;
  learnMetric(blocks: number, weight: number): void;
  climb(blocks: number): number;
  meanCurvatures(blocks: number, means: number): void;
  /** At the position of the first point, whose gradient they fill; `recall` reads no answer. */
  logDensity(blocks: number, block: number): number;
  recall(blocks: number, block: number): number;
  logDeterminant(size: number, factor: number): number;
  cholesky(size: number, matrix: number): void;
  solveLower(size: number, factor: number, vector: number, solution: number): void;
  solveUpper(size: number, factor: number, vector: number): void;
  invert(size: number, factor: number, inverse: number): void;
}

export interface Memory extends Allocator {
  readonly kernels: SamplerKernels;
}
