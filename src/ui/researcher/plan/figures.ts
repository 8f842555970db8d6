// One parameter's recovery against the size of the study, as in figure 4 of Kloft et al. (2023).
import { extent } from "d3-array";
import type { Recovery } from "../../../analysis/recovery/average.ts";
import type { Sizes } from "../../../analysis/recovery/study.ts";
import type { Axis, Column, Figure, Layer, Panel } from "../../../charts/figure.ts";
import { SERIES_TONES } from "../../../charts/palette.ts";
import { counted } from "../../../study/words.ts";
import type { LabelOf } from "./labels.ts";

/** `ideal` is marked by a rule. No mean can lie beyond `least` and `most`. */
const CRITERIA = [
  { name: "correlation", title: "Correlation", least: -1, most: 1 },
  { name: "bias", title: "Bias", ideal: 0, least: Number.NEGATIVE_INFINITY, most: Number.POSITIVE_INFINITY },
  { name: "rmse", title: "RMSE", least: 0, most: Number.POSITIVE_INFINITY },
  { name: "coverage", title: "Coverage", ideal: 0.95, least: 0, most: 1 },
] as const;
type Plotted = (typeof CRITERIA)[number];

const NOUNS = { persons: "people", items: "items" };
/** Between the lines' points at one size, so that their bars do not hide each other. */
const DODGE = 0.11;
const [Z_50, Z_95] = [0.6745, 1.96];

export interface Outcome extends Recovery {
  rounded: boolean;
}

function bound(row: Recovery, { name, least, most }: Plotted, z: number): number {
  return Math.min(most, Math.max(least, row[name].estimate + z * (row[name].se || 0)));
}

/** Parameters of one level share their axes, so that they can be compared. */
function domainOf(rows: Recovery[], criterion: Plotted): Axis["domain"] {
  const ends = rows.flatMap((row) => [bound(row, criterion, -Z_95), bound(row, criterion, Z_95)]);
  const always = { correlation: [0.9, 1], bias: [-0.05, 0.05], rmse: [0], coverage: [0.9, 1] }[criterion.name];
  const [low = 0, high = 1] = extent([...ends, ...always]);
  const margin = 0.04 * (high - low);
  return [low - margin, high + margin];
}

export function sizeInWords({ persons, items }: Pick<Recovery, "persons" | "items">): string {
  return `${counted(persons, "person", "people")} and ${counted(items, "item")}`;
}

export function outcomeColumns(rows: Outcome[]): Column[] {
  const answers = { label: "Answers", values: rows.map(({ rounded }) => (rounded ? "Rounded" : "As drawn")) };
  return [
    { label: "People", values: rows.map(({ persons }) => persons), digits: 0 },
    { label: "Items", values: rows.map(({ items }) => items), digits: 0 },
    ...(rows.some(({ rounded }) => rounded) ? [answers] : []),
    ...CRITERIA.map(({ name, title }) => ({ label: title, values: rows.map((row) => row[name].estimate), digits: 3 })),
    { label: "95% width", values: rows.map(({ width }) => width.estimate) },
    { label: "Fits", values: rows.map(({ replications }) => replications), digits: 0 },
  ];
}

type SizeName = keyof typeof NOUNS;

function layersOf(rows: Outcome[], criterion: Plotted, sizes: Sizes, along: SizeName, across: SizeName): Layer[] {
  return sizes[across].flatMap((size, k) =>
    [false, true].flatMap((rounded): Layer[] => {
      const own = rows.filter((row) => row[across] === size && row.rounded === rounded);
      if (own.length === 0) return [];
      const tone = SERIES_TONES[k];
      const shift = DODGE * (k - (sizes[across].length - 1) / 2);
      const at = own.map((row) => sizes[along].indexOf(row[along]) + shift);
      const [low95, low50, median, high50, high95] = [-Z_95, -Z_50, 0, Z_50, Z_95].map((z) =>
        own.map((row) => bound(row, criterion, z)),
      );
      const names = own.map((row) => sizeInWords(row) + (rounded ? ", rounded" : ""));
      return [
        { mark: "lines", tone, x: at, series: [median], dashed: rounded },
        rounded
          ? { mark: "points", tone, x: at, y: median, names }
          : { mark: "intervals", tone, at, names, intervals: { low95, low50, median, high50, high95 } },
      ];
    }),
  );
}

/** For parameters of one level. People are measured better by more items, and all else by more people. */
export function recoveryFigures(outcomes: Outcome[], sizes: Sizes, labelOf: LabelOf): Figure[] {
  const { level } = outcomes[0];
  const [along, across]: SizeName[] = level === "person" ? ["items", "persons"] : ["persons", "items"];
  const x = { label: `Number of ${NOUNS[along]}`, categories: sizes[along].map(String) };
  const criteria = CRITERIA.filter(({ name }) => level !== "model" || name !== "correlation");
  const domains = criteria.map((criterion) => domainOf(outcomes, criterion));
  return [...new Set(outcomes.map(({ name }) => name))].map((name) => {
    const rows = outcomes.filter((row) => row.name === name);
    const panels = criteria.map((criterion, k): Panel => {
      const rule: Layer[] = "ideal" in criterion ? [{ mark: "rule", y: criterion.ideal }] : [];
      const layers = [...rule, ...layersOf(rows, criterion, sizes, along, across)];
      return { title: criterion.title, x, y: { label: "", domain: domains[k] }, layers };
    });
    const dashes = rows.some(({ rounded }) => rounded) ? " Dashed lines are for rounded answers." : "";
    return {
      title: labelOf(name),
      caption: `Means over the data sets, with approximate 50% and 95% confidence intervals.${dashes}`,
      panels,
      columns: 4,
      height: 220,
      legend: sizes[across].map((size, k) => ({ label: `${size} ${NOUNS[across]}`, tone: SERIES_TONES[k] })),
      data: outcomeColumns(rows),
    };
  });
}
