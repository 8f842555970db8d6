// Every flag that a table's answers raise. A flag excludes nobody.
import type { Answers } from "./answers.ts";
import type { Flag } from "./flag.ts";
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
