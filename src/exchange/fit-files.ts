// A fit as the files that `leeway fit` writes and the browser offers.
import { type Fit, type Scores, SUMMARY_COLUMNS } from "../analysis/fit-result.ts";
import { dimensionName } from "../models/spec.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { csvText } from "./write/csv.ts";
import { type Frame, hasValues, pick } from "./write/frame.ts";
import { itemFrame } from "./write/long.ts";

export interface TextFile {
  name: string;
  text: string;
}

const STATISTICS = [
  ["mean", "", "posterior mean"],
  ["sd", "_sd", "posterior standard deviation"],
  ["median", "_median", "posterior median"],
  ["q2.5", "_q2.5", "lower end of the 95% interval"],
  ["q25", "_q25", "lower end of the 50% interval"],
  ["q75", "_q75", "upper end of the 50% interval"],
  ["q97.5", "_q97.5", "upper end of the 95% interval"],
] as const;

/** Columns that hold the id which a recruiting panel gave to a participant. */
const PANEL_ID = /^(panel_?id|prolific_?(pid|id)|worker_?id|sona_?id|survey_code)$/i;

/** Six digits are more than Monte Carlo error leaves meaningful. */
function rounded(values: ArrayLike<number>): Float64Array {
  return Float64Array.from(values, (value) => Number(value.toPrecision(6)));
}

function estimateColumns(name: string, label: string, summary: Scores["summary"], positions: number[]): Frame {
  return STATISTICS.map(([statistic, suffix, meaning]) => ({
    name: name + suffix,
    label: `${label}: ${meaning}`,
    values: rounded(positions.map((position) => summary[statistic][position] ?? Number.NaN)),
  }));
}

export function summaryFrame({ variables, summary }: Fit): Frame {
  const columns = SUMMARY_COLUMNS.map((name) => ({ name, label: name, values: rounded(summary[name]) }));
  return [{ name: "variable", label: "Variable", values: variables }, ...columns];
}

function panelColumns(participants: string[], table: ResponseTable): Frame {
  const rowOf = new Map<string, number>();
  for (let row = 0; row < table.rowCount; row++) rowOf.set(table.participants[table.participant[row]], row);
  const rows = participants.map((id) => rowOf.get(id) ?? -1);
  return [...table.extra]
    .filter(([name]) => PANEL_ID.test(name))
    .map(([name, values]) => ({ name, label: "Panel id", values: pick(values, rows) }));
}

/** One row per person. With the table, panel ids stand beside the participants' own. */
export function personFrame(scores: Fit | Scores, table?: ResponseTable): Frame {
  const { participants, dimensions, summary } = scores;
  const first = "structuralCount" in scores ? scores.structuralCount : 0;
  const estimates = dimensions.flatMap((dimension, d) => {
    const positions = participants.map((_, person) => first + d * participants.length + person);
    return estimateColumns(dimensionName(dimension), dimension.label, summary, positions);
  });
  const panel = table ? panelColumns(participants, table) : [];
  return [{ name: "participant", label: "Participant", values: participants }, ...panel, ...estimates];
}

/** Families whose index is a scale or a format, whose name an item may share. */
const NOT_OF_AN_ITEM = /^(mu_|sigma_|alpha|rho|cor$)/;

function itemEstimateFrame({ spec, variables, structuralCount, summary }: Fit): Frame {
  const itemIndex = new Map(spec.items.map(({ id }, index) => [id, index]));
  const families = new Map<string, number[]>();
  variables.slice(0, structuralCount).forEach((variable, position) => {
    const [, family, id] = /^([^[]+)\[(.*)\]$/s.exec(variable) ?? [];
    const item = itemIndex.get(id);
    if (item === undefined || NOT_OF_AN_ITEM.test(family)) return;
    const positions = families.get(family) ?? spec.items.map(() => -1);
    positions[item] = position;
    families.set(family, positions);
  });
  const estimates = [...families].flatMap(([family, positions]) => estimateColumns(family, family, summary, positions));
  return [...itemFrame(spec.items).filter(({ values }) => hasValues(values)), ...estimates];
}

function criteriaRecord(criteria: NonNullable<Fit["criteria"]>): object {
  const parts = Object.entries(criteria).map(([part, { elpd_loo, p_loo, waic, p_waic, highParetoK, reliable }]) => {
    const figures = Object.entries({ elpd_loo, p_loo, waic, p_waic }).flatMap(([name, { estimate, se }]) => [
      [name, estimate],
      [`se_${name}`, se],
    ]);
    return [part, { ...Object.fromEntries(figures), high_pareto_k: highParetoK, reliable }];
  });
  return Object.fromEntries(parts);
}

function fitRecord(fit: Fit): object {
  const { spec, seed, version, converged, divergences, sampling, answers, notes } = fit;
  const sliders = spec.items.filter(({ min }) => !Number.isNaN(min));
  return {
    model: spec.model,
    seed,
    version,
    converged,
    divergences,
    times: spec.times,
    priors: spec.priors,
    sampling,
    participants: fit.participants.length,
    items: spec.items.length,
    answers,
    data_hash: fit.dataHash,
    notes,
    criteria: fit.criteria && criteriaRecord(fit.criteria),
    ranges: Object.fromEntries(sliders.map(({ id, min, max }) => [id, [min, max]])),
    reversed: spec.items.filter(({ reverse }) => reverse).map(({ id }) => id),
  };
}

export function fitJson(fit: Fit): string {
  return `${JSON.stringify(fitRecord(fit), null, 2)}\n`;
}

/** `summary.csv`, `persons.csv`, `items.csv` and `fit.json`. */
export function fitFiles(fit: Fit, table?: ResponseTable): TextFile[] {
  return [
    { name: "summary.csv", text: csvText(summaryFrame(fit)) },
    { name: "persons.csv", text: csvText(personFrame(fit, table)) },
    { name: "items.csv", text: csvText(itemEstimateFrame(fit)) },
    { name: "fit.json", text: fitJson(fit) },
  ];
}

/** `draws-<chain>.csv`, one at a time, with the columns by which R's `posterior` tells chains apart. */
export function* drawFiles({ traces, variables, sampling: { draws } }: Fit): Generator<TextFile> {
  for (const [chain, trace] of traces.entries()) {
    const column = (name: string, values: Float64Array): Frame[number] => ({ name, label: name, values });
    const iterations = Float64Array.from({ length: draws }, (_, draw) => draw + 1);
    const drawNumbers = iterations.map((iteration) => chain * draws + iteration);
    const frame = [
      column(".chain", new Float64Array(draws).fill(chain + 1)),
      column(".iteration", iterations),
      column(".draw", drawNumbers),
      ...variables
        .slice(0, trace.length / draws)
        .map((name, v) => column(name, rounded(trace.subarray(v * draws, (v + 1) * draws)))),
    ];
    yield { name: `draws-${chain + 1}.csv`, text: csvText(frame) };
  }
}
