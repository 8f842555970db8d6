// Figures and columns of persons' estimates, which the live page, the analysis and the report share.
import { personValues } from "../analysis/describe/estimates.ts";
import type { Scores } from "../analysis/fit-result.ts";
import type { Dimension } from "../models/spec.ts";
import { counted, listed } from "../study/words.ts";
import type { Column, Figure, Intervals, Layer, Numbers } from "./figure.ts";
import { decimal, lowerFirst } from "./format.ts";

/** More intervals than this would merge into one band. */
const MOST_INTERVALS = 400;

export const HOW_TO_READ_INTERVALS = "Dots are posterior medians; solid and faint bars are 50% and 95% intervals.";

/** Some persons, by index, who are drawn apart from the rest. */
export interface Emphasis {
  label: string;
  /** What the rest are called. */
  others: string;
  persons: number[];
}

export function intervalsFrom(column: (name: "q2.5" | "q25" | "median" | "q75" | "q97.5") => Numbers): Intervals {
  const [low95, low50, median, high50, high95] = (["q2.5", "q25", "median", "q75", "q97.5"] as const).map(column);
  return { low95, low50, median, high50, high95 };
}

export function intervalColumns(label: string, { low95, low50, median, high50, high95 }: Intervals): Column[] {
  const ends = [low95, low50, high50, high95];
  const quantiles = ["2.5%", "25%", "75%", "97.5%"].map((share, k) => ({
    label: `${label} ${share}`,
    values: ends[k],
  }));
  return [{ label, values: median }, ...quantiles];
}

function personColumns(scores: Scores, dimensions: number[]): Column[] {
  const estimates = dimensions.flatMap((dimension) =>
    intervalColumns(
      scores.dimensions[dimension].label,
      intervalsFrom((column) => personValues(scores, dimension, column)),
    ),
  );
  return [{ label: "Participant", values: scores.participants }, ...estimates];
}

/** For the axes of a figure whose title names the scale. */
function withoutScale({ label, scale }: Dimension): string {
  return scale === null ? label : label.replace(` (${scale})`, "").replace(`(${scale}, `, "(");
}

function ofScale(title: string, scores: Scores, dimension: number): string {
  const { scale } = scores.dimensions[dimension];
  return scale === null ? title : `${title}: ${scale}`;
}

/** At least the range of most people, so that small differences look small and a live chart holds still. */
function aroundZero(values: Float64Array): [number, number] {
  const reach = Math.ceil(values.reduce((most, value) => Math.max(most, Math.abs(value)), 2));
  return [-reach - 0.1, reach + 0.1];
}

function legendOf(emphasis?: Emphasis): Figure["legend"] {
  return (
    emphasis && [
      { label: emphasis.others, tone: "first" },
      { label: emphasis.label, tone: "second" },
    ]
  );
}

/** Figure 7 of Kloft et al. (2023): a panel for each dimension, with people in the order of the first. */
export function personIntervalFigure(scores: Scores, dimensions: number[], emphasis?: Emphasis): Figure {
  const count = scores.participants.length;
  const leading = personValues(scores, dimensions[0], "median");
  const order = Uint32Array.from(leading.keys()).sort((a, b) => leading[a] - leading[b]);
  const every = Math.ceil(count / MOST_INTERVALS);
  const emphasised = new Set(emphasis?.persons.slice(-MOST_INTERVALS));
  const ranks: Record<"first" | "second", number[]> = { first: [], second: [] };
  order.forEach((person, rank) => {
    if (emphasised.has(person)) ranks.second.push(rank);
    else if (rank % every === 0) ranks.first.push(rank);
  });
  const layer = (dimension: number, tone: "first" | "second"): Layer => ({
    mark: "intervals",
    tone,
    at: ranks[tone].map((rank) => rank + 1),
    names: ranks[tone].map((rank) => scores.participants[order[rank]]),
    intervals: intervalsFrom((column) => {
      const values = personValues(scores, dimension, column);
      return ranks[tone].map((rank) => values[order[rank]]);
    }),
  });
  const orderLabel = lowerFirst(withoutScale(scores.dimensions[dimensions[0]]));
  const margin = 0.5 + 0.01 * count;
  const thinned = every > 1 ? ` Of ${counted(count, "participant")}, one in ${decimal(every, 0)} is drawn.` : "";
  return {
    title: ofScale("Each person's estimates", scores, dimensions[0]),
    caption: `${HOW_TO_READ_INTERVALS} The unit is the standard deviation between people, and 0 is their mean.${thinned}`,
    height: dimensions.length > 1 ? 210 : 300,
    legend: legendOf(emphasis),
    panels: dimensions.map((dimension) => ({
      x: { label: `Participants by ${orderLabel}`, whole: true, domain: [1 - margin, count + margin] },
      y: { label: withoutScale(scores.dimensions[dimension]) },
      layers: [{ mark: "rule", y: 0 }, layer(dimension, "first"), layer(dimension, "second")],
    })),
    data: personColumns(scores, dimensions),
  };
}

/** Pairs of dimensions against each other: location and expansion, or ability and speed. */
export function personScatterFigure(scores: Scores, pairs: number[][], emphasis?: Emphasis): Figure {
  const names = scores.participants;
  const persons = emphasis?.persons ?? [];
  const pick = <Value>(values: ArrayLike<Value>): Value[] => persons.map((person) => values[person]);
  const series = (dimension: number): { label: string; values: Float64Array } => ({
    label: scores.dimensions[dimension].label,
    values: personValues(scores, dimension, "median"),
  });
  const roles = (side: number): string[] => [...new Set(pairs.map((pair) => scores.dimensions[pair[side]].role))];
  const meanings = roles(1).map((role) => (role === "speed" ? "answer faster" : "give wider ranges"));
  const title = `${listed(roles(1))} against ${listed(roles(0))}`;
  return {
    title: title[0].toUpperCase() + title.slice(1),
    caption: `Each dot is one person's posterior median. Those higher up ${meanings.join(" or ")}.`,
    columns: 2,
    height: pairs.length > 1 ? 320 : 432,
    legend: legendOf(emphasis),
    panels: pairs.map((pair) => {
      const [across, up] = pair.map(series);
      const [x, y] = [across.values, up.values];
      return {
        x: { label: across.label, domain: aroundZero(x) },
        y: { label: up.label, domain: aroundZero(y) },
        layers: [
          { mark: "rule", x: 0 },
          { mark: "rule", y: 0 },
          { mark: "points", x, y, names },
          {
            mark: "points",
            x: pick(x),
            y: pick(y),
            names: pick(names),
            tone: "second",
            emphasised: persons.length <= 50,
          },
        ],
      };
    }),
    data: [{ label: "Participant", values: names }, ...[...new Set(pairs.flat())].map(series)],
  };
}
