// How well the items measure: reliability, and information along each trait.
import { greatest, maxIndex } from "d3-array";
import { dimensionGroups, reliability } from "../../analysis/describe/estimates.ts";
import { type InformationCurves, informationCurves } from "../../analysis/describe/information.ts";
import { type Figure, grid } from "../../charts/figure.ts";
import { decimal, lowerFirst } from "../../charts/format.ts";
import { listed } from "../../study/words.ts";
import { columnsOf, type Evidence, type Finding } from "./finding.ts";

const TRAITS = grid(-3, 3, 61);
const AT_AVERAGE = TRAITS.indexOf(0);
const MOST_NAMED = 4;
const LOW_RELIABILITY = 0.7;

function testFigure(curves: InformationCurves[]): Figure {
  return {
    title: "Test information",
    caption:
      "The sum over all the items, for a person who is average on the other traits. Where information is 25, the answers alone fix the trait with a standard error of 0.2.",
    columns: curves.length === 4 ? 2 : 3,
    height: 230,
    panels: curves.map(({ dimension, test }) => ({
      x: { label: dimension.label, domain: [-3, 3] },
      y: { label: "Information", domain: [0, 1.08 * Math.max(...test)] },
      layers: [{ mark: "lines", x: TRAITS, series: [test], names: ["All items"] }],
    })),
    data: [
      { label: "Trait", values: TRAITS, digits: 1 },
      ...curves.map(({ dimension, test }) => ({ label: dimension.label, values: test })),
    ],
  };
}

function itemFigure(curves: InformationCurves[]): Figure {
  const rows = curves.flatMap(({ dimension, items }) => items.map((curve) => ({ ...curve, dimension })));
  const atWholeTraits = [...TRAITS.keys()].filter((at) => at % 10 === 0);
  return {
    title: "Item information",
    caption: "One line for each item, at the posterior medians of its parameters.",
    columns: curves.length === 4 ? 2 : 3,
    height: 260,
    panels: curves.map(({ dimension, items }) => ({
      x: { label: dimension.label, domain: [-3, 3] },
      y: { label: "Information" },
      layers: [
        { mark: "rule", y: 0 },
        {
          mark: "lines",
          x: TRAITS,
          series: items.map(({ information }) => information),
          names: items.map(({ item }) => item.id),
          faint: true,
        },
      ],
    })),
    data: [
      ...columnsOf(rows, ["Dimension", (row) => row.dimension.label], ["Item", (row) => row.item.id]),
      ...atWholeTraits.flatMap((at) =>
        columnsOf(rows, [`At ${decimal(TRAITS[at], 0)}`, (row) => row.information[at], 3]),
      ),
    ],
  };
}

export function informationFindings({ fit, posterior, scores }: Evidence): Finding[] {
  const curves = informationCurves(fit.spec, posterior.of("median"), TRAITS);
  const rows = curves.map((curve, at) => ({
    ...curve,
    label: curve.dimension.label,
    reliability: reliability(scores, at),
  }));
  const known = rows.filter((row) => !Number.isNaN(row.reliability));
  const low = known.filter((row) => row.reliability < LOW_RELIABILITY).map(({ label }) => lowerFirst(label));
  // Times tell as much about one speed as about another, so their curves are flat.
  const curved = curves.filter(({ dimension }) => dimension.role !== "speed");

  const leading = curves[dimensionGroups(fit.dimensions)[0].dimensions[0]];
  const best = greatest(leading.items, ({ information }) => information[AT_AVERAGE])?.item.id;
  const columns = columnsOf(
    rows,
    ["Dimension", (row) => row.label],
    ["Items", (row) => row.items.length, 0],
    ["Reliability", (row) => row.reliability],
    ["Test information at 0", (row) => row.test[AT_AVERAGE]],
    ["Standard error at 0", (row) => row.test[AT_AVERAGE] ** -0.5],
  );
  const note =
    "Reliability is the variance of the persons' posterior means, divided by that variance plus their mean posterior variance. Information and its standard error hold for someone who answers every item.";
  const values = known.map((row) => `${decimal(row.reliability)} for ${lowerFirst(row.label)}`);
  const sorted = values.toSorted();
  const all = values.length <= MOST_NAMED ? `is ${listed(values)}` : `runs from ${sorted[0]} to ${sorted.at(-1)}`;
  const headline = known.length > 0 ? `Reliability ${all}.` : "Reliability needs more than one participant.";
  return [
    {
      title: "Reliability",
      sentences: [headline],
      headline,
      cautions:
        low.length > 0
          ? [
              `Below ${decimal(LOW_RELIABILITY)}, individuals are told apart only roughly. That holds for ${listed(low, low.length)}.`,
            ]
          : [],
      tables: [{ title: "Reliability and information", columns, note }],
    },
    {
      title: "Information",
      sentences: [
        `Between −3 and 3, the items measure ${lowerFirst(leading.dimension.label)} best at ${decimal(TRAITS[maxIndex(leading.test)], 1)}.`,
        `For an average person, ${best} tells the most about it.`,
      ],
      figures: [testFigure(curved), itemFigure(curved)],
    },
  ];
}
