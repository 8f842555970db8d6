// What the WebAssembly module exports: the inner loops of the sampler and the summaries, with the models' kernels.
import { Blocks } from "../../../sampler/assembly/blocks";
import * as hmc from "../../../sampler/assembly/hmc";
import * as newton from "../../../sampler/assembly/newton";
import { Vector } from "../../../stats/assembly/vector";
import { evaluate, Likelihood } from "./likelihood";
import { Side } from "./side";

export { cholesky, invert, logDeterminant, solveLower, solveUpper } from "../../../sampler/assembly/cholesky";
export { describe, diagnose } from "../../../stats/assembly/summary";
export { evaluate };

export function sweep(blocks: Blocks<Likelihood>, quarterTurns: f64, adaptation: f64, jitter: f64): u32 {
  return hmc.sweep(blocks, quarterTurns, adaptation, jitter);
}

export function learnMetric(blocks: Blocks<Likelihood>, weight: f64): void {
  newton.learnMetric(blocks, weight);
}

export function climb(blocks: Blocks<Likelihood>): f64 {
  return newton.climb(blocks);
}

export function meanCurvatures(blocks: Blocks<Likelihood>, means: Vector): void {
  newton.meanCurvatures(blocks, means);
}

export function logDensity(blocks: Blocks<Likelihood>, block: u32): f64 {
  blocks.point(0).block = block;
  return blocks.logDensity(blocks.point(0));
}

export function recall(blocks: Blocks<Likelihood>, block: u32): f64 {
  blocks.point(0).block = block;
  return blocks.recall(blocks.point(0));
}

export function placeAll(likelihood: Likelihood, values: Vector, count: u32, size: u32): void {
  for (let block: u32 = 0; block < count; block++) likelihood.place(block, values.from(block * size));
}

export function evaluateAll(side: Side, count: u32): void {
  for (let unit: u32 = 0; unit < count; unit++) {
    evaluate(side, unit);
    side.handOver(unit);
  }
}
