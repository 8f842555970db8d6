// Hamiltonian Monte Carlo on each of many small blocks, with its own metric, step size and accept step.
//
// The leapfrog kicks by tan(h/2) and drifts by sin h. For a normal density whose precision is the metric, that
// is an exact rotation by h, so a nearly normal block crosses its whole distribution in a single step. Since each
// block is accepted on its own, steps do not shrink as the number of blocks grows.
import { cholesky, solveLower, solveUpper } from "./cholesky";
import { Vector } from "./vector";

const TARGET_ACCEPTANCE = 0.85;
const MAX_STEPS = 24;
const MIN_FINENESS = 0.7;
const MAX_FINENESS: f64 = 400;
const MAX_BOUNCES = 16;
/** The loss of energy that counts as a divergence, as in Stan. */
const DIVERGENCE: f64 = 1000;
/** Now and then a trajectory takes finer steps, which frees a block from a tail that is too steep for coarse ones. */
const FINE_SHARE = 0.03;
const FINE_FACTOR: f64 = 3;

/**
 * ../hmc.ts lays out the fields, in this order. A `Likelihood` has four methods: `evaluate(block, position)`;
 * `recall(block, position, gradient)`, which returns the log-likelihood where the block was last evaluated or
 * now stands, and adds to the gradient; `commit(block)`; and `addCurvature(block, matrix, size)`, which adds to
 * the lower triangle whatever it knows that does not depend on the block's own position.
 */
@unmanaged
export class Hmc<Likelihood> {
  likelihood: Likelihood;
  count: u32;
  size: u32;
  /** A bit for each parameter that cannot be negative. */
  walls: u32;
  /** The most that a block takes in one sweep. */
  trajectories: u32;
  meanStride: u32;
  values: Vector;
  priorMeans: Vector;
  priorPrecision: Vector;
  /** Per block: the learnt curvature as a packed lower triangle, and the steps that a quarter turn takes. */
  curvature: Vector;
  fineness: Vector;
  /** Per block and trajectory: two uniform numbers, then a normal one for each parameter. */
  noise: Vector;
  factor: Vector;
  position: Vector;
  gradient: Vector;
  /** Whitened by the metric, as the momentum is. */
  force: Vector;
  work: Vector;

  /** Puts into `factor` the curvature that is known without learning: the prior's, and some of the likelihood's. */
  knownCurvature(block: u32): void {
    this.factor.copy(this.priorPrecision, this.size * this.size);
    this.likelihood.addCurvature(block, this.factor, this.size);
  }

  /** Factors the block's metric: the curvature that is known now, plus the rest as learnt in warm-up. */
  selectMetric(block: u32): void {
    const size = this.size;
    const factor = this.factor;
    this.knownCurvature(block);
    let curvature = this.curvature.from(block * ((size * (size + 1)) >> 1));
    for (let row: u32 = 0; row < size; row++) {
      factor.from(row * size).addScaled(curvature, 1, row + 1);
      curvature = curvature.from(row + 1);
    }
    cholesky(size, factor);
  }

  /** The log density at `position`, where the likelihood must know it already. Fills `gradient`. */
  recall(block: u32): f64 {
    const size = this.size;
    const position = this.position;
    const gradient = this.gradient;
    const distance = this.work;
    const mean = this.priorMeans.from(block * this.meanStride);
    const precision = this.priorPrecision;
    for (let k: u32 = 0; k < size; k++) distance[k] = mean[k] - position[k];
    let total: f64 = 0;
    for (let k: u32 = 0; k < size; k++) {
      const slope = precision.from(k * size).dot(distance, size);
      gradient[k] = slope;
      total -= 0.5 * slope * distance[k];
    }
    return total + this.likelihood.recall(block, position, gradient);
  }

  logDensity(block: u32): f64 {
    this.likelihood.evaluate(block, this.position);
    return this.recall(block);
  }

  /** Moves the block to `position`, where it was evaluated last. */
  commit(block: u32): void {
    this.values.from(block * this.size).copy(this.position, this.size);
    this.likelihood.commit(block);
  }

  /** Moves every block, and returns the number of divergences. */
  sweep(quarterTurns: f64, adaptation: f64): u32 {
    const size = this.size;
    let divergences: u32 = 0;
    for (let block: u32 = 0; block < this.count; block++) {
      const start = this.values.from(block * size);
      this.selectMetric(block);
      this.position.copy(start, size);
      // A block that needs fine steps is far from normal, as at a wall, and one trajectory does not mix it.
      const trajectories = min(this.trajectories, max<u32>(1, u32(this.fineness[block])));
      for (let trajectory: u32 = 0; trajectory < trajectories; trajectory++) {
        const noise = this.noise.from((block * this.trajectories + trajectory) * (size + 2));
        const gain = this.trajectory(block, quarterTurns, noise[0], noise.from(2));
        const diverged = !(gain > -DIVERGENCE);
        if (!diverged && (gain >= 0 || noise[1] < Math.exp(gain))) {
          start.copy(this.position, size);
        } else {
          this.position.copy(start, size);
          this.likelihood.evaluate(block, this.position);
        }
        divergences += u32(diverged);
        if (adaptation > 0) this.tune(block, diverged ? 0 : Math.exp(min(0, gain)), adaptation);
      }
      this.likelihood.commit(block);
    }
    return divergences;
  }

  tune(block: u32, acceptance: f64, rate: f64): void {
    const tuned = this.fineness[block] * Math.exp(rate * (TARGET_ACCEPTANCE - acceptance));
    this.fineness[block] = min(MAX_FINENESS, max(MIN_FINENESS, tuned));
  }

  /** Returns the gain in log density of position and momentum together. */
  trajectory(block: u32, quarterTurns: f64, jitter: f64, momentum: Vector): f64 {
    const size = this.size;
    const force = this.force;
    let wanted = max(Math.ceil(quarterTurns - 0.35), Math.floor(quarterTurns * this.fineness[block] + jitter));
    if (jitter < FINE_SHARE) wanted *= FINE_FACTOR;
    const half = (quarterTurns * Math.PI) / (4 * wanted);
    // Padé's approximation to the tangent will do: any kick gives a rotation with this drift.
    const kick = (half * (15 - half * half)) / (15 - 6 * half * half);
    const drift = (2 * kick) / (1 + kick * kick);

    const before = this.recall(block) - 0.5 * momentum.dot(momentum, size);
    solveLower(size, this.factor, this.gradient, force);
    let logDensity: f64 = 0;
    for (let steps = min(i32(wanted), MAX_STEPS); steps > 0; steps--) {
      momentum.addScaled(force, kick, size);
      logDensity = this.advance(momentum, drift) ? this.logDensity(block) : f64.NaN;
      if (!(logDensity > f64.NEGATIVE_INFINITY)) return f64.NaN;
      solveLower(size, this.factor, this.gradient, force);
      momentum.addScaled(force, kick, size);
    }
    return logDensity - 0.5 * momentum.dot(momentum, size) - before;
  }

  /** Drifts, bouncing off the walls (Neal, 2011, section 5.1). Returns false if the bounces do not end. */
  advance(momentum: Vector, duration: f64): bool {
    const size = this.size;
    const position = this.position;
    const velocity = this.work;
    let left = duration;
    for (let bounce = 0; bounce < MAX_BOUNCES; bounce++) {
      velocity.copy(momentum, size);
      solveUpper(size, this.factor, velocity);
      let time = left;
      let wall = -1;
      for (let rest = this.walls; rest !== 0; rest &= rest - 1) {
        const k = ctz(rest);
        if (position[k] + time * velocity[k] >= 0) continue;
        time = -position[k] / velocity[k];
        wall = k;
      }
      position.addScaled(velocity, time, size);
      if (wall < 0) return true;
      position[wall] = 0;
      left -= time;
      const normal = this.work;
      normal.makeUnit(wall, size);
      solveLower(size, this.factor, normal, normal);
      momentum.addScaled(normal, (-2 * momentum.dot(normal, size)) / normal.dot(normal, size), size);
    }
    return false;
  }
}
