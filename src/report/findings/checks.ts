// Posterior predictive checks of the answers as a whole (figure 5 of Kloft et al., 2023).
import { max, mean, quantile, range } from "d3-array";
import { MEASURES, type MeasureName, meansBy } from "../../analysis/describe/measures.ts";
import {
  type Checked,
  checkDistribution,
  checkMeasure,
  type DistributionCheck,
  mapChecked,
} from "../../analysis/describe/predictive.ts";
import { replicateAnswers } from "../../analysis/describe/replicates.ts";
import { type Figure, grid } from "../../charts/figure.ts";
import { decimal, lowerFirst, percent, span } from "../../charts/format.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import { counted, listed } from "../../study/words.ts";
import { SCALE_CENTRES } from "./descriptives.ts";
import { columnsOf, type Evidence, type Finding, type Table } from "./finding.ts";
import { CHECK_LEGEND, checkLayers, itemCheckFindings, personCheckFindings } from "./unit-checks.ts";

const SLIDER_MEASURES: MeasureName[] = ["lower", "upper", "location", "width", "single"];

interface Aspect extends DistributionCheck {
  label: string;
  centres: Float64Array;
  unit: "answers" | "people";
}

function aspectsOf(tables: Checked<ResponseTable>, hasTimes: boolean): Aspect[] {
  const { observed } = tables;
  const rows = range(observed.rowCount);
  const aspect = (
    label: string,
    values: Checked<Float64Array>,
    centres: Float64Array,
    unit: Aspect["unit"] = "answers",
  ): Aspect[] =>
    values.observed.every(Number.isNaN) ? [] : [{ label, centres, unit, ...checkDistribution(values, centres) }];
  const has = (name: MeasureName): boolean => rows.some((row) => !Number.isNaN(MEASURES[name].read(observed, row)));
  const aspects = SLIDER_MEASURES.filter(has).flatMap((name) =>
    aspect(MEASURES[name].label, checkMeasure(name, tables, rows), SCALE_CENTRES),
  );
  if (has("correct")) {
    const scores = mapChecked(checkMeasure("correct", tables, rows), (values) =>
      meansBy("participant", observed, rows, values),
    );
    // A whole number of possible scores to each point keeps the lines from zigzagging.
    const items = new Set(observed.item).size;
    const steps = Math.max(1, Math.round(items / Math.ceil(items / 20)));
    aspects.push(...aspect("Percent correct", scores, grid(0, 100, steps + 1), "people"));
  }
  if (hasTimes && has("seconds")) {
    const logs = mapChecked(checkMeasure("seconds", tables, rows), (values) => values.map(Math.log));
    const [low, high] = [0.002, 0.998].map((share) => quantile(logs.observed, share) ?? 0);
    const margin = 0.1 + 0.2 * (high - low);
    aspects.push(...aspect("Log time in seconds", logs, grid(low - margin, high + margin, 31)));
  }
  return aspects;
}

function distributionFigure(aspects: Aspect[]): Figure {
  const inPercent = aspects.map(({ shares }) => mapChecked(shares, (each) => each.map((share) => 100 * share)));
  const points = aspects.flatMap(({ label, centres }, at) =>
    Array.from(centres, (centre, k) => ({ label, centre, ...mapChecked(inPercent[at], (each) => each[k]) })),
  );
  return {
    title: "Observed and predicted distributions",
    caption: `Each faint line is one of ${aspects[0].shares.replicated.length} replicates of the study, drawn from the fitted model and recorded as the real answers were. Where the model fits, the observed line runs among them.`,
    columns: aspects.length === 4 ? 2 : 3,
    height: 240,
    legend: CHECK_LEGEND,
    panels: aspects.map(({ label, centres, unit }, at) => ({
      x: { label, domain: [centres[0], centres[centres.length - 1]] },
      y: { label: unit === "people" ? "Participants (%)" : "Answers (%)" },
      layers: checkLayers(centres, inPercent[at]),
    })),
    data: columnsOf(
      points,
      ["Measure", (point) => point.label],
      ["Value", (point) => point.centre],
      ["Observed (%)", (point) => point.observed],
      ["Predicted (%)", (point) => mean(point.replicated) ?? 0],
      ["Predicted, 95% interval", (point) => predictedSpan(point, 2)],
    ),
  };
}

function predictedSpan({ replicated }: Checked<number>, digits: number): string {
  return span(quantile(replicated, 0.025) ?? Number.NaN, quantile(replicated, 0.975) ?? Number.NaN, digits);
}

function checkTable(aspects: Aspect[]): Table {
  return {
    title: "Observed statistics beside the 95% intervals of the replicates",
    columns: columnsOf(
      aspects,
      ["Measure", (aspect) => aspect.label],
      ["Mean", (aspect) => aspect.mean.observed],
      ["Predicted mean", (aspect) => predictedSpan(aspect.mean, 2)],
      ["SD", (aspect) => aspect.sd.observed],
      ["Predicted SD", (aspect) => predictedSpan(aspect.sd, 2)],
      ["Misplaced (%)", (aspect) => 100 * aspect.misplaced.observed, 1],
      [
        "Misplaced by chance (%)",
        (aspect) =>
          predictedSpan(
            mapChecked(aspect.misplaced, (share) => 100 * share),
            1,
          ),
      ],
    ),
    note: "Misplaced is the share that would have to move for a distribution to match the mean of the replicates.",
  };
}

export function checkFindings(evidence: Evidence): Finding[] {
  const { table, fit } = evidence;
  const tables = replicateAnswers(table, fit);
  const aspects = aspectsOf(tables, fit.spec.times);
  const misfits = aspects.filter(({ misplaced }) => misplaced.observed > (max(misplaced.replicated) ?? 1));
  const fitting = aspects.filter((aspect) => !misfits.includes(aspect)).map(({ label }) => lowerFirst(label));
  const departures = misfits.map(
    ({ label, misplaced, unit }) => `${lowerFirst(label)} (${percent(misplaced.observed)} of ${unit} misplaced)`,
  );
  const headline =
    misfits.length === 0
      ? "The model reproduces the distributions of the answers."
      : `The model does not fully reproduce the distribution of ${listed(misfits.map(({ label }) => lowerFirst(label)))}.`;
  const checked = tables.observed.participants.length;
  const sentences = [
    fitting.length > 0 &&
      `The model reproduces the ${fitting.length > 1 ? "distributions" : "distribution"} of ${listed(fitting)}.`,
    misfits.length > 0 && `The data depart from the model by more than any replicate does in ${listed(departures)}.`,
    checked < fit.participants.length &&
      `The checks use a random sample of ${counted(checked, "participant")} out of ${decimal(fit.participants.length, 0)}.`,
  ].filter((sentence) => sentence !== false);
  return [
    {
      title: "Does the model reproduce the answers?",
      sentences,
      headline,
      figures: [distributionFigure(aspects)],
      tables: [checkTable(aspects)],
    },
    ...itemCheckFindings(tables, fit.spec.times),
    ...personCheckFindings(tables, evidence),
  ];
}
