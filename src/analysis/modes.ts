// Bi-factor posteriors can have several modes, and chains that agree on a poor one would pass R-hat. So short
// chains from many starts look for modes first, and the real chains start in the highest.
import type { ModelData } from "../models/observations.ts";
import { structuralVariables } from "../models/variables.ts";
import { listed } from "../study/words.ts";
import type { Mode, Probe } from "./explore.ts";
import { type AnyEngine, share } from "./pool.ts";
import type { Report } from "./run.ts";

const ITERATIONS = 60;
const PROBES_PER_ROUND = 6;
/** Where all probes agree, two rounds do. Otherwise rounds go on until this many in a row find nothing higher. */
const FRUITLESS_ROUNDS = 4;
const MOST_ROUNDS = 12;
/** The search's random numbers come after the chains'. */
const FIRST_STREAM = 1000;
/** Heights closer than this are within the noise of a probe. */
const NOISE = 5;
/** A mode within this many units of log-likelihood is worth telling of. */
const CLOSE = 10;
/** Two probes are in different modes if a variable differs by this many of their standard deviations. */
const APART = 5;

export interface Search {
  starts: Float64Array[];
  notes: string[];
}

function differences(a: Mode, b: Mode): number[] {
  const isApart = (k: number): boolean =>
    Math.abs(a.structure[k] - b.structure[k]) > APART * Math.hypot(a.spread[k], b.spread[k]);
  return [...a.structure.keys()].filter(isApart);
}

const areApart = (a: Mode, b: Mode): boolean => differences(a, b).length > 1;

/** `modes` descend in height. */
export function rivalNotes(modes: Mode[], variables: string[]): string[] {
  const [best] = modes;
  const rival = modes.find((mode) => best.height - mode.height < CLOSE && areApart(best, mode));
  if (!rival) return [];
  const gap = (best.height - rival.height).toFixed(1);
  const names = listed(differences(best, rival).map((k) => variables[k]));
  return [
    `Another mode of the posterior fits almost as well (its marginal log-likelihood is lower by about ${gap}), and differs in ${names}. The estimates describe the higher mode; treat those variables with caution.`,
  ];
}

/** Fresh starts take turns with probes that redraw one part of the best mode yet, since parts go wrong one by one. */
export async function searchModes(
  data: ModelData,
  seed: number,
  engines: AnyEngine[],
  report: Report,
): Promise<Search> {
  const modes: Mode[] = [];
  for (let round = 0, fruitless = 0; round < MOST_ROUNDS && fruitless < FRUITLESS_ROUNDS; round++) {
    const best = modes.at(0);
    const redrawing = best && round % 2 === 1;
    const probeOf = (k: number): Probe => ({
      seed,
      stream: FIRST_STREAM + modes.length + k,
      iterations: ITERATIONS,
      from: redrawing ? { structure: best.structure, scattered: [k] } : undefined,
    });
    const found = await share(
      engines,
      redrawing ? data.parts.length : PROBES_PER_ROUND,
      (engine, k) => engine.explore(data, probeOf(k)),
      (done) => report("searching", 1 - 0.6 ** (round + done)),
    );
    modes.push(...found.filter(({ height }) => Number.isFinite(height)));
    modes.sort((a, b) => b.height - a.height);
    fruitless = best && modes[0].height < best.height + NOISE ? fruitless + 1 : 0;
    if (round > 0 && modes.every(({ height }) => height > modes[0].height - NOISE)) break;
  }
  const variables = structuralVariables(data.spec).map(({ name }) => name);
  const highest = modes.filter((mode) => mode.height > modes[0].height - NOISE && !areApart(modes[0], mode));
  return { starts: highest.map(({ structure }) => structure), notes: rivalNotes(modes, variables) };
}
