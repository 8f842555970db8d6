// From a response table to a fit.
import { dimensionsOf, layoutOf } from "../models/models.ts";
import { type ModelData, observe } from "../models/observations.ts";

import { personVariables, structuralVariables } from "../models/variables.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { calibrationOf, startsFrom } from "./calibration.ts";
import { chooseModel } from "./choose-model.ts";
import { sampleToConvergence, shortfall } from "./converge.ts";
import { criteriaNotes, criteriaOf } from "./criteria.ts";
import { hashObservations } from "./data-hash.ts";
import { byVariable, indexes } from "./draws.ts";
import type { Fit, FitOptions, FitProgress, Summary } from "./fit-result.ts";
import { searchModes } from "./modes.ts";
import { dataNotes, runawayPrecisions, samplingNotes } from "./notes.ts";
import { makePlan, type Plan } from "./plan.ts";
import { type AnyEngine, inThisThread, type OpenPool } from "./pool.ts";
import { type Report, Run } from "./run.ts";

const DEFAULT_SEED = 1;
const SAMPLE_SIZE = 100;

export interface FitControl {
  openPool?: OpenPool;
  onProgress?(progress: FitProgress): void;
  signal?: AbortSignal;
}

interface Problem {
  table: ResponseTable;
  data: ModelData;
  participants: string[];
  structural: string[];
  variables: string[];
  plan: Plan;
}

function pose(table: ResponseTable, options: FitOptions): Problem {
  const spec = chooseModel(table, options);
  const { data, participants } = observe(spec, table);
  const structural = structuralVariables(spec).map(({ name }) => name);
  const variables = structural.concat(personVariables(spec, participants));
  return { table, data, participants, structural, variables, plan: makePlan(data, variables.length, options) };
}

function countAnswers({ spec, parts }: ModelData): Fit["answers"] {
  const answers: Fit["answers"] = {};
  for (const [k, { response }] of layoutOf(spec).parts.entries()) {
    answers[response.part] = (answers[response.part] ?? 0) + parts[k].row.length;
  }
  return answers;
}

async function solve(problem: Problem, options: FitOptions, engines: AnyEngine[], report: Report): Promise<Fit> {
  const { table, data, participants, structural, variables, plan } = problem;
  const { spec } = data;
  const seed = options.seed ?? DEFAULT_SEED;
  const warmStarts = startsFrom(options.warmStart, data, structural, plan.chains);
  const search = !warmStarts && spec.model === "bfhm" ? await searchModes(data, seed, engines, report) : undefined;

  const run = new Run(engines, plan, report);
  await run.warmUp(data, seed, warmStarts ?? search?.starts);
  const fixedDraws = options.draws !== undefined;
  const hasRunAway = (summary: Summary): boolean => runawayPrecisions(structural, summary).length > 0;
  const summary = await sampleToConvergence(run, {
    structuralCount: structural.length,
    variableCount: variables.length,
    isHopeless: (partial) => fixedDraws || hasRunAway(partial),
  });

  const { draws } = run;
  const traced = indexes(0, options.keepDraws ? variables.length : structural.length);
  const sample = draws.spread(SAMPLE_SIZE);
  const fit: Fit = {
    version: LEEWAY_VERSION,
    spec,
    seed,
    sampling: {
      chains: plan.chains,
      warmup: plan.warmup,
      draws: draws.perChain,
      thin: draws.thin,
      warmStarted: !!warmStarts,
    },
    participants,
    dimensions: dimensionsOf(spec),
    answers: countAnswers(data),
    dataHash: hashObservations(data, participants),
    variables,
    structuralCount: structural.length,
    summary,
    converged: !hasRunAway(summary) && variables.every((_, k) => shortfall(summary, k) <= 1),
    divergences: run.divergences,
    notes: [],
    traces: draws.chains.map((chain) => byVariable(chain, traced)),
    sample: { count: sample.length, values: byVariable(sample, indexes(0, variables.length)) },
    calibration: calibrationOf(data, structural, sample),
    criteria: options.loo ? await criteriaOf(data, structural.length, draws, engines, report) : undefined,
  };
  fit.notes = [
    ...samplingNotes(fit, fixedDraws),
    ...(search?.notes ?? []),
    ...dataNotes(table, spec),
    ...criteriaNotes(fit),
  ];
  return fit;
}

/** The same table, options and seed give the same numbers, whatever the pool. */
export async function fitModel(table: ResponseTable, options: FitOptions = {}, control: FitControl = {}): Promise<Fit> {
  const { openPool = inThisThread, onProgress, signal } = control;
  signal?.throwIfAborted();
  const problem = pose(table, options);
  const { engines, release } = openPool(problem.plan.engines);
  const report: Report = (stage, fraction) => {
    signal?.throwIfAborted();
    onProgress?.({ stage, fraction });
  };
  try {
    const result = await solve(problem, options, engines, report);
    await Promise.all(engines.map((engine) => engine.close()));
    release(true);
    return result;
  } catch (error) {
    release(false);
    throw error;
  }
}
