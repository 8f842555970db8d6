// Ranks models of the same answers by how well they predict each one when it is left out.
import { observe } from "../models/observations.ts";
import type { ModelName, PartName } from "../models/spec.ts";
import { InputError } from "../study/input-error.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { listed } from "../study/words.ts";
import { chooseModel, modelsFor } from "./choose-model.ts";
import { sumWithError } from "./criteria.ts";
import { hashObservations } from "./data-hash.ts";
import type { Criteria, Estimate, Fit, FitOptions, PartCriteria } from "./fit-result.ts";

export interface Standing extends Omit<PartCriteria, "pointwise"> {
  /** This model's figure less that of the model ranked first; their standard errors are of paired differences. */
  elpd_diff: Estimate;
  waic_diff: Estimate;
}

export interface RankedModel {
  model: ModelName;
  converged: boolean;
  parts: Partial<Record<PartName, Standing>>;
  total: Standing;
}

type Compared = Pick<Fit, "spec" | "converged" | "dataHash" | "criteria">;

function refuse(models: ModelName[]): never {
  throw new InputError(`The models ${listed(models)} do not describe the same answers, so they cannot be ranked.`);
}

function hashOf(table: ResponseTable, options: FitOptions): string {
  const { data, participants } = observe(chooseModel(table, options), table);
  return hashObservations(data, participants);
}

/** The models to fit for a comparison: those named, or else all that describe the default model's answers. */
export function modelsToCompare(table: ResponseTable, named?: ModelName[]): ModelName[] {
  const models = named ? [...new Set(named)] : modelsFor(table);
  if (models.length === 0) chooseModel(table);
  const hashes = models.map((model) => hashOf(table, { model }));
  const comparable = models.filter((_, k) => hashes[k] === hashes[0]);
  if (named && comparable.length < models.length) refuse(models);
  if (comparable.length > 1) return comparable;
  if (named) throw new InputError("A comparison needs at least two models.");
  throw new InputError(
    `Only one model (${models[0]}) describes all of these answers, so there is nothing to rank. Comparison needs right-or-wrong items in two or more scales.`,
  );
}

function standing(
  own: Criteria,
  best: Criteria,
  parts: PartName[],
  figures: Omit<PartCriteria, "pointwise">,
): Standing {
  const difference = (name: "elpdLoo" | "elpdWaic", factor: number): Estimate => {
    const pointwise = parts.flatMap((part) => {
      const [mine, theirs] = [own, best].map((criteria) => (criteria[part] as PartCriteria).pointwise[name]);
      return Array.from(mine, (value, k) => factor * (value - theirs[k]) || 0);
    });
    return sumWithError(Float64Array.from(pointwise));
  };
  const { elpd_loo, p_loo, waic, p_waic, highParetoK, reliable } = figures;
  const differences = { elpd_diff: difference("elpdLoo", 1), waic_diff: difference("elpdWaic", -2) };
  return { elpd_loo, p_loo, waic, p_waic, highParetoK, reliable, ...differences };
}

/** The best model comes first. The fits must have been made with `loo`. */
export function compareFits(fits: Compared[]): RankedModel[] {
  if (fits.some(({ dataHash }) => dataHash !== fits[0].dataHash)) refuse(fits.map(({ spec }) => spec.model));
  const ranked = fits
    .map(({ spec, converged, criteria }) => {
      if (!criteria) throw new InputError(`The fit of ${spec.model} was made without LOO, so it cannot be ranked.`);
      return { model: spec.model, converged, criteria };
    })
    .sort((a, b) => b.criteria.total.elpd_loo.estimate - a.criteria.total.elpd_loo.estimate);
  const best = ranked[0].criteria;
  const names = Object.keys(best).filter((name) => name !== "total") as PartName[];
  return ranked.map(({ model, converged, criteria }) => ({
    model,
    converged,
    parts: Object.fromEntries(
      names.map((name) => [name, standing(criteria, best, [name], criteria[name] as PartCriteria)]),
    ),
    total: standing(criteria, best, names, criteria.total),
  }));
}

/** The ranking in a sentence. */
export function verdict([first, second]: RankedModel[]): string {
  const { estimate, se } = second.total.elpd_diff;
  const [best, next] = [first, second].map(({ model }) => model.toUpperCase());
  const margin = `${(-estimate).toFixed(1)} in elpd, standard error ${se.toFixed(1)}`;
  return -estimate > 2 * se
    ? `${best} predicts these answers best, ahead of ${next} by ${margin}.`
    : `${best} ranks first, but its lead over ${next} (${margin}) is within two standard errors.`;
}
