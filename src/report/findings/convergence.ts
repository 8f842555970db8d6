// Whether the chains can be trusted, and how they were run.
import { group, max, min, range } from "d3-array";
import { MAX_RHAT, MIN_ESS } from "../../analysis/converge.ts";
import { modelTitle } from "../../analysis/describe/model-choices.ts";
import type { Fit } from "../../analysis/fit-result.ts";
import { chainFigure } from "../../charts/chains.ts";
import { decimal } from "../../charts/format.ts";
import { counted } from "../../study/words.ts";
import { columnsOf, type Evidence, type Finding } from "./finding.ts";

const TRACED = 3;

export function convergenceSentence({ summary, converged, divergences }: Fit): string {
  const [bulk, tail] = [summary.ess_bulk, summary.ess_tail].map((sizes) =>
    decimal(Math.floor(min(sizes) ?? Number.NaN), 0),
  );
  const diverged = divergences === 0 ? "no transition diverged" : `${counted(divergences, "transition")} diverged`;
  return `The chains ${converged ? "converged" : "did not converge"}: the largest R-hat is ${decimal(max(summary.rhat) ?? Number.NaN, 3)}, the smallest effective sample size is ${bulk} in the bulk and ${tail} in the tails, and ${diverged}.`;
}

function settings({ spec, sampling, seed, version, dataHash }: Fit): [string, string][] {
  return [
    ["Model", `${modelTitle(spec)} (${spec.model})`],
    ["Priors", spec.priors],
    ["Chains", String(sampling.chains)],
    ["Warm-up iterations per chain", decimal(sampling.warmup, 0)],
    ["Kept draws per chain", decimal(sampling.draws, 0)],
    ["Iterations per kept draw", String(sampling.thin)],
    ["Seed", String(seed)],
    ["Data version", dataHash],
    ["Leeway version", version],
  ];
}

export function convergenceFindings({ fit }: Evidence): Finding[] {
  const { summary, variables } = fit;
  const slowest = range(fit.structuralCount).sort((a, b) => summary.ess_bulk[a] - summary.ess_bulk[b]);
  const families = [...group(variables.keys(), (at) => variables[at].split("[")[0])];
  const diagnostics = columnsOf(
    families,
    ["Variables", ([family]) => family],
    ["Count", ([, members]) => members.length, 0],
    ["Largest R-hat", ([, members]) => max(members, (at) => summary.rhat[at]) ?? Number.NaN, 3],
    ["Smallest bulk ESS", ([, members]) => Math.floor(min(members, (at) => summary.ess_bulk[at]) ?? Number.NaN), 0],
    ["Smallest tail ESS", ([, members]) => Math.floor(min(members, (at) => summary.ess_tail[at]) ?? Number.NaN), 0],
  );
  return [
    {
      title: "Convergence",
      headline: `The chains ${fit.converged ? "converged" : "did not converge"}.`,
      sentences: [
        convergenceSentence(fit),
        `The standard is an R-hat of at most ${MAX_RHAT} and an effective sample size (ESS) of at least ${MIN_ESS} for every variable.`,
      ],
      figures: [
        chainFigure(fit, slowest.slice(0, TRACED), "Traces and ranks of the slowest item and population variables"),
      ],
      tables: [{ title: "Diagnostics by family of variables", columns: diagnostics }],
    },
    {
      title: "Sampler settings",
      sentences: ["The same data, settings, seed and version give the same numbers again."],
      tables: [
        {
          title: "Settings of this fit",
          columns: columnsOf(settings(fit), ["Setting", (row) => row[0]], ["Value", (row) => row[1]]),
        },
      ],
    },
  ];
}
