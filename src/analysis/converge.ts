// Samples until every variable has converged, or the cap is reached.
import { indexes } from "./draws.ts";
import type { Summary } from "./fit-result.ts";
import type { Run } from "./run.ts";
import { blankSummary } from "./summarise.ts";

/** Vehtari et al. (2021). */
export const MAX_RHAT = 1.01;
export const MIN_ESS = 400;

/** By what factor a variable needs more draws; at most 1 once it has converged. */
export function shortfall({ rhat, ess_bulk, ess_tail }: Summary, variable: number): number {
  const ess = Math.min(ess_bulk[variable], ess_tail[variable]);
  const factor = Math.max((rhat[variable] - 1) / (MAX_RHAT - 1), MIN_ESS / ess);
  return Number.isNaN(factor) ? Number.POSITIVE_INFINITY : factor;
}

interface Options {
  structuralCount: number;
  variableCount: number;
  /** Says, from a summary of the structural variables, whether more draws are pointless. */
  isHopeless(summary: Summary): boolean;
}

export async function sampleToConvergence(run: Run, options: Options): Promise<Summary> {
  const { draws, plan } = run;
  const summary = blankSummary(options.variableCount);
  // The structural variables are few and mix slowest, so the many others wait until those pass.
  const isSuspect = new Uint8Array(options.variableCount).fill(1, 0, options.structuralCount);
  const everyVariable = indexes(0, options.variableCount);
  const check = async (variables: Uint32Array): Promise<number> => {
    await run.summarise(variables, summary);
    for (const variable of variables) if (shortfall(summary, variable) > 1) isSuspect[variable] = 1;
    return variables.reduce((worst, variable) => Math.max(worst, shortfall(summary, variable)), 0);
  };

  for (let wanted = plan.firstDraws; ; ) {
    await run.sampleUpTo(wanted);
    const others = everyVariable.filter((variable) => !isSuspect[variable]);
    let worst = await check(everyVariable.filter((variable) => isSuspect[variable]));
    const isLast = (wanted + 2) * draws.thin >= plan.mostIterations || options.isHopeless(summary);
    if (worst <= 1 || isLast) worst = Math.max(worst, await check(others));
    if (worst <= 1 || isLast) return summary;

    const iterations = Math.min(plan.mostIterations, wanted * draws.thin * Math.min(3, 1.25 * worst));
    while (iterations / draws.thin > plan.mostDraws) draws.halve();
    wanted = Math.max(plan.firstDraws, 2 * Math.ceil(iterations / draws.thin / 2));
  }
}
