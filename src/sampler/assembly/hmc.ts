// Hamiltonian Monte Carlo on each of many small blocks, with its own metric, step size and accept step.
//
// The leapfrog kicks by tan(h/2) and drifts by sin h. For a normal density whose precision is the metric, that
// is an exact rotation by h, so a nearly normal block crosses its whole distribution in a single step. Since each
// block is accepted on its own, steps do not shrink as the number of blocks grows.
//
// Several blocks go through each stage together. One alone is a long chain of steps that wait for each other.
import { Blocks, Point } from "./blocks";
import { solveLower, solveUpper } from "./cholesky";

const TARGET_ACCEPTANCE = 0.9;
const MAX_STEPS = 24;
const MIN_FINENESS = 0.9;
const MAX_FINENESS: f64 = 400;
const MAX_BOUNCES = 16;
/** The loss of energy that counts as a divergence, as in Stan. */
const DIVERGENCE: f64 = 1000;
/** Now and then a trajectory takes finer steps, which frees a block from a tail that is too far from normal for coarse ones. */
const FINE_SHARE = 0.15;
const FINEST_SHARE = 0.02;

/** A block that needs fine steps is far from normal, as at a wall, and one trajectory does not mix it. */
function trajectoriesOf<L>(blocks: Blocks<L>, block: u32): u32 {
  const fineness = blocks.fineness[block];
  return fineness < 2 ? u32(fineness > 0) : min(blocks.trajectories, u32(fineness));
}

function launch<L>(blocks: Blocks<L>, point: Point, trajectory: u32, quarterTurns: f64, jitter: f64): void {
  const size = blocks.size;
  let wanted = Math.floor(quarterTurns * blocks.fineness[point.block] + jitter);
  if (wanted < quarterTurns - 0.35) wanted = Math.ceil(quarterTurns - 0.35);
  if (jitter < FINE_SHARE) wanted *= jitter < FINEST_SHARE ? 5 : 2;
  point.stepsLeft = min(i32(wanted), MAX_STEPS);
  const half = (quarterTurns * Math.PI) / (4 * wanted);
  // Padé's approximation to the tangent will do: any kick gives a rotation with this drift.
  point.kick = (half * (15 - half * half)) / (15 - 6 * half * half);
  point.drift = (2 * point.kick) / (1 + point.kick * point.kick);

  point.momentum = blocks.normals.from((point.block * blocks.trajectories + trajectory) * size);
  point.gain = 0.5 * point.momentum.dot(point.momentum, size) - blocks.recall(point);
  solveLower(size, point.factor, point.gradient, point.force);
}

/** Kicks and drifts, bouncing off the walls (Neal, 2011, section 5.1). Returns false if the bounces do not end. */
function advance(point: Point, size: u32, walls: u32): bool {
  const position = point.position;
  const momentum = point.momentum;
  const velocity = point.work;
  momentum.addScaled(point.force, point.kick, size);
  let left = point.drift;
  for (let bounce = 0; bounce < MAX_BOUNCES; bounce++) {
    velocity.copy(momentum, size);
    solveUpper(size, point.factor, velocity);
    let time = left;
    let wall = -1;
    for (let rest = walls; rest !== 0; rest &= rest - 1) {
      const k = ctz(rest);
      if (position[k] + time * velocity[k] >= 0) continue;
      time = -position[k] / velocity[k];
      wall = k;
    }
    position.addScaled(velocity, time, size);
    if (wall < 0) return true;
    position[wall] = 0;
    left -= time;
    const normal = point.work;
    normal.makeUnit(wall, size);
    solveLower(size, point.factor, normal, normal);
    momentum.addScaled(normal, (-2 * momentum.dot(normal, size)) / normal.dot(normal, size), size);
  }
  return false;
}

/** Ends a step, once the point is evaluated. */
function land<L>(blocks: Blocks<L>, point: Point): void {
  const size = blocks.size;
  const logDensity = blocks.recall(point);
  solveLower(size, point.factor, point.gradient, point.force);
  point.momentum.addScaled(point.force, point.kick, size);
  point.stepsLeft = logDensity > f64.NEGATIVE_INFINITY ? point.stepsLeft - 1 : 0;
  if (point.stepsLeft === 0) point.gain += logDensity - 0.5 * point.momentum.dot(point.momentum, size);
}

/** One step of each point that has any left. Returns whether any still has. */
function step<L>(blocks: Blocks<L>, points: u32): bool {
  for (let k: u32 = 0; k < points; k++) {
    const point = blocks.point(k);
    if (point.stepsLeft > 0 && !advance(point, blocks.size, blocks.walls)) point.position[0] = f64.NaN;
  }
  for (let k: u32 = 0; k < points; k++) {
    const point = blocks.point(k);
    if (point.stepsLeft > 0) blocks.likelihood.place(point.block, point.position);
  }
  for (let k: u32 = 0; k < points; k++) {
    if (blocks.point(k).stepsLeft > 0) blocks.likelihood.evaluate(blocks.point(k).block);
  }
  let stepsLeft = 0;
  for (let k: u32 = 0; k < points; k++) {
    const point = blocks.point(k);
    if (point.stepsLeft > 0) land(blocks, point);
    stepsLeft |= point.stepsLeft;
  }
  return stepsLeft > 0;
}

/** Accepts or rejects, and returns whether the trajectory diverged. */
function decide<L>(blocks: Blocks<L>, point: Point, uniform: f64, adaptation: f64): bool {
  const block = point.block;
  const gain = point.gain;
  const diverged = !(gain > -DIVERGENCE);
  // The first test implies the second, and nearly always spares its exponential.
  if (uniform < 1 + gain || uniform < Math.exp(gain)) {
    blocks.value(block).copy(point.position, blocks.size);
  } else {
    blocks.reset(point);
    blocks.logDensity(point);
  }
  if (adaptation > 0) {
    const acceptance = diverged ? 0 : Math.exp(min(0, gain));
    const tuned = blocks.fineness[block] * Math.exp(adaptation * (TARGET_ACCEPTANCE - acceptance));
    blocks.fineness[block] = min(MAX_FINENESS, max(MIN_FINENESS, tuned));
  }
  return diverged;
}

/** Moves every block but those of fineness 0, and returns the number of divergences. `jitter` is from 0 to 1. */
export function sweep<L>(blocks: Blocks<L>, quarterTurns: f64, adaptation: f64, jitter: f64): u32 {
  let divergences: u32 = 0;
  for (let first: u32 = 0; first < blocks.count; first += blocks.pointCount) {
    const points = min(blocks.pointCount, blocks.count - first);
    let rounds: u32 = 0;
    for (let k: u32 = 0; k < points; k++) {
      const point = blocks.point(k);
      point.block = first + k;
      point.trajectories = trajectoriesOf(blocks, point.block);
      rounds = max(rounds, point.trajectories);
      blocks.reset(point);
      blocks.selectMetric(point);
      if (point.trajectories === 0) blocks.logDensity(point);
    }
    for (let round: u32 = 0; round < rounds; round++) {
      for (let k: u32 = 0; k < points; k++) {
        if (round < blocks.point(k).trajectories) launch(blocks, blocks.point(k), round, quarterTurns, jitter);
      }
      while (step(blocks, points));
      for (let k: u32 = 0; k < points; k++) {
        const point = blocks.point(k);
        const uniform = blocks.uniforms[point.block * blocks.trajectories + round];
        if (round < point.trajectories) divergences += u32(decide(blocks, point, uniform, adaptation));
      }
    }
    for (let k: u32 = 0; k < points; k++) blocks.likelihood.commit(first + k);
  }
  return divergences;
}
