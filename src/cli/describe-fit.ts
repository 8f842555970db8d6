// A fit in a few lines for the terminal.
import type { Fit } from "../analysis/fit-result.ts";
import { MODELS } from "../models/models.ts";
import { counted } from "../study/words.ts";
import { textTable, withError } from "./terminal.ts";

const MOST_VARIABLES = 16;

function convergence({ summary, sampling, converged, divergences }: Fit): string {
  const rhat = summary.rhat.reduce((a, b) => Math.max(a, b));
  const [bulk, tail] = [summary.ess_bulk, summary.ess_tail].map((ess) =>
    Math.round(ess.reduce((a, b) => Math.min(a, b))),
  );
  const effort = `${counted(sampling.chains, "chain")} of ${counted(sampling.draws, "draw")}`;
  const figures = `largest R-hat ${rhat.toFixed(3)}, smallest ESS ${bulk} (bulk) and ${tail} (tail)`;
  return `${converged ? "Converged" : "NOT CONVERGED"}: ${effort}, ${figures}, ${counted(divergences, "divergence")}.`;
}

function personTable({ dimensions, participants, structuralCount, summary }: Fit): string {
  const rows = dimensions.map(({ label }, d) => {
    const first = structuralCount + d * participants.length;
    const [medians, sds] = [summary.median, summary.sd].map((column) =>
      column.slice(first, first + participants.length).sort(),
    );
    return [label, ...[medians[0], medians[medians.length - 1], sds[sds.length >> 1]].map((value) => value.toFixed(2))];
  });
  return textTable([["Persons", "lowest", "highest", "typical sd"], ...rows]);
}

function variableTable({ variables, structuralCount, summary }: Fit): string[] {
  const rows = variables.slice(0, structuralCount).flatMap((name, k) => {
    const [median, low, high] = [summary.median, summary["q2.5"], summary["q97.5"]].map((column) =>
      column[k].toFixed(2),
    );
    return /^(alpha|cor|rho)/.test(name) ? [[name, median, `${low} to ${high}`]] : [];
  });
  return rows.length > 0 ? [textTable([["Variable", "median", "95% interval"], ...rows.slice(0, MOST_VARIABLES)])] : [];
}

function criteriaTable({ criteria }: Fit): string[] {
  if (!criteria) return [];
  const rows = Object.entries(criteria).map(([part, { elpd_loo, p_loo, waic, highParetoK }]) => [
    part,
    ...[elpd_loo, p_loo, waic].map(withError),
    String(highParetoK),
  ]);
  return [textTable([["Part", "elpd_loo (se)", "p_loo (se)", "WAIC (se)", "k > 0.7"], ...rows])];
}

export function describeFit(fit: Fit): string {
  const { spec, participants, seed } = fit;
  const size = `${counted(participants.length, "person", "people")} and ${counted(spec.items.length, "item")}`;
  const title = `${MODELS[spec.model].title} (${spec.model})${spec.times ? " with times" : ""}: ${size}, seed ${seed}.`;
  const notes = fit.notes.map((note) => `Note: ${note}`);
  return [
    `${title}\n${convergence(fit)}`,
    personTable(fit),
    ...variableTable(fit),
    ...criteriaTable(fit),
    ...notes,
  ].join("\n\n");
}
