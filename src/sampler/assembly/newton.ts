// Each block's curvature, for its metric, and Newton's method, which brings a chain to where warm-up can begin.
import { Vector } from "../../stats/assembly/vector";
import { Blocks, Point } from "./blocks";
import { logDeterminant, solveLower, solveUpper } from "./cholesky";

const NUDGE = 1e-5;
const LONGEST_STEP: f64 = 2;
const HALVINGS = 12;
/** A parameter that heads for a wall keeps this share of its distance. */
const WALL_MARGIN = 0.2;

/** Mixes in the curvature at the point, from differences of gradients. The point must have its gradient. */
function learnCurvature<L>(blocks: Blocks<L>, point: Point, weight: f64): void {
  const size = blocks.size;
  const unnudged = point.force;
  unnudged.copy(point.gradient, size);
  blocks.knownCurvature(point);
  let curvature = blocks.learntCurvature(point.block);
  for (let row: u32 = 0; row < size; row++) {
    const value = point.position[row];
    point.position[row] = value + NUDGE;
    blocks.logDensity(point);
    point.position[row] = value;
    for (let column: u32 = 0; column <= row; column++) {
      const measured = (unnudged[column] - point.gradient[column]) / NUDGE - point.factor[row * size + column];
      if (Math.abs(measured) < f64.MAX_VALUE) curvature[column] += weight * (measured - curvature[column]);
    }
    curvature = curvature.from(row + 1);
  }
  point.gradient.copy(unnudged, size);
}

/** A parameter that a slope g presses against its wall spreads over 1/g, however flat the density is. */
function addPressure<L>(blocks: Blocks<L>, point: Point, weight: f64): void {
  const curvature = blocks.learntCurvature(point.block);
  for (let rest = blocks.walls; rest !== 0; rest &= rest - 1) {
    const k = ctz(rest);
    const slope = point.gradient[k];
    if (slope < 0 && slope * point.position[k] > -1) curvature[(k * (k + 3)) >> 1] += weight * slope * slope;
  }
}

/** Takes the point uphill from where its block stands, with this log density and the point's gradient. */
function stepUphill<L>(blocks: Blocks<L>, point: Point, before: f64): f64 {
  const size = blocks.size;
  const start = blocks.value(point.block);
  const step = point.force;
  blocks.selectMetric(point);
  solveLower(size, point.factor, point.gradient, step);
  solveUpper(size, point.factor, step);
  let length: f64 = 1;
  for (let k: u32 = 0; k < size; k++) length = min(length, LONGEST_STEP / Math.abs(step[k]));
  for (let halving = 0; halving < HALVINGS; halving++, length /= 2) {
    for (let k: u32 = 0; k < size; k++) {
      const moved = start[k] + length * step[k];
      point.position[k] = (blocks.walls >> k) & 1 ? max(moved, WALL_MARGIN * start[k]) : moved;
    }
    const after = blocks.logDensity(point);
    if (after >= before - 1e-9) return after;
  }
  blocks.reset(point);
  return blocks.logDensity(point);
}

/** The curvature is taken near each block's mode, where it varies less than where the block happens to stand. */
export function learnMetric<L>(blocks: Blocks<L>, weight: f64): void {
  const point = blocks.point(0);
  for (point.block = 0; point.block < blocks.count; point.block++) {
    blocks.reset(point);
    stepUphill(blocks, point, blocks.recall(point));
    learnCurvature(blocks, point, weight);
    addPressure(blocks, point, weight);
    blocks.reset(point);
    blocks.logDensity(point);
    blocks.likelihood.commit(point.block);
  }
}

export function climb<L>(blocks: Blocks<L>): f64 {
  const point = blocks.point(0);
  let total: f64 = 0;
  for (point.block = 0; point.block < blocks.count; point.block++) {
    blocks.reset(point);
    const before = blocks.recall(point);
    learnCurvature(blocks, point, 1);
    total += stepUphill(blocks, point, before) - 0.5 * logDeterminant(blocks.size, point.factor);
    blocks.value(point.block).copy(point.position, blocks.size);
    blocks.likelihood.commit(point.block);
  }
  return total;
}

/** Writes, for each parameter, the likelihood's curvature in the metric, averaged over the blocks. */
export function meanCurvatures<L>(blocks: Blocks<L>, means: Vector): void {
  const point = blocks.point(0);
  const size = blocks.size;
  for (let k: u32 = 0; k < size; k++) means[k] = -blocks.priorPrecision[k * (size + 1)];
  for (point.block = 0; point.block < blocks.count; point.block++) {
    blocks.knownCurvature(point);
    const learnt = blocks.learntCurvature(point.block);
    for (let k: u32 = 0; k < size; k++) {
      means[k] += (learnt[(k * (k + 3)) >> 1] + point.factor[k * (size + 1)]) / blocks.count;
    }
  }
}
