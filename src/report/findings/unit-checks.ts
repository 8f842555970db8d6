// Posterior predictive checks of single persons (figure 6 of Kloft et al., 2023) and of single items.
import { group, mean, quantile, range } from "d3-array";
import { dimensionGroups } from "../../analysis/describe/estimates.ts";
import { meansBy } from "../../analysis/describe/measures.ts";
import { type Checked, checkMeasure, coverage, mapChecked, SINGLE_REACH } from "../../analysis/describe/predictive.ts";
import { intervalsFrom } from "../../charts/estimates.ts";
import { type Figure, grid, type Layer, type Numbers } from "../../charts/figure.ts";
import { decimal } from "../../charts/format.ts";
import { type Dimension, personVariable } from "../../models/spec.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import { listed } from "../../study/words.ts";
import { columnsOf, type Evidence, type Finding, withScale } from "./finding.ts";

const POSITIONS = grid(0, 100, 41);
const SIDE = 4;
const QUANTILES = { "q2.5": 0.025, q25: 0.25, median: 0.5, q75: 0.75, "q97.5": 0.975 };

export const CHECK_LEGEND: Figure["legend"] = [
  { label: "Observed", tone: "second" },
  { label: "Predicted by the model", tone: "first" },
];

export function checkLayers(x: Numbers, { observed, replicated }: Checked<Numbers>): Layer[] {
  return [
    { mark: "lines", x, series: replicated, faint: true },
    { mark: "lines", x, series: [observed], names: ["Observed"], tone: "second" },
  ];
}

/** Four people from each quarter of the first trait, spread evenly along the second. */
function spreadOut<Person>(
  people: Person[],
  first: (person: Person) => number,
  second: (person: Person) => number,
): Person[] {
  const sorted = people.toSorted((a, b) => first(a) - first(b));
  if (sorted.length <= SIDE * SIDE) return sorted;
  return range(SIDE).flatMap((row) => {
    const [from, to] = [row, row + 1].map((edge) => Math.round((edge * sorted.length) / SIDE));
    const quarter = sorted.slice(from, to).sort((a, b) => second(a) - second(b));
    return range(SIDE).map((column) => quarter[Math.floor(((column + 0.5) * quarter.length) / SIDE)]);
  });
}

function personFigure(tables: Checked<ResponseTable>, { posterior }: Evidence, traits: Dimension[]): Figure {
  const { observed } = tables;
  const isDual = traits.length > 1;
  const { scale } = traits[0];
  const rows = range(observed.rowCount).filter((row) => {
    const item = observed.items[observed.item[row]];
    return item.kind === (isDual ? "dual" : "single") && (scale === null || item.scale === scale);
  });
  const people = [...group(rows, (row) => observed.participants[observed.participant[row]])].map(([id, own]) => ({
    id,
    own,
    estimates: traits.map((trait) => posterior.of("median")(personVariable(trait, id))),
  }));
  const chosen = spreadOut(
    people,
    ({ estimates }) => estimates[0],
    ({ estimates }) => estimates[traits.length - 1],
  ).map((person) => ({ ...person, counts: mapChecked(tables, (table) => coverage(table, person.own, POSITIONS)) }));
  const points = chosen.flatMap(({ id, counts }) =>
    Array.from(POSITIONS, (position, k) => ({ id, position, ...mapChecked(counts, (each) => each[k]) })),
  );
  const counted = isDual
    ? "ranges cover each position of the scale"
    : `answers lie within ${SINGLE_REACH} points of each position`;
  return {
    title: withScale("Observed and predicted answers of individuals", scale),
    caption: `How many of a person's ${counted}. Panels run from low to high location θ${isDual ? " in fours, and within each four from low to high expansion η" : ""}.`,
    columns: SIDE,
    height: 170,
    legend: CHECK_LEGEND,
    panels: chosen.map(({ id, estimates, counts }) => ({
      title: `${estimates.map((estimate, k) => `${"θη"[k]} ${decimal(estimate, 1)}`).join(", ")} · ${id}`,
      x: { label: "Position", domain: [0, 100] },
      y: { label: isDual ? "Ranges" : "Answers", whole: true },
      layers: checkLayers(POSITIONS, counts),
    })),
    data: columnsOf(
      points,
      ["Participant", (point) => point.id],
      ["Position", (point) => point.position, 1],
      ["Observed", (point) => point.observed, 0],
      ["Predicted", (point) => mean(point.replicated) ?? 0],
    ),
  };
}

export function personCheckFindings(tables: Checked<ResponseTable>, evidence: Evidence): Finding[] {
  const { dimensions } = evidence.fit;
  if (dimensions[0].role !== "location") return [];
  const figures = dimensionGroups(dimensions).map((each) => {
    const [location, next] = each.dimensions.map((at) => dimensions[at]);
    return personFigure(tables, evidence, next?.role === "expansion" ? [location, next] : [location]);
  });
  return [
    {
      title: "Does it reproduce individuals?",
      sentences: [
        "These people are spread evenly over the estimates.",
        "Someone whose answers gather in two separate places, or scatter more widely than the faint lines, is described less well by the model.",
      ],
      figures: figures.filter(({ panels }) => panels.length > 0),
    },
  ];
}

const ITEM_STATISTICS = [
  { name: "correct", label: "Percent correct", change: (value: number): number => value },
  { name: "seconds", label: "Mean log time in seconds", change: Math.log },
] as const;

export function itemCheckFindings(tables: Checked<ResponseTable>, hasTimes: boolean): Finding[] {
  const { observed } = tables;
  const rows = range(observed.rowCount);
  const statistics = ITEM_STATISTICS.filter(({ name }) => name === "correct" || hasTimes).flatMap(
    ({ name, label, change }) => {
      const means = mapChecked(checkMeasure(name, tables, rows), (values) =>
        meansBy("item", observed, rows, values.map(change)),
      );
      const items = observed.items
        .map(({ id }, at) => ({ id, label, ...mapChecked(means, (each) => each[at]) }))
        .filter((item) => !Number.isNaN(item.observed))
        .sort((a, b) => a.observed - b.observed);
      return items.length > 0 ? [{ label, items }] : [];
    },
  );
  if (statistics.length === 0) return [];
  const predicted = ({ replicated }: Checked<number>, share: number): number =>
    quantile(replicated, share) ?? Number.NaN;
  const sentences = statistics.map(({ label, items }) => {
    const outside = items.filter(
      (item) => item.observed < predicted(item, 0.025) || item.observed > predicted(item, 0.975),
    );
    const named = outside.length > 0 ? `, all but ${listed(outside.map(({ id }) => id))}` : "";
    return `${label} lies within the predicted 95% interval for ${items.length - outside.length} of ${items.length} items${named}.`;
  });
  const figure: Figure = {
    title: "Observed and predicted item statistics",
    caption: "Bars are the 50% and 95% intervals of the replicates. Times that a limit cut off are left out.",
    legend: CHECK_LEGEND,
    panels: statistics.map(({ label, items }) => {
      const at = items.map((_, k) => k + 1);
      const intervals = intervalsFrom((column) => items.map((item) => predicted(item, QUANTILES[column])));
      const layers: Layer[] = [
        {
          mark: "intervals",
          at,
          intervals,
          names: items.map(({ id, observed }) => `${id}, observed ${decimal(observed)}`),
        },
        {
          mark: "points",
          x: at,
          y: items.map((item) => item.observed),
          names: items.map(({ id }) => id),
          tone: "second",
        },
      ];
      return { x: { label: "Items, in order of the observed value", whole: true }, y: { label }, layers };
    }),
    data: columnsOf(
      statistics.flatMap(({ items }) => items),
      ["Item", (item) => item.id],
      ["Statistic", (item) => item.label],
      ["Observed", (item) => item.observed],
      ["Predicted", (item) => predicted(item, 0.5)],
      ["Predicted 2.5%", (item) => predicted(item, 0.025)],
      ["Predicted 97.5%", (item) => predicted(item, 0.975)],
    ),
  };
  return [{ title: "Does it reproduce each item?", sentences, figures: [figure] }];
}
