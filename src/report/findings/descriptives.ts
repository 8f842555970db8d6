// What the answers look like before any model.
import { mean, quantile } from "d3-array";
import { boundaryShares, type Descriptives, describeMeasure } from "../../analysis/describe/descriptives.ts";
import {
  type AnswerGroup,
  answerGroups,
  histogram,
  MEASURES,
  type MeasureName,
  meansBy,
  measure,
} from "../../analysis/describe/measures.ts";
import { type Figure, grid } from "../../charts/figure.ts";
import { decimal, lowerFirst, percent } from "../../charts/format.ts";
import type { ModelledKind, ResponseTable } from "../../study/response-table.ts";
import { counted, listed } from "../../study/words.ts";
import { columnsOf, type Finding, withScale } from "./finding.ts";

export const SCALE_CENTRES = grid(0, 100, 21);

const MEASURES_OF: Record<ModelledKind, MeasureName[]> = {
  dual: ["location", "width"],
  single: ["single"],
  accuracy: ["correct"],
};
const MOST_SENTENCES = 4;
/** Omega from fewer people than this is mostly noise. */
const FEW_PEOPLE = 50;

interface Described extends Descriptives {
  name: MeasureName;
  label: string;
  group: AnswerGroup;
}

function distributionFigure(table: ResponseTable, described: Described[]): Figure {
  const panels = described.map(({ name, label, values, group, items }) => {
    const isScore = name === "correct";
    const x = isScore ? grid(0, 100, Math.min(20, items) + 1) : SCALE_CENTRES;
    const shares = histogram(isScore ? meansBy("participant", table, group.rows, values) : values, x);
    return { label, x, y: shares.map((share) => 100 * share), unit: isScore ? "Participants (%)" : "Answers (%)" };
  });
  const bars = panels.flatMap(({ label, x, y }) => Array.from(x, (centre, k) => ({ label, centre, share: y[k] })));
  return {
    title: "Distribution of the answers",
    caption: "Each bar holds the values nearest to its centre.",
    columns: panels.length === 4 ? 2 : 3,
    height: 220,
    panels: panels.map(({ label, x, y, unit }) => ({
      x: { label, domain: [-x[1] / 2, 100 + x[1] / 2] },
      y: { label: unit },
      layers: [{ mark: "bars", x, y, name: label }],
    })),
    data: columnsOf(
      bars,
      ["Measure", (bar) => bar.label],
      ["Centre", (bar) => bar.centre, 1],
      ["Share (%)", (bar) => bar.share, 1],
    ),
  };
}

function answerFinding(table: ResponseTable, described: Described[]): Finding {
  const sentences = described.map(({ name, group, mean, sd }) =>
    name === "correct"
      ? `${withScale("The share of correct answers", group.scale)} was ${percent(mean / 100, 1)}.`
      : `${withScale(`The mean ${lowerFirst(MEASURES[name].label)}`, group.scale)} was ${decimal(mean, 1)} (SD ${decimal(sd, 1)}).`,
  );
  const columns = columnsOf(
    described,
    ["Measure", (row) => row.label],
    ["Items", (row) => row.items, 0],
    ["Answers", (row) => row.answers, 0],
    ["Mean", (row) => row.mean],
    ["SD", (row) => row.sd],
    ["SD of person means", (row) => row.personSd],
    ["SD of item means", (row) => row.itemSd],
    ["Ratio", (row) => row.personSd / row.itemSd],
  );
  const hasSliders = described.some(({ name }) => name !== "correct");
  const ofSliders =
    "Sliders are on a scale of 0 to 100, with reverse-keyed items mirrored. An interval's location is its midpoint. ";
  const note = `${hasSliders ? ofSliders : ""}A ratio above 1 means that people differ more than items do.`;
  return {
    title: "Answers",
    sentences:
      sentences.length > MOST_SENTENCES
        ? [`The table describes ${counted(described.length, "set")} of answers, scale by scale.`]
        : sentences,
    figures: [distributionFigure(table, described)],
    tables: [{ title: "Descriptive statistics", columns, note }],
  };
}

function boundaryFindings(table: ResponseTable, groups: AnswerGroup[]): Finding[] {
  const formats = (["dual", "single"] as const).flatMap((kind) => {
    const rows = groups.filter((group) => group.kind === kind).flatMap((group) => group.rows);
    if (rows.length === 0) return [];
    const shares = boundaryShares(table, kind, rows).map(({ label, byPerson }) => {
      return { label, byPerson, mean: mean(byPerson) ?? Number.NaN };
    });
    const total = percent(
      shares.reduce((sum, share) => sum + share.mean, 0),
      1,
    );
    const phrase =
      kind === "dual" ? "ranges touched an end of the scale or had no width" : "single answers lay at an end";
    return [{ shares, phrase: `${total} of a person's ${phrase}` }];
  });
  if (formats.length === 0) return [];
  const columns = columnsOf(
    formats.flatMap(({ shares }) => shares),
    ["Boundary", (row) => row.label],
    ["Mean (%)", (row) => 100 * row.mean],
    ["2.5% quantile (%)", (row) => 100 * (quantile(row.byPerson, 0.025) ?? Number.NaN)],
    ["97.5% quantile (%)", (row) => 100 * (quantile(row.byPerson, 0.975) ?? Number.NaN)],
  );
  const note = "Mean and quantiles are over participants. The ends are those of the slider as it was shown.";
  return [
    {
      title: "Answers at a boundary",
      sentences: [`On average, ${formats.map(({ phrase }) => phrase).join(", and ")}.`],
      tables: [{ title: "Share of each person's answers at each boundary", columns, note }],
    },
  ];
}

function omegaFinding(table: ResponseTable, described: Described[]): Finding {
  const known = described.filter(({ omega }) => !Number.isNaN(omega.total));
  const title = "Internal consistency";
  if (known.length === 0) {
    const needs = "3 to 300 items of one scale whose answers vary, with each pair answered by ten people or more";
    return { title, sentences: [`McDonald's omega cannot be computed. It needs ${needs}.`] };
  }
  const values = known.map(({ label, omega }) => `${decimal(omega.total)} for ${lowerFirst(label)}`);
  const columns = columnsOf(
    described,
    ["Measure", (row) => row.label],
    ["Items", (row) => row.items, 0],
    ["Omega total", (row) => row.omega.total],
    ["Omega hierarchical", (row) => row.omega.hierarchical],
  );
  const note =
    "From pairwise Pearson correlations. With nine items or more, three oblique factors and a general one are extracted, as in R's psych; with fewer, one. Omega describes the sum of all the items, also where each person saw only some.";
  return {
    title,
    sentences: [
      `McDonald's omega total ${values.length <= MOST_SENTENCES ? `is ${listed(values)}` : `runs from ${values.sort()[0]} to ${values.at(-1)}`}.`,
    ],
    cautions:
      table.participants.length < FEW_PEOPLE ? [`With fewer than ${FEW_PEOPLE} people, omega is a rough guess.`] : [],
    tables: [{ title: "McDonald's omega", columns, note }],
  };
}

function timeFindings(table: ResponseTable, groups: AnswerGroup[]): Finding[] {
  const rows = groups.flatMap((group) => group.rows);
  const seconds = measure("seconds", table, rows).filter(Number.isFinite);
  if (seconds.length === 0) return [];
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => decimal(quantile(seconds, share) ?? 0, 1));
  const unusable = rows.length - seconds.length;
  const sentences = [`The median answer took ${middle} seconds, and half of them between ${low} and ${high}.`];
  if (unusable > 0) {
    sentences.push(
      `Left out are ${decimal(unusable, 0)} whose time was missing, 0, interrupted or cut off by a limit.`,
    );
  }
  return [{ title: "Response times", sentences }];
}

export function descriptiveFindings({ table }: { table: ResponseTable }): Finding[] {
  const groups = answerGroups(table);
  const described = groups.flatMap((group) =>
    MEASURES_OF[group.kind].map((name) => ({
      name,
      group,
      label: withScale(MEASURES[name].label, group.scale),
      ...describeMeasure(name, table, group),
    })),
  );
  if (described.length === 0) return [];
  return [
    answerFinding(table, described),
    ...boundaryFindings(table, groups),
    omegaFinding(table, described),
    ...timeFindings(table, groups),
  ];
}
