// The persons' estimates, and how their traits go together.
import { extent, median } from "d3-array";
import { dimensionGroups, personValues } from "../../analysis/describe/estimates.ts";
import { personIntervalFigure, personScatterFigure } from "../../charts/estimates.ts";
import { decimal, lowerFirst } from "../../charts/format.ts";
import { layoutOf } from "../../models/models.ts";
import { counted } from "../../study/words.ts";
import { columnsOf, type Evidence, estimateColumns, type Finding, withHdi } from "./finding.ts";

const MOST_SENTENCES = 4;
/** A correlation of expansions above this is taken as a sign of a response style. */
const STYLE_CORRELATION = 0.5;
const SPECIFIC_TRAITS =
  "A scale's own trait is what remains once the general one is allowed for, so it is no score for that scale.";

function estimateFinding({ scores, fit }: Evidence): Finding {
  const rows = scores.dimensions.map(({ label }, dimension) => {
    const [low = 0, high = 0] = extent(personValues(scores, dimension, "median"));
    const lower = personValues(scores, dimension, "q2.5");
    const width = median(personValues(scores, dimension, "q97.5"), (upper, person) => upper - lower[person]) ?? 0;
    return { label, low, high, width };
  });
  const spans = rows.map(
    ({ label, low, high, width }) =>
      `${label} runs from ${decimal(low)} to ${decimal(high)}, and a typical 95% interval is ${decimal(width)} wide.`,
  );
  const columns = columnsOf(
    rows,
    ["Dimension", (row) => row.label],
    ["Lowest estimate", (row) => row.low],
    ["Highest estimate", (row) => row.high],
    ["Median width of the 95% interval", (row) => row.width],
  );
  const isBrief = rows.length <= MOST_SENTENCES;
  return {
    title: "Person estimates",
    sentences: [
      `There are estimates for ${counted(scores.participants.length, "participant")}.`,
      ...(isBrief ? spans : []),
      ...(fit.spec.model === "bfhm" ? [SPECIFIC_TRAITS] : []),
    ],
    figures: dimensionGroups(scores.dimensions).map((group) => personIntervalFigure(scores, group.dimensions)),
    tables: isBrief ? [] : [{ title: "Range and precision of the person estimates", columns }],
  };
}

function correlationFindings({ fit, scores, posterior }: Evidence): Finding[] {
  const { dimensions, correlations } = layoutOf(fit.spec);
  if (correlations.length === 0) return [];
  const pairs = dimensionGroups(dimensions).flatMap(({ dimensions: [first, ...others] }) =>
    others.filter((other) => dimensions[other].role !== "location").map((other) => [first, other]),
  );
  const paired = pairs.flatMap((pair) => {
    const name = correlations.find(({ first, second }) => pair.includes(first) && pair.includes(second))?.name;
    const [a, b] = pair.map((dimension) => dimensions[dimension]);
    return name ? [{ a, b, name }] : [];
  });
  const sentences = paired.map(
    ({ a, b, name }) => `${a.label} and ${lowerFirst(b.label)} correlate at ${withHdi(posterior, name)}.`,
  );
  // No scale stands for the others, as a general trait does.
  const alike = paired.filter(({ a, b }) => a.scale !== null && b.role === paired[0].b.role);
  const [lowest = 0, highest = 0] = extent(alike, ({ name }) => posterior.of("median")(name));
  const headline =
    alike.length > 1 && alike[0] === paired[0]
      ? `Within the scales, the correlation of ${alike[0].a.role} and ${alike[0].b.role} runs from ${decimal(lowest)} to ${decimal(highest)}.`
      : sentences[0];
  const widthCorrelation = median(
    correlations.filter(({ first, second }) => [first, second].every((at) => dimensions[at].role === "expansion")),
    ({ name }) => posterior.of("median")(name),
  );
  const style = `The expansions η of different scales typically correlate at ${decimal(widthCorrelation ?? 0)}. If the traits are unrelated, that points to a response style: some people give wide ranges whatever the question.`;
  const rows = correlations.map(({ name, first, second }) => ({
    name,
    label: `${dimensions[first].label} with ${lowerFirst(dimensions[second].label)}`,
  }));
  return [
    {
      title: dimensions[0].role === "ability" && fit.spec.times ? "Ability and speed" : "How the traits go together",
      sentences: sentences.length > 0 ? sentences : ["The table gives the correlation of each pair of traits."],
      isList: sentences.length > 2,
      cautions: (widthCorrelation ?? 0) > STYLE_CORRELATION ? [style] : [],
      headline,
      figures: pairs.length > 0 ? [personScatterFigure(scores, pairs)] : [],
      tables: [
        {
          title: "Correlations of the traits",
          columns: estimateColumns(posterior, rows),
          note: "These are the model's correlations, free of measurement error. HDI: highest density interval.",
        },
      ],
    },
  ];
}

export function personFindings(evidence: Evidence): Finding[] {
  return [estimateFinding(evidence), ...correlationFindings(evidence)];
}
