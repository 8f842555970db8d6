// What a user should be told about a fit, in sentences.
import { scalesOf } from "../models/layout.ts";

import { isAbilityModel, type ModelSpec } from "../models/spec.ts";
import { analysedRows, type ResponseTable } from "../study/response-table.ts";
import { counted, listed } from "../study/words.ts";
import { MAX_RHAT, MIN_ESS, shortfall } from "./converge.ts";
import type { Fit, Summary } from "./fit-result.ts";

const FEW_PEOPLE = 10;
/** At this precision τ, answers would scatter by under a tenth of a point in a hundred. */
const RUNAWAY_TAU = 12;

/** The precisions that grow without bound, as they do where the model can reproduce answers exactly. */
export function runawayPrecisions(variables: string[], summary: Summary): string[] {
  return variables.filter((name, k) => name.startsWith("tau[") && summary.median[k] > RUNAWAY_TAU);
}

export function dataNotes(table: ResponseTable, spec: ModelSpec): string[] {
  const notes: string[] = [];
  const read = new Set(spec.items.map(({ id }) => id));
  const answered = new Set<string>();
  const times = { zero: 0, unclean: 0, censored: 0 };
  for (const row of analysedRows(table)) {
    const { id } = table.items[table.item[row]];
    answered.add(id);
    if (!spec.times || !read.has(id)) continue;
    if (table.rtMs[row] <= 0) times.zero++;
    else if (!table.rtValid[row]) times.unclean++;
    else if (table.timedOut[row] && table.rtMs[row] > 0) times.censored++;
  }

  const modelled = table.items.filter(({ kind }) => ["single", "dual", "accuracy"].includes(kind));
  const leftOut = modelled.filter(({ id }) => answered.has(id) && !read.has(id)).map(({ id }) => id);
  if (leftOut.length > 0)
    notes.push(`The model ${spec.model} does not read ${counted(leftOut.length, "item")}: ${listed(leftOut)}.`);
  const unanswered = [...read].filter((id) => !answered.has(id));
  if (unanswered.length > 0) {
    notes.push(`Nobody answered ${listed(unanswered)}, so the estimates there only reflect the other items.`);
  }
  if (times.zero > 0) notes.push(`${counted(times.zero, "time")} of 0 or less counted as missing.`);
  if (times.unclean > 0) notes.push(`${counted(times.unclean, "time")} marked as not clean counted as missing.`);
  if (times.censored > 0)
    notes.push(`${counted(times.censored, "time")} that ran out counted as "at least this long".`);
  if (isAbilityModel(spec.model) && !spec.times) {
    notes.push("There are no response times, so only accuracy is modelled.");
  }
  if (spec.model === "uhm" && scalesOf(spec).length > 1) notes.push("The model uhm treats all scales as one ability.");
  return notes;
}

function likelyCause(fit: Fit, fixedDraws: boolean): string {
  const runaway = runawayPrecisions(fit.variables, fit.summary);
  if (runaway.length > 0) {
    return `The answers vary too little: the model can reproduce them exactly, so ${listed(runaway)} grow without bound.`;
  }
  if (fixedDraws) return "Ask for more draws, or leave their number to Leeway.";
  if (fit.spec.items.length === 1) return "With one item, differences between people cannot be told from noise.";
  if (fit.participants.length < FEW_PEOPLE) return "So few people say little about the items; more answers will help.";
  return "The data may say too little about these variables. A simpler model, or more answers per person and item, may help.";
}

export function samplingNotes(fit: Fit, fixedDraws: boolean): string[] {
  const { variables, summary, divergences, sampling } = fit;
  const notes: string[] = [];
  if (!fit.converged) {
    const failing = [...variables.keys()].filter((k) => shortfall(summary, k) > 1);
    const names = failing.sort((a, b) => shortfall(summary, b) - shortfall(summary, a) || 0).map((k) => variables[k]);
    const which =
      names.length > 0 ? `: R-hat is above ${MAX_RHAT} or the ESS below ${MIN_ESS} for ${listed(names)}` : "";
    const iterations = counted(sampling.draws * sampling.thin, "iteration");
    notes.push(`The chains did not converge in ${iterations} each${which}. ${likelyCause(fit, fixedDraws)}`);
  }
  if (divergences > 0) {
    const updates =
      sampling.chains * sampling.draws * sampling.thin * (fit.participants.length + fit.spec.items.length);
    const share = `${divergences} of about ${counted(updates, "update")} of a person or an item`;
    notes.push(`${share} diverged and ${divergences === 1 ? "was" : "were"} rejected.`);
  }
  return notes;
}
