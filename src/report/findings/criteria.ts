// How well the model predicts answers that it has not seen.

import { criteriaNotes } from "../../analysis/criteria.ts";
import { decimal } from "../../charts/format.ts";
import type { PartName } from "../../models/spec.ts";
import { columnsOf, type Evidence, type Finding } from "./finding.ts";

export const PART_LABELS: Record<PartName | "total", string> = {
  dual: "Dual sliders",
  single: "Single sliders",
  accuracy: "Accuracy",
  time: "Times",
  total: "Total",
};

export function criteriaFindings({ fit }: Evidence): Finding[] {
  const { criteria } = fit;
  if (!criteria) return [];
  const { total, ...parts } = criteria;
  const rows = Object.entries(Object.keys(parts).length > 1 ? { ...parts, total } : parts);
  const columns = columnsOf(
    rows,
    ["Part", ([part]) => PART_LABELS[part as PartName]],
    ["elpd_loo", ([, row]) => row.elpd_loo.estimate, 1],
    ["SE of elpd_loo", ([, row]) => row.elpd_loo.se, 1],
    ["p_loo", ([, row]) => row.p_loo.estimate, 1],
    ["SE of p_loo", ([, row]) => row.p_loo.se, 1],
    ["WAIC", ([, row]) => row.waic.estimate, 1],
    ["SE of WAIC", ([, row]) => row.waic.se, 1],
    ["Pareto k > 0.7", ([, row]) => row.highParetoK, 0],
  );
  return [
    {
      title: "Cross-validation",
      sentences: [
        `Leaving out one observation at a time gives an expected log predictive density (elpd_loo) of ${decimal(total.elpd_loo.estimate, 1)} (SE ${decimal(total.elpd_loo.se, 1)}), with ${decimal(total.p_loo.estimate, 0)} effective parameters (p_loo).`,
      ],
      cautions: criteriaNotes(fit),
      tables: [{ title: "PSIS-LOO and WAIC", columns, note: "WAIC is on the deviance scale." }],
    },
  ];
}
