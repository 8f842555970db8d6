// A ranking of models as a table: one row for each model's total, and one for each of its parts.
import type { RankedModel } from "../analysis/compare.ts";
import type { TextFile } from "./fit-files.ts";
import { csvText } from "./write/csv.ts";
import type { Frame } from "./write/frame.ts";

const FIGURES = ["elpd_loo", "elpd_diff", "p_loo", "waic", "waic_diff"] as const;

export function comparisonFile(ranking: RankedModel[]): TextFile {
  const rows = ranking.flatMap(({ model, converged, parts, total }, index) =>
    Object.entries({ total, ...parts }).map(([part, standing]) => ({
      rank: index + 1,
      model,
      converged,
      part,
      ...standing,
    })),
  );
  const numbers = (name: string, value: (row: (typeof rows)[number]) => number | boolean): Frame[number] => ({
    name,
    label: name,
    values: Float64Array.from(rows, (row) => Number(Number(value(row)).toFixed(3))),
  });
  const frame: Frame = [
    { name: "model", label: "model", values: rows.map(({ model }) => model) },
    { name: "part", label: "part", values: rows.map(({ part }) => part) },
    numbers("rank", ({ rank }) => rank),
    ...FIGURES.flatMap((name) => [
      numbers(name, (row) => row[name].estimate),
      numbers(`se_${name}`, (row) => row[name].se),
    ]),
    numbers("high_pareto_k", ({ highParetoK }) => highParetoK),
    numbers("reliable", ({ reliable }) => reliable),
    numbers("converged", ({ converged }) => converged),
  ];
  return { name: "comparison.csv", text: csvText(frame) };
}
