// Every flag that a table's answers raise. A flag excludes nobody.
import type { Answers } from "./answers.ts";
import { FEWEST_TO_COMPARE, type Flag, type FlagKind } from "./flag.ts";
import { habitFlags } from "./habits.ts";
import { multivariateFlags, univariateFlags } from "./outliers.ts";
import { paceFlags } from "./pace.ts";
import { type Estimates, personFitFlags } from "./person-fit.ts";
import { personScores } from "./scores.ts";

/** Person fit is judged only with `estimates`. */
export function findFlags(answers: Answers, estimates?: Estimates): Flag[] {
  const personCount = answers.table.participants.length;
  const scores = personScores(answers);
  return [
    ...paceFlags(answers),
    ...habitFlags(answers),
    ...univariateFlags(scores, personCount),
    ...multivariateFlags(scores, personCount),
    ...(estimates ? personFitFlags(answers, estimates) : []),
  ];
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
