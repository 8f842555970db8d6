// What the sampler needs to know of a model.

/**
 * Many small blocks of parameters that are independent of each other given the rest of the model, and whose
 * priors are normal with one precision matrix, or nearly so.
 */
export interface Blocks {
  readonly count: number;
  /** Parameters per block. */
  readonly size: number;
  /** Those of a block's parameters that cannot be negative. */
  readonly walls: number[];
  /** Starts a pass in which every block is committed once, and returns the prior's precision matrix. */
  begin(): Float64Array;
  read(block: number, position: Float64Array): void;
  /** The conditional log density at `position`, up to a constant. Fills `gradient`. */
  logDensity(block: number, position: Float64Array, gradient: Float64Array): number;
  /** The same at the block's present position, where the model may know it without reading the data. */
  recall(block: number, position: Float64Array, gradient: Float64Array): number;
  /** Moves the block to `position`, at which its density was evaluated last. */
  commit(block: number, position: Float64Array): void;
}
