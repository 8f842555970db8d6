// How long to warm up and sample, given the size of the problem.
import { type ModelData, observationCount } from "../models/observations.ts";
import { isAbilityModel } from "../models/spec.ts";
import { InputError } from "../study/input-error.ts";
import type { FitOptions } from "./fit-result.ts";

export const MAX_CHAINS = 16;
export const FEWEST_DRAWS = 20;
export const MOST_DRAWS = 20_000;
/** Kept draws times variables: 600 MB by default, and 4 GB when the user sets the draws. */
const USUAL_VALUES = 150e6;
const MOST_VALUES = 1e9;
/** Among this many variables, chance alone takes some R-hat over its limit unless a chain has so many draws. */
const MANY_VARIABLES = 10_000;
const DRAWS_FOR_MANY = 620;

export interface Plan {
  chains: number;
  engines: number;
  warmup: number;
  /** Per chain: the draws before the first check, the most that are kept, and the cap on iterations. */
  firstDraws: number;
  mostDraws: number;
  mostIterations: number;
  /** At first, one iteration in this many is kept. */
  thin: number;
  /** Iterations per call of an engine: few enough to report progress, and to cancel. */
  batch: number;
}

const clamp = (value: number, low: number, high: number): number => Math.round(Math.min(high, Math.max(low, value)));

function requireWhole(name: string, value: number | undefined, low: number, high: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= low && value <= high)) return;
  throw new InputError(`The ${name} must be a whole number from ${low} to ${high}.`);
}

export function makePlan(data: ModelData, variableCount: number, options: FitOptions): Plan {
  requireWhole("number of chains", options.chains, 1, MAX_CHAINS);
  requireWhole("number of draws", options.draws, FEWEST_DRAWS, MOST_DRAWS);
  requireWhole("seed", options.seed, 0, Number.MAX_SAFE_INTEGER);
  const chains = options.chains ?? 4;
  const values = chains * variableCount;
  if (values * (options.draws ?? 500) > MOST_VALUES) {
    throw new InputError(
      `The draws of ${variableCount} variables would take over 4 GB. Ask for fewer draws or chains.`,
    );
  }
  // In the time that one answer takes.
  const work = observationCount(data) + 4 * variableCount + 1000;
  const warmup = isAbilityModel(data.spec.model) ? 150 : clamp(1e6 / work, 80, 300);
  const mostDraws = clamp(USUAL_VALUES / values, 500, 2000);
  const fewestDraws = variableCount > MANY_VARIABLES ? DRAWS_FOR_MANY : 500;
  const firstDraws = options.warmStart || work > 100_000 ? fewestDraws : 1000;
  return {
    chains,
    // A small fit is over before threads have started, except that one or two people take many iterations.
    engines: work < 4000 && data.personCount > 2 ? 1 : chains,
    warmup: options.warmStart ? Math.round(warmup / 2) : warmup,
    firstDraws: options.draws ?? Math.min(mostDraws, firstDraws),
    mostDraws,
    // These fits always need more than the first draws, and summarising many variables twice is dear.
    thin: !options.draws && (data.spec.model === "bfhm" || mostDraws < fewestDraws) ? 2 : 1,
    mostIterations: clamp(4e9 / work, 4000, options.warmStart ? 8000 : 32_000),
    batch: clamp(2e6 / work, 1, 250),
  };
}
