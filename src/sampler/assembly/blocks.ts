// Many small blocks of parameters: their densities and their metrics.
import { Vector } from "../../stats/assembly/vector";
import { cholesky } from "./cholesky";

/** A block on its way, with room to work in. ../hmc.ts lays out the vectors, and leaves room for the rest. */
@unmanaged
export class Point {
  /** Of the metric. */
  factor: Vector;
  position: Vector;
  gradient: Vector;
  /** Whitened by the metric, as the momentum is. */
  force: Vector;
  work: Vector;
  momentum: Vector;
  block: u32;
  trajectories: u32;
  stepsLeft: i32;
  kick: f64;
  drift: f64;
  /** In log density of position and momentum together, once the trajectory has ended. */
  gain: f64;
}

/**
 * ../hmc.ts lays out the fields, in this order. A `Likelihood` has five methods: `place(block, position)` and then
 * `evaluate(block)`; `recall(block, position, gradient)`, which returns the log-likelihood where the block was last
 * evaluated or now stands, and adds to the gradient; `commit(block)`; and `addCurvature(block, matrix, size)`, which
 * adds to the lower triangle whatever it knows that does not depend on the block's own position.
 */
@unmanaged
export class Blocks<Likelihood> {
  likelihood: Likelihood;
  count: u32;
  size: u32;
  /** A bit for each parameter that cannot be negative. */
  walls: u32;
  meanStride: u32;
  values: Vector;
  priorMeans: Vector;
  priorPrecision: Vector;
  /** Per block: the learnt curvature as a packed lower triangle, and the steps that a quarter turn takes. */
  curvatures: Vector;
  fineness: Vector;
  /** The most trajectories that a block takes in one sweep. For each, a normal number per parameter. */
  trajectories: u32;
  normals: Vector;
  /** One per block and trajectory. */
  uniforms: Vector;
  /** As many as the likelihood can hold evaluated and not yet committed. */
  pointCount: u32;
  points: usize;

  @inline
  point(index: u32): Point {
    return load<Point>(this.points + index * 4);
  }

  @inline
  value(block: u32): Vector {
    return this.values.from(block * this.size);
  }

  @inline
  learntCurvature(block: u32): Vector {
    return this.curvatures.from(block * ((this.size * (this.size + 1)) >> 1));
  }

  /** Puts into the point's factor the curvature that is known without learning: the prior's, and some of the rest. */
  @inline
  knownCurvature(point: Point): void {
    point.factor.copy(this.priorPrecision, this.size * this.size);
    this.likelihood.addCurvature(point.block, point.factor, this.size);
  }

  /** Factors the block's metric: the curvature that is known now, plus the rest as learnt in warm-up. */
  @inline
  selectMetric(point: Point): void {
    const size = this.size;
    const factor = point.factor;
    this.knownCurvature(point);
    let curvature = this.learntCurvature(point.block);
    for (let row: u32 = 0; row < size; row++) {
      factor.from(row * size).addScaled(curvature, 1, row + 1);
      curvature = curvature.from(row + 1);
    }
    cholesky(size, factor);
  }

  /** The log density at the point, where the likelihood must know it already. Fills the gradient. */
  recall(point: Point): f64 {
    const size = this.size;
    const position = point.position;
    const gradient = point.gradient;
    const distance = point.work;
    const mean = this.priorMeans.from(point.block * this.meanStride);
    const precision = this.priorPrecision;
    for (let k: u32 = 0; k < size; k++) distance[k] = mean[k] - position[k];
    let total: f64 = 0;
    for (let k: u32 = 0; k < size; k++) {
      const slope = precision.from(k * size).dot(distance, size);
      gradient[k] = slope;
      total -= 0.5 * slope * distance[k];
    }
    return total + this.likelihood.recall(point.block, position, gradient);
  }

  logDensity(point: Point): f64 {
    this.likelihood.place(point.block, point.position);
    this.likelihood.evaluate(point.block);
    return this.recall(point);
  }

  /** Takes the point back to where its block stands. */
  @inline
  reset(point: Point): void {
    point.position.copy(this.value(point.block), this.size);
  }
}
