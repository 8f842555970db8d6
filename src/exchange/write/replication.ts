// A folder with which a reviewer can check a fit without Leeway: the data, the model in Stan, and an R script.
import type { Fit } from "../../analysis/fit-result.ts";
import { counted } from "../../study/words.ts";
import { fitJson, summaryFrame } from "../fit-files.ts";
import type { OnProgress } from "../progress.ts";
import { stanInput } from "../stan/stan-input.ts";
import { csvPieces } from "./csv.ts";
import { longFrame } from "./long.ts";
import script from "./replicate.R?raw";
import type { ExportSource, OutputFile } from "./source.ts";

function readme(title: string, { spec, participants, seed, version, converged }: Fit, hasInits: boolean): string {
  const size = `${counted(participants.length, "participant")} and ${counted(spec.items.length, "item")}`;
  const inits =
    "| `inits.json` | Starting values. This model can have several modes, and these start Stan in the one that Leeway reports |\n";
  return `# Replication of ${title}

Leeway ${version} fitted the ${spec.model.toUpperCase()} model to ${size}, with seed ${seed}.
Its chains ${converged ? "converged" : "did not converge, so its estimates may differ from Stan's"}. To fit the same model with Stan and compare, run in this folder:

    Rscript replicate.R

This needs R with the package posterior, and CmdStan, either where cmdstanr installs it or in the folder that the
environment variable CMDSTAN names. Compiling takes a few minutes, and sampling from minutes to hours.
\`Rscript replicate.R 4000\` takes 4,000 draws per chain in place of 1,000.

| File | Holds |
|---|---|
| \`answers.csv\` | Every raw answer, one per row |
| \`model.stan\` | The model and its priors |
| \`data.json\` | The analysed answers as the program takes them: first attempts that are not excluded, with sliders mapped to 0 to 100 and reverse-keyed ones mirrored |
${hasInits ? inits : ""}| \`leeway-summary.csv\` | Leeway's posterior summary, with each variable's column in Stan's output |
| \`fit.json\` | Leeway's settings and diagnostics, and the range of each slider |

The script writes \`stan-summary.csv\` and \`comparison.csv\`, in which z is the difference between the two posterior
means in Monte Carlo standard errors. The estimates count as agreeing if no z exceeds 5 in size, their root mean square
is at most 2, and no 95% interval is more than 1.35 times as wide in one fit as in the other.
`;
}

export function replicationFiles({ title, table }: ExportSource, fit: Fit, onProgress: OnProgress): OutputFile[] {
  const medians = new Map(fit.variables.map((name, k) => [name, fit.summary.median[k]]));
  const { program, data, inits, columns } = stanInput(table, fit.spec, (name) => medians.get(name) as number);
  const stanColumns = fit.variables.map((name) => columns.get(name) as string);
  const summary = [
    ...summaryFrame(fit),
    { name: "stan_column", label: "Column in Stan's output", values: stanColumns },
  ];
  return [
    { name: "README.md", pieces: [readme(title, fit, inits !== undefined)] },
    { name: "replicate.R", pieces: [script] },
    { name: "model.stan", pieces: [program] },
    { name: "data.json", pieces: [JSON.stringify(data)] },
    ...(inits ? [{ name: "inits.json", pieces: [JSON.stringify(inits)] }] : []),
    { name: "leeway-summary.csv", pieces: csvPieces(summary, undefined, { forExcel: false }) },
    { name: "fit.json", pieces: [fitJson(fit)] },
    { name: "answers.csv", pieces: csvPieces(longFrame(table), onProgress) },
  ];
}
