// `leeway compare`.
import { join } from "node:path";
import { compareFits, modelsToCompare, type RankedModel, verdict } from "../analysis/compare.ts";
import type { Fit } from "../analysis/fit-result.ts";
import { comparisonFile } from "../exchange/comparison-file.ts";
import { fitFiles } from "../exchange/fit-files.ts";
import type { ModelName } from "../models/spec.ts";
import { fitInto, type SamplingFlags, writeFiles } from "./fit.ts";
import { readResponses } from "./read-responses.ts";
import { textTable, withError } from "./terminal.ts";

function rankingTable(ranking: RankedModel[]): string {
  const rows = ranking.flatMap(({ model, total, parts }) =>
    Object.entries({ [model]: total, ...parts }).map(([name, standing]) => [
      name === model ? name : `  ${name}`,
      ...[standing.elpd_loo, standing.elpd_diff, standing.waic, standing.waic_diff].map(withError),
      standing.p_loo.estimate.toFixed(1),
      String(standing.highParetoK),
    ]),
  );
  return textTable([["Model", "elpd_loo (se)", "difference", "WAIC (se)", "difference", "p_loo", "k > 0.7"], ...rows]);
}

export async function runCompare(file: string, flags: SamplingFlags & { models?: ModelName[] }): Promise<void> {
  const { table, understood } = await readResponses(file, flags);
  console.log(understood.join("\n"));
  const { seed, chains, draws, out, workers } = flags;
  const fits: Fit[] = [];
  for (const model of modelsToCompare(table, flags.models)) {
    const result = await fitInto(join(out, model), table, { model, seed, chains, draws, loo: true }, workers);
    writeFiles(join(out, model), fitFiles(result, table));
    fits.push(result);
  }
  const ranking = compareFits(fits);
  const [name] = writeFiles(out, [comparisonFile(ranking)]);
  const notes = fits.flatMap((each) => each.notes.map((note) => `Note on ${each.spec.model}: ${note}`));
  console.log(
    ["", verdict(ranking), rankingTable(ranking), ...notes, `Wrote ${name} and a folder for each fit to ${out}`]
      .join("\n\n")
      .slice(1),
  );
}
