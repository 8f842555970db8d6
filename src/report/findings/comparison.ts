// A ranking of models, laid out as in Table 2 of Guo et al. (2022), with differences and their standard errors.
import { type RankedModel, type Standing, verdict } from "../../analysis/compare.ts";
import type { Estimate } from "../../analysis/fit-result.ts";
import type { Figure } from "../../charts/figure.ts";
import { decimal } from "../../charts/format.ts";
import { MODELS } from "../../models/models.ts";
import type { PartName } from "../../models/spec.ts";
import { normalQuantile } from "../../stats/normal.ts";
import { listed } from "../../study/words.ts";
import { PART_LABELS } from "./criteria.ts";
import { columnsOf, type Finding, type Table } from "./finding.ts";

type Part = PartName | "total";

const nameOf = ({ model }: RankedModel): string => model.toUpperCase();
const standingOf = (ranked: RankedModel, part: Part): Standing =>
  (part === "total" ? ranked.total : ranked.parts[part]) as Standing;
const onDevianceScale = ({ estimate, se }: Estimate): Estimate => ({ estimate: -2 * estimate, se: 2 * se });

const CRITERIA = [
  {
    label: "LOO",
    value: ({ elpd_loo }: Standing) => onDevianceScale(elpd_loo),
    gap: ({ elpd_diff }: Standing) => onDevianceScale(elpd_diff),
  },
  { label: "WAIC", value: ({ waic }: Standing) => waic, gap: ({ waic_diff }: Standing) => waic_diff },
];

function differenceFigure(ranking: RankedModel[], parts: Part[]): Figure {
  const rows = parts.flatMap((part) =>
    ranking.map((ranked) => ({ part, ranked, ...standingOf(ranked, part).elpd_diff })),
  );
  return {
    title: "Predictive accuracy against the model ranked first",
    caption:
      "Differences in expected log predictive density (elpd); further left is worse. Solid and faint bars are 50% and 95% intervals from the standard error of the paired differences.",
    columns: 3,
    height: 90 + 34 * ranking.length,
    panels: parts.map((part) => {
      const own = rows.filter((row) => row.part === part);
      const [low95, low50, median, high50, high95] = [0.025, 0.25, 0.5, 0.75, 0.975].map((share) =>
        own.map(({ estimate, se }) => estimate + se * normalQuantile(share)),
      );
      const intervals = { low95, low50, median, high50, high95 };
      const names = ranking.map(({ model }) => MODELS[model].title);
      return {
        title: PART_LABELS[part],
        x: { label: "Difference in elpd" },
        y: { label: "Model", categories: ranking.map(nameOf) },
        layers: [
          { mark: "rule", x: 0 },
          { mark: "intervals", horizontal: true, at: [...ranking.keys()], intervals, names },
        ],
      };
    }),
    data: columnsOf(
      rows,
      ["Part", (row) => PART_LABELS[row.part]],
      ["Model", (row) => nameOf(row.ranked)],
      ["Difference in elpd", (row) => row.estimate, 1],
      ["Standard error", (row) => row.se, 1],
    ),
  };
}

function criteriaTable(ranking: RankedModel[], parts: Part[]): Table {
  const rows = CRITERIA.flatMap((criterion) => ranking.map((ranked) => ({ ...criterion, ranked })));
  const abbreviations = ranking.map((ranked) => `${nameOf(ranked)}: ${MODELS[ranked.model].title.toLowerCase()}.`);
  return {
    title: "Information criteria",
    columns: [
      ...columnsOf(rows, ["Criterion", (row) => row.label], ["Model", (row) => nameOf(row.ranked)]),
      ...parts.flatMap((part) =>
        columnsOf(rows, [PART_LABELS[part], (row) => row.value(standingOf(row.ranked, part)).estimate, 1]),
      ),
      ...columnsOf(
        rows,
        ["Difference from the first", (row) => row.gap(row.ranked.total).estimate, 1],
        ["SE of the difference", (row) => row.gap(row.ranked.total).se, 1],
      ),
    ],
    note: `Both are on the deviance scale (−2 × elpd), so lower is better. ${abbreviations.join(" ")}`,
  };
}

function diagnosticTable(ranking: RankedModel[], parts: Part[]): Table {
  const rows = ranking.flatMap((ranked) => parts.map((part) => ({ ranked, part, ...standingOf(ranked, part) })));
  return {
    title: "PSIS-LOO in detail",
    columns: columnsOf(
      rows,
      ["Model", (row) => nameOf(row.ranked)],
      ["Part", (row) => PART_LABELS[row.part]],
      ["elpd_loo", (row) => row.elpd_loo.estimate, 1],
      ["SE", (row) => row.elpd_loo.se, 1],
      ["p_loo", (row) => row.p_loo.estimate, 1],
      ["Pareto k > 0.7", (row) => row.highParetoK, 0],
    ),
    note: "p_loo is the effective number of parameters. An observation with a Pareto k above 0.7 is too influential for its term to be estimated well.",
  };
}

export function comparisonFinding(ranking: RankedModel[]): Finding {
  const own = Object.keys(ranking[0].parts) as Part[];
  const parts: Part[] = own.length > 1 ? [...own, "total"] : ["total"];
  const unconverged = ranking.filter(({ converged }) => !converged).map(nameOf);
  const unreliable = ranking
    .filter(({ total }) => !total.reliable)
    .map((ranked) => `${nameOf(ranked)} (${decimal(ranked.total.highParetoK, 0)})`);
  const cautions = [
    unconverged.length > 0 && `The chains did not converge for ${listed(unconverged)}, so the ranking may be wrong.`,
    unreliable.length > 0 &&
      `LOO is unreliable, since too many observations have a Pareto k above 0.7, for ${listed(unreliable)}.`,
  ].filter((caution) => caution !== false);
  return {
    title: "Ranking",
    headline: verdict(ranking),
    sentences: [
      `By how well they predict each observation when it is left out, the order is ${listed(ranking.map(nameOf))}.`,
    ],
    cautions,
    figures: [differenceFigure(ranking, parts)],
    tables: [criteriaTable(ranking, parts), diagnosticTable(ranking, parts)],
  };
}
