// What the sampler needs of the WebAssembly instance that holds its inner loops, in assembly/.

/** Takes the address of an `Hmc` and the number of a block. */
type OnBlock<Result> = (hmc: number, block: number) => Result;

/** Vectors and matrices are passed by address. */
export interface SamplerKernels {
  sweep(hmc: number, quarterTurns: number, adaptation: number): number;
  knownCurvature: OnBlock<void>;
  selectMetric: OnBlock<void>;
  logDensity: OnBlock<number>;
  recall: OnBlock<number>;
  commit: OnBlock<void>;
  cholesky(size: number, matrix: number): void;
  solveLower(size: number, factor: number, vector: number, solution: number): void;
  solveUpper(size: number, factor: number, vector: number): void;
  invert(size: number, factor: number, inverse: number): void;
}

export interface Memory {
  readonly kernels: SamplerKernels;
  doubles(length: number): Float64Array;
  /** Writes the fields of an unmanaged class, arrays by their address, and returns its address. */
  struct(...fields: (number | ArrayBufferView)[]): number;
}

/** Of the matrix whose Cholesky factor this is. */
export function logDeterminant(size: number, factor: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < size; k++) sum -= 2 * Math.log(factor[k * size + k]);
  return sum;
}
