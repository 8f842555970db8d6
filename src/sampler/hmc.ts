// Hamiltonian Monte Carlo on each of many small blocks, with its own metric, step size and accept step.
//
// The leapfrog kicks by tan(h/2) and drifts by sin h. For a normal density whose precision is the metric, that
// is an exact rotation by h, so a nearly normal block crosses its whole distribution in a single step. Since each
// block is accepted on its own, steps do not shrink as the number of blocks grows.
import { solveLower, solveUpper } from "../stats/cholesky.ts";
import type { Random } from "../stats/random.ts";
import type { Blocks } from "./blocks.ts";
import { Metric } from "./metric.ts";

const TARGET_ACCEPTANCE = 0.85;
const MAX_STEPS = 24;
const MAX_FINENESS = 400;
const MAX_BOUNCES = 16;
/** The loss of energy that counts as a divergence, as in Stan. */
const DIVERGENCE = 1000;
/** Now and then a trajectory takes finer steps, which frees a block from a tail that is too steep for coarse ones. */
const FINE_SHARE = 0.04;
const FINE_FACTOR = 4;

export class BlockHmc {
  readonly metric: Metric;
  divergences = 0;
  /** Per block, the steps that a quarter turn takes. */
  private readonly fineness: Float32Array;
  private readonly position: Float64Array;
  private readonly gradient: Float64Array;
  /** Momentum and force are whitened by the metric. */
  private readonly momentum: Float64Array;
  private readonly force: Float64Array;
  private readonly work: Float64Array;
  private step = 0;
  private kick = 0;
  private acceptance = 0;

  constructor(
    readonly blocks: Blocks,
    private readonly random: Random,
  ) {
    this.metric = new Metric(blocks);
    this.fineness = new Float32Array(blocks.count).fill(1);
    this.position = new Float64Array(blocks.size);
    this.gradient = new Float64Array(blocks.size);
    this.momentum = new Float64Array(blocks.size);
    this.force = new Float64Array(blocks.size);
    this.work = new Float64Array(blocks.size);
  }

  /**
   * Moves every block once. One quarter turn gives a nearly independent draw; towards two, a block crosses to the
   * far side of its distribution (over-relaxation). An `adaptation` above 0 tunes the steps, for warm-up only.
   */
  sweep(quarterTurns: number, adaptation = 0): void {
    const { blocks, fineness } = this;
    const prior = blocks.begin();
    for (let block = 0; block < blocks.count; block++) {
      this.metric.select(block, prior);
      this.transition(block, quarterTurns);
      if (adaptation > 0) {
        const tuned = fineness[block] * Math.exp(adaptation * (TARGET_ACCEPTANCE - this.acceptance));
        fineness[block] = Math.min(MAX_FINENESS, Math.max(0.9, tuned));
      }
    }
  }

  /** Mixes the present curvature of every block into its metric. For warm-up only. */
  learnMetric(weight: number): void {
    const { blocks, position } = this;
    const prior = blocks.begin();
    for (let block = 0; block < blocks.count; block++) {
      this.metric.learn(block, prior, weight);
      blocks.read(block, position);
      blocks.commit(block, position);
    }
  }

  private transition(block: number, quarterTurns: number): void {
    const { blocks, position, gradient, momentum, force, random } = this;
    const { size } = blocks;
    const { factor } = this.metric;
    const refinement = random.uniform() < FINE_SHARE ? FINE_FACTOR : 1;
    const wanted =
      Math.max(Math.ceil(quarterTurns - 0.25), Math.floor(quarterTurns * this.fineness[block] + random.uniform())) *
      refinement;
    const step = (quarterTurns * Math.PI) / 2 / wanted;
    if (step !== this.step) {
      this.step = step;
      this.kick = Math.tan(step / 2);
    }
    const { kick } = this;
    const drift = (2 * kick) / (1 + kick * kick);

    blocks.read(block, position);
    let gain = -blocks.recall(block, position, gradient);
    solveLower(size, factor, gradient, force);
    for (let k = 0; k < size; k++) {
      momentum[k] = random.normal();
      gain += 0.5 * momentum[k] * momentum[k];
    }

    let logDensity = 0;
    for (let steps = Math.min(wanted, MAX_STEPS); steps > 0 && Number.isFinite(logDensity); steps--) {
      for (let k = 0; k < size; k++) momentum[k] += kick * force[k];
      logDensity = this.advance(drift) ? blocks.logDensity(block, position, gradient) : Number.NaN;
      solveLower(size, factor, gradient, force);
      for (let k = 0; k < size; k++) momentum[k] += kick * force[k];
    }
    gain += logDensity;
    for (let k = 0; k < size; k++) gain -= 0.5 * momentum[k] * momentum[k];

    if (gain > -DIVERGENCE) {
      this.acceptance = gain >= 0 ? 1 : Math.exp(gain);
    } else {
      this.acceptance = 0;
      this.divergences++;
    }
    if (random.uniform() > this.acceptance) {
      blocks.read(block, position);
      blocks.logDensity(block, position, gradient);
    }
    blocks.commit(block, position);
  }

  /** Drifts, bouncing off the walls (Neal, 2011, section 5.1). Returns false if the bounces do not end. */
  private advance(duration: number): boolean {
    const { position, momentum, work: velocity } = this;
    const { size, walls } = this.blocks;
    let left = duration;
    for (let bounce = 0; bounce < MAX_BOUNCES; bounce++) {
      solveUpper(size, this.metric.factor, momentum, velocity);
      let time = left;
      let wall = -1;
      for (let w = 0; w < walls.length; w++) {
        const k = walls[w];
        if (position[k] + time * velocity[k] < 0) {
          time = -position[k] / velocity[k];
          wall = k;
        }
      }
      for (let k = 0; k < size; k++) position[k] += time * velocity[k];
      if (wall < 0) return true;
      position[wall] = 0;
      left -= time;
      this.reflect(wall);
    }
    return false;
  }

  private reflect(wall: number): void {
    const { momentum, work: normal } = this;
    const { size } = this.blocks;
    for (let k = 0; k < size; k++) normal[k] = k === wall ? 1 : 0;
    solveLower(size, this.metric.factor, normal, normal);
    let along = 0;
    let length = 0;
    for (let k = 0; k < size; k++) {
      along += momentum[k] * normal[k];
      length += normal[k] * normal[k];
    }
    for (let k = 0; k < size; k++) momentum[k] -= (2 * along * normal[k]) / length;
  }
}
