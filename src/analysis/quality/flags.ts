// Every flag that a table's answers raise. A flag excludes nobody.
import type { Answers } from "./answers.ts";
import { FEWEST_TO_COMPARE, type Flag, type FlagKind } from "./flag.ts";
import { habitFlags } from "./habits.ts";
import { multivariateFlags, univariateFlags } from "./outliers.ts";
import { paceFlags } from "./pace.ts";
import { type Estimates, personFitFlags } from "./person-fit.ts";
import { personScores } from "./scores.ts";

/** A few rules at a time, so that a caller can do other work in between. */
export function* flagsInSteps(answers: Answers): Generator<Flag[]> {
  yield paceFlags(answers);
  yield habitFlags(answers);
  const personCount = answers.table.participants.length;
  const scores = personScores(answers);
  yield [...univariateFlags(scores, personCount), ...multivariateFlags(scores, personCount)];
}

/** Person fit is judged only with `estimates`. */
export function findFlags(answers: Answers, estimates?: Estimates): Flag[] {
  return [...flagsInSteps(answers), estimates ? personFitFlags(answers, estimates) : []].flat();
}

/** The rules that these answers give nothing to judge by. */
export function inapplicableFlags({ table }: Answers): FlagKind[] {
  const has = (...kinds: string[]): boolean => table.items.some(({ kind }) => kinds.includes(kind));
  const lacking: [boolean, ...FlagKind[]][] = [
    [!table.rtMs.some((time, row) => time > 0 && table.rtValid[row]), "fast", "slow"],
    [!has("dual", "single", "likert"), "unchanging"],
    [!has("dual"), "full-width", "zero-width"],
    [!has("attention"), "attention"],
    [!has("dual", "single", "accuracy") || table.participants.length < FEWEST_TO_COMPARE, "univariate", "multivariate"],
  ];
  return lacking.flatMap(([isLacking, ...kinds]) => (isLacking ? kinds : []));
}
