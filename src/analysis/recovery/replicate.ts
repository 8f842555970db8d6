// One replication: draw a data set, fit it, and set the estimates against the truth.
import { max, mean, min } from "d3-array";
import type { ValueOf } from "../../models/formulas.ts";
import { itemVariable } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import { dimensionName, personVariable } from "../../models/spec.ts";
import { correlation } from "../describe/correlation.ts";
import { type Posterior, posteriorOf } from "../describe/estimates.ts";
import { answerGroups, meansBy, measure } from "../describe/measures.ts";
import { fitModel } from "../fit.ts";
import type { Fit } from "../fit-result.ts";
import { valuesOf } from "../simulate.ts";
import type { Truth } from "../truth.ts";
import { type DataSet, drawDataSet } from "./data-set.ts";
import type { Recipe, Task } from "./study.ts";

/** Kloft et al. (2023), section 4.3, and the mean width of the 95% highest density intervals. */
export type Criterion = "correlation" | "bias" | "rmse" | "coverage" | "mse" | "width";
export type Criteria = Record<Criterion, number>;

/** Variables that are judged together: all persons on one dimension, one parameter of all items, or a single one. */
export interface Parameter {
  name: string;
  level: "person" | "item" | "model";
}

/** Between width and distance from the midpoint, as means of answers, as estimates and in truth. */
export type Dependence = Record<"raw" | "estimated" | "true", number>;

export interface Replication extends Task {
  parameters: (Parameter & Criteria)[];
  /** For the first scale of dual sliders. */
  dependence?: Dependence;
  converged: boolean;
  rhat: number;
  ess: number;
  divergences: number;
  seconds: number;
}

/** Where σ has its prior through 1/σ, a few huge values rule its errors, so 1/σ is judged too. */
const INVERSE_SIGMA = "1/sigma";

type Group = Parameter & { variables: string[] };

function parametersOf({ spec, participants }: Fit, truth: Truth): Group[] {
  const { dimensions, parts, correlations, itemCorrelation } = layoutOf(spec);
  const families = new Map<string, string[]>();
  for (const { columns, items } of parts) {
    for (const column of columns) {
      const variables = items.map((item) => itemVariable(column.family, spec.items[item]));
      const isInverted = column.kind === "spread" && column.halfNormal === INVERSE_SIGMA;
      for (const name of isInverted ? [column.family, INVERSE_SIGMA] : [column.family])
        families.set(name, [...(families.get(name) ?? []), ...variables]);
    }
  }
  const singles = [...dimensions.map(({ alpha }) => alpha), ...correlations, itemCorrelation];
  return [
    ...dimensions.map((dimension) => ({
      name: dimensionName(dimension),
      level: "person" as const,
      variables: participants.map((id) => personVariable(dimension, id)),
    })),
    ...Array.from(families, ([name, variables]) => ({ name, level: "item" as const, variables })),
    ...singles.flatMap((single) =>
      single && truth.has(single.name)
        ? [{ name: single.name, level: "model" as const, variables: [single.name] }]
        : [],
    ),
  ];
}

export function judge(truths: number[], estimates: Record<"median" | "low" | "high", number[]>): Criteria {
  const { median, low, high } = estimates;
  const average = (value: (k: number) => number): number => mean(truths.keys(), value) ?? Number.NaN;
  const mse = average((k) => (median[k] - truths[k]) ** 2);
  return {
    correlation: correlation(truths, median).r,
    bias: average((k) => median[k] - truths[k]),
    rmse: Math.sqrt(mse),
    coverage: average((k) => Number(low[k] <= truths[k] && truths[k] <= high[k])),
    mse,
    width: average((k) => high[k] - low[k]),
  };
}

function judgeGroup({ variables, ...parameter }: Group, truth: Truth, posterior: Posterior): Parameter & Criteria {
  const isInverted = parameter.name === INVERSE_SIGMA;
  const read = (value: ValueOf): number[] => variables.map((name) => (isInverted ? 1 / value(name) : value(name)));
  const [median, from, to] = (["median", "hdi_low", "hdi_high"] as const).map((column) => read(posterior.of(column)));
  const [low, high] = isInverted ? [to, from] : [from, to];
  return { ...parameter, ...judge(read(valuesOf(truth)), { median, low, high }) };
}

/** Kloft et al. (2023), equation 15: the distance is taken for each answer, and then averaged. */
function dependenceOf({ table, truth }: DataSet, fit: Fit, posterior: Posterior): Dependence | undefined {
  const { dimensions, parts } = layoutOf(fit.spec);
  const part = parts.find(({ response }) => response.part === "dual");
  if (!part) return undefined;
  const { scale } = fit.spec.items[part.items[0]];
  const rows = answerGroups(table).find((group) => group.kind === "dual" && group.scale === scale)?.rows ?? [];
  const [widths, distances] = (["width", "extremity"] as const).map((name) =>
    meansBy("participant", table, rows, measure(name, table, rows)),
  );
  const ofTraits = (value: ValueOf): number => {
    const [theta, eta] = part.dimensions.map((k) =>
      fit.participants.map((id) => value(personVariable(dimensions[k], id))),
    );
    return correlation(theta.map(Math.abs), eta).r;
  };
  return {
    raw: correlation(widths, distances).r,
    estimated: ofTraits(posterior.of("median")),
    true: ofTraits(valuesOf(truth)),
  };
}

export async function replicate(recipe: Recipe, task: Task): Promise<Replication> {
  const began = performance.now();
  const dataSet = drawDataSet(recipe, task);
  const { spec, table, truth, seed } = dataSet;
  const { model, times, priors } = spec;
  const fit = await fitModel(table, { model, times, priors, seed, chains: recipe.chains, draws: recipe.draws });
  const posterior = posteriorOf(fit);
  const { rhat, ess_bulk, ess_tail } = fit.summary;
  return {
    ...task,
    parameters: parametersOf(fit, truth).map((group) => judgeGroup(group, truth, posterior)),
    dependence: dependenceOf(dataSet, fit, posterior),
    converged: fit.converged,
    rhat: max(rhat) ?? Number.NaN,
    ess: Math.min(min(ess_bulk) ?? 0, min(ess_tail) ?? 0),
    divergences: fit.divergences,
    seconds: (performance.now() - began) / 1000,
  };
}
