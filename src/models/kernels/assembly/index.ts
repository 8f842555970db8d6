// What the WebAssembly module exports: the sampler's inner loops, compiled together with the models' kernels.
import { Hmc } from "../../../sampler/assembly/hmc";
import { Vector } from "../../../sampler/assembly/vector";
import { evaluate, Likelihood } from "./likelihood";
import { Side } from "./side";

export { cholesky, invert, solveLower, solveUpper } from "../../../sampler/assembly/cholesky";
export { evaluate };

export function sweep(hmc: Hmc<Likelihood>, quarterTurns: f64, adaptation: f64): u32 {
  return hmc.sweep(quarterTurns, adaptation);
}

export function knownCurvature(hmc: Hmc<Likelihood>, block: u32): void {
  hmc.knownCurvature(block);
}

export function selectMetric(hmc: Hmc<Likelihood>, block: u32): void {
  hmc.selectMetric(block);
}

export function logDensity(hmc: Hmc<Likelihood>, block: u32): f64 {
  return hmc.logDensity(block);
}

export function recall(hmc: Hmc<Likelihood>, block: u32): f64 {
  return hmc.recall(block);
}

export function commit(hmc: Hmc<Likelihood>, block: u32): void {
  hmc.commit(block);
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
