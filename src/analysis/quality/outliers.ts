// People whose scores are extreme, one at a time or in combination. Both rules cut at p = .001.
import gammainc from "@stdlib/math-base-special-gammainc";
import { deviation, greatest, mean, sum } from "d3-array";
import { inverse } from "ml-matrix";
import type { Flag } from "./flag.ts";
import { centreAndSpread } from "./robust.ts";
import type { Score } from "./scores.ts";

const RARE = 0.001;
const RARE_Z = 3.29;
/** Keeps the correlations invertible when two scores are copies of each other. */
const RIDGE = 1e-6;
/** In percent of the slider; scores that vary less than this do not vary. */
const NO_SPREAD = 1e-6;

export function univariateFlags(scores: Score[], personCount: number): Flag[] {
  const standardised = scores.flatMap(({ name, values }) => {
    const { centre, spread } = centreAndSpread(values);
    return spread > NO_SPREAD ? [{ name, z: values.map((value) => (value - centre) / spread) }] : [];
  });
  const flags: Flag[] = [];
  for (let person = 0; person < personCount; person++) {
    const worst = greatest(standardised, ({ z }) => Math.abs(z[person]));
    const z = worst?.z[person] ?? 0;
    if (!worst || !(Math.abs(z) > RARE_Z)) continue;
    const side = z > 0 ? "above" : "below";
    const reason = `${worst.name} is ${Math.abs(z).toFixed(1)} standard deviations ${side} the median.`;
    flags.push({ person, kind: "univariate", reason });
  }
  return flags;
}

/** A missing score counts as average here, which keeps the matrix positive definite. */
function correlations(z: Float64Array[]): number[][] {
  const filled = z.map((values) => values.map((value) => value || 0));
  const products = filled.map((a) => filled.map((b) => a.reduce((total, value, at) => total + value * b[at], 0)));
  return products.map((row, a) =>
    row.map((product, b) => product / Math.sqrt(products[a][a] * products[b][b]) + (a === b ? RIDGE : 0)),
  );
}

/** Each person's squared Mahalanobis distance, over the scores that they have. */
export function mahalanobis(scores: Score[], personCount: number): { squared: number; degrees: number }[] {
  const z = scores.flatMap(({ values }) => {
    const [centre, spread] = [mean(values) ?? 0, deviation(values) ?? 0];
    return spread > NO_SPREAD ? [values.map((value) => (value - centre) / spread)] : [];
  });
  const matrix = correlations(z);
  // People who lack the same scores share an inverse.
  const inverses = new Map<string, number[][]>();
  return Array.from({ length: personCount }, (_, person) => {
    const present = [...z.keys()].filter((score) => !Number.isNaN(z[score][person]));
    if (present.length === 0) return { squared: 0, degrees: 0 };
    const precision =
      inverses.get(present.join()) ?? inverse(present.map((a) => present.map((b) => matrix[a][b]))).to2DArray();
    inverses.set(present.join(), precision);
    const own = present.map((score) => z[score][person]);
    const squared = sum(precision, (row, a) => own[a] * sum(row, (entry, b) => entry * own[b]));
    return { squared, degrees: present.length };
  });
}

export function multivariateFlags(scores: Score[], personCount: number): Flag[] {
  return mahalanobis(scores, personCount).flatMap(({ squared, degrees }, person): Flag[] => {
    if (degrees < 2 || gammainc(squared / 2, degrees / 2, true, true) >= RARE) return [];
    const reason = `The ${degrees} scores together are rare (Mahalanobis D² = ${squared.toFixed(1)}, p < .001).`;
    return [{ person, kind: "multivariate", reason }];
  });
}
