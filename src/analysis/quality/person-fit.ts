// People whose answers are much less likely than the fitted model expects of somebody with their traits.
// The statistic is the standardised log-likelihood lz, carried over from right-or-wrong items to sliders.
import digamma from "@stdlib/math-base-special-digamma";
import trigamma from "@stdlib/math-base-special-trigamma";
import { count } from "d3-array";
import { itemFactors, personFactors, type ValueOf } from "../../models/formulas.ts";
import type { Layout, PartLayout } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import { linearPredictor } from "../../models/responses/linear.ts";
import { OBSERVATION_SIZE, SLOT_SIZE } from "../../models/responses/response-model.ts";
import type { Fit } from "../fit-result.ts";
import type { Answers } from "./answers.ts";
import { FEWEST_ANSWERS, FEWEST_TO_COMPARE, type Flag } from "./flag.ts";
import { centreAndSpread } from "./robust.ts";

/** The part of a fit that person fit reads. */
export type Estimates = Pick<Fit, "spec" | "variables"> & { summary: Pick<Fit["summary"], "median"> };

const POOR_FIT = -3;

/** Sums over a person's answers: the log density less its expectation, and its variance. */
interface Misfit {
  excess: number;
  variance: number;
  answers: number;
}

function addShares(misfit: Misfit, shapes: Float64Array, logShares: Float64Array, size: number): void {
  let total = 0;
  for (let k = 0; k < size; k++) {
    total += shapes[k];
    misfit.excess += (shapes[k] - 1) * (logShares[k] - digamma(shapes[k]));
    misfit.variance += (shapes[k] - 1) ** 2 * trigamma(shapes[k]);
  }
  misfit.excess += (total - size) * digamma(total);
  misfit.variance -= (total - size) ** 2 * trigamma(total);
}

function addAccuracy(misfit: Misfit, logit: number, correct: boolean): void {
  const probability = 1 / (1 + Math.exp(-logit));
  misfit.excess += (Number(correct) - probability) * logit;
  misfit.variance += probability * (1 - probability) * logit * logit;
}

function addPart(
  misfits: Misfit[],
  answers: Answers,
  estimates: Estimates,
  layout: Layout,
  part: PartLayout,
  value: ValueOf,
): void {
  const { table } = answers;
  const { response } = part;
  const ids = new Set(part.items.map((index) => estimates.spec.items[index].id));
  const ofItems = table.items.map((item) => (ids.has(item.id) ? itemFactors(layout, part, item, value) : undefined));
  const products = new Float64Array(SLOT_SIZE);
  const observed = new Float64Array(OBSERVATION_SIZE);
  for (const [person, id] of table.participants.entries()) {
    const ofPerson = personFactors(layout, part, id, value);
    if (Number.isNaN(ofPerson[1])) continue;
    for (const row of answers.of(person)) {
      const ofItem = ofItems[table.item[row]];
      if (!ofItem || !response.observe(table, row, table.items[table.item[row]], observed, 0)) continue;
      for (let k = 0; k < SLOT_SIZE; k++) products[k] = ofItem[k] * ofPerson[k];
      if (response.part === "accuracy") addAccuracy(misfits[person], linearPredictor(products), observed[0] > 0);
      else addShares(misfits[person], products, observed, response.part === "dual" ? 3 : 2);
      misfits[person].answers++;
    }
  }
}

/** By person, at the posterior medians; NaN for those whom the fit does not cover. Times are left out. */
export function standardisedLikelihoods(answers: Answers, estimates: Estimates): Float64Array {
  const medians = new Map(estimates.variables.map((name, index) => [name, estimates.summary.median[index]]));
  const value: ValueOf = (variable) => medians.get(variable) ?? Number.NaN;
  const layout = layoutOf(estimates.spec);
  const misfits = answers.table.participants.map(() => ({ excess: 0, variance: 0, answers: 0 }));
  for (const part of layout.parts) {
    if (part.response.part !== "time") addPart(misfits, answers, estimates, layout, part, value);
  }
  return Float64Array.from(misfits, (misfit) =>
    misfit.answers < FEWEST_ANSWERS ? Number.NaN : misfit.excess / Math.sqrt(misfit.variance),
  );
}

export function personFitFlags(answers: Answers, estimates: Estimates): Flag[] {
  const lz = standardisedLikelihoods(answers, estimates);
  if (count(lz) < FEWEST_TO_COMPARE) return [];
  // Real people differ in precision, which the models do not allow for, so lz spreads wider than in theory.
  const { centre, spread } = centreAndSpread(lz);
  const limit = Math.min(POOR_FIT, centre + POOR_FIT * spread);
  const signed = (number: number): string => number.toFixed(1).replace("-", "−");
  return Array.from(lz).flatMap((value, person): Flag[] => {
    if (!(value < limit)) return [];
    const reason = `The answers are far less likely than the model expects (lz = ${signed(value)}, limit ${signed(limit)}).`;
    return [{ person, kind: "person-fit", reason }];
  });
}
