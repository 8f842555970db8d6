// What a fit takes and gives. All of it survives structured cloning, so it can cross to a worker or into IndexedDB.
import type { Dimension, ModelName, ModelSpec, PartName, PriorSetName } from "../models/spec.ts";

export const SUMMARY_COLUMNS = [
  ...["mean", "median", "sd", "q2.5", "q25", "q75", "q97.5"],
  ...["hdi_low", "hdi_high", "rhat", "ess_bulk", "ess_tail"],
] as const;
export type SummaryColumn = (typeof SUMMARY_COLUMNS)[number];

/** One entry per variable in each column. */
export type Summary = Record<SummaryColumn, Float64Array>;

export interface FitOptions {
  /** By default the data choose. */
  model?: ModelName;
  /** Adds the time model to a slider model. The ability models use times wherever there are any. */
  times?: boolean;
  priors?: PriorSetName;
  seed?: number;
  chains?: number;
  /** Kept draws per chain. By default the chains run until they converge. */
  draws?: number;
  /** Adds PSIS-LOO and WAIC. */
  loo?: boolean;
  /** Keeps every draw of the person variables in `traces` too. */
  keepDraws?: boolean;
  /** Starts from an earlier fit. Only for live estimates: the result then depends on more than seed and data. */
  warmStart?: Calibration;
}

export interface FitProgress {
  stage: "searching" | "warming up" | "sampling" | "summarising" | "cross-validating";
  /** Of this stage, from 0 to 1. */
  fraction: number;
}

/** Draws of everything but the persons, as plain JSON: enough to score a new person. */
export interface Calibration {
  format: 1;
  spec: ModelSpec;
  /** How many people it rests on. */
  participants: number;
  variables: string[];
  /** `draws[s][v]` is draw s of variable v. */
  draws: number[][];
}

export interface Estimate {
  estimate: number;
  se: number;
}

export interface PartCriteria {
  elpd_loo: Estimate;
  p_loo: Estimate;
  /** On the deviance scale. */
  waic: Estimate;
  p_waic: Estimate;
  /** How many Pareto k exceed 0.7, and whether that is too many to trust `elpd_loo`. */
  highParetoK: number;
  reliable: boolean;
  /** One entry per answer; `row` is its row in the response table. */
  pointwise: { row: Uint32Array; elpdLoo: Float64Array; elpdWaic: Float64Array; paretoK: Float64Array };
}

export type Criteria = Partial<Record<PartName, PartCriteria>> & { total: Omit<PartCriteria, "pointwise"> };

export interface Fit {
  version: string;
  spec: ModelSpec;
  seed: number;
  /** Warm-up iterations and kept draws per chain; one iteration in `thin` is kept. */
  sampling: { chains: number; warmup: number; draws: number; thin: number; warmStarted: boolean };
  /** Those with at least one answer that the model reads, in the table's order. */
  participants: string[];
  dimensions: Dimension[];
  /** Observations used, per part. */
  answers: Partial<Record<PartName, number>>;
  /** Identifies the observations used; fits of different data cannot be compared. */
  dataHash: string;
  /** First the structural variables (items, correlations, hyperparameters), then each dimension's persons. */
  variables: string[];
  /** Person p on dimension d is variable `structuralCount + d * participants.length + p`. */
  structuralCount: number;
  summary: Summary;
  converged: boolean;
  divergences: number;
  /** Sentences for the user: what was left out, why it did not converge, a rival mode. */
  notes: string[];
  /** Per chain, all draws of the structural variables (of all, with `keepDraws`): `[variable * draws + draw]`. */
  traces: Float32Array[];
  /** A few joint draws of every variable, for predictive checks: `values[variable * count + draw]`. */
  sample: { count: number; values: Float32Array };
  calibration: Calibration;
  criteria?: Criteria;
}

/** Persons scored against a calibration. Person p on dimension d is entry `d * participants.length + p`. */
export interface Scores {
  participants: string[];
  dimensions: Dimension[];
  summary: Omit<Summary, "rhat" | "ess_bulk" | "ess_tail">;
}
