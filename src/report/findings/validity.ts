// Raw means beside model estimates (sections 5.4.4 and 5.4.5 of Kloft et al., 2023).
import { quantile, range } from "d3-array";
import { type Correlation, correlation } from "../../analysis/describe/correlation.ts";
import { dimensionGroups, personValues } from "../../analysis/describe/estimates.ts";
import { answerGroups, type MeasureName, meansBy, measure } from "../../analysis/describe/measures.ts";
import type { Fit } from "../../analysis/fit-result.ts";
import type { Figure, Numbers } from "../../charts/figure.ts";
import { decimal, span } from "../../charts/format.ts";
import { layoutOf } from "../../models/models.ts";
import { type Evidence, type Finding, withHdi, withScale } from "./finding.ts";

/** A correlation among fewer people says nothing. */
const FEWEST_PEOPLE = 4;

type Series = { label: string; values: Numbers };
type Pair = [Series, Series];

function withCi({ r, low, high }: Correlation): string {
  return `r = ${decimal(r)}, 95% CI ${span(low, high)}`;
}

function sideBySide(title: string, names: string[], raw: Pair, modelled: Pair): Figure {
  return {
    title,
    caption: "Each dot is one person: first by the means of their answers, then by their posterior medians.",
    columns: 2,
    height: 340,
    panels: [raw, modelled].map(([x, y], k) => ({
      title: k === 0 ? "Raw means" : "Model estimates",
      x: { label: x.label },
      y: { label: y.label },
      layers: [{ mark: "points", x: x.values, y: y.values, names }],
    })),
    data: [{ label: "Participant", values: names }, ...raw, ...modelled],
  };
}

/** The correlation of |θ| and η across people, in each joint draw. */
function dependenceDraws(
  { sample, participants, structuralCount }: Fit,
  location: number,
  expansion: number,
): number[] {
  const count = participants.length;
  const traits = (dimension: number, draw: number): Float64Array =>
    new Float64Array(count).map(
      (_, person) => sample.values[(structuralCount + dimension * count + person) * sample.count + draw],
    );
  return range(sample.count).map(
    (draw) => correlation(traits(location, draw).map(Math.abs), traits(expansion, draw)).r,
  );
}

export function validityFindings({ table, fit, scores, posterior }: Evidence): Finding[] {
  const { dimensions, correlations } = layoutOf(fit.spec);
  if (fit.participants.length < FEWEST_PEOPLE) return [];
  const groups = answerGroups(table);
  const places = new Map(table.participants.map((id, at) => [id, at]));
  const estimates = (at: number): Series => ({
    label: dimensions[at].label,
    values: personValues(scores, at, "median"),
  });

  return dimensionGroups(dimensions).flatMap(({ scale, dimensions: own }) => {
    const [dual, expansion, single] = ["theta_ddrm", "eta", "theta_brm"].map((family) =>
      own.find((at) => dimensions[at].family === family),
    );
    if (dual === undefined || expansion === undefined) return [];
    const means = (name: MeasureName, label: string): Series => {
      const kind = name === "single" ? "single" : "dual";
      const rows = groups
        .filter((each) => each.kind === kind && (scale === null || (each.scale || scale) === scale))
        .flatMap((each) => each.rows);
      const byPerson = meansBy("participant", table, rows, measure(name, table, rows));
      return { label, values: Float64Array.from(fit.participants, (id) => byPerson[places.get(id) ?? -1]) };
    };
    const findings: Finding[] = [];

    const agreement = correlations.find(({ first, second }) => first === single && second === dual);
    if (single !== undefined && agreement) {
      const raw: Pair = [means("single", "Mean single answer"), means("location", "Mean interval location")];
      findings.push({
        title: withScale("Do the two formats agree?", scale),
        headline: `${withScale("The locations from the two formats", scale)} correlate at ${withHdi(posterior, agreement.name)}.`,
        sentences: [
          `People's mean single answers and mean interval locations correlate at ${withCi(correlation(raw[0].values, raw[1].values))}.`,
          `In the model, which allows for measurement error, the two locations θ correlate at ${withHdi(posterior, agreement.name)}.`,
        ],
        figures: [
          sideBySide(withScale("Convergent validity of the two formats", scale), fit.participants, raw, [
            estimates(single),
            estimates(dual),
          ]),
        ],
      });
    }

    const raw: Pair = [means("extremity", "Mean distance from the midpoint"), means("width", "Mean interval width")];
    const distance = { label: "Absolute location |θ|", values: personValues(scores, dual, "median").map(Math.abs) };
    const draws = dependenceDraws(fit, dual, expansion);
    const [low, middle, high] = [0.025, 0.5, 0.975].map((share) => quantile(draws, share) ?? Number.NaN);
    findings.push({
      title: withScale("Does width depend on location?", scale),
      sentences: [
        "A range near an end of the scale has no room to be wide, which ties raw widths to raw locations.",
        `Mean distance from the midpoint and mean width correlate at ${withCi(correlation(raw[0].values, raw[1].values))}.`,
        `In the model, which allows for the ends, absolute location |θ| and expansion η correlate at ${decimal(middle)}, 95% interval ${span(low, high)} over ${draws.length} draws.`,
      ],
      figures: [
        sideBySide(withScale("Dependence of width on location", scale), fit.participants, raw, [
          distance,
          estimates(expansion),
        ]),
      ],
    });
    return findings;
  });
}
