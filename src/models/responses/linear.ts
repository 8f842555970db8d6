// What accuracy and time have in common: the predictor is an intercept plus one or two loadings times traits.
// A person's factors are (1, trait, trait, 1) and an item's begin (intercept, loading, loading).
import type { Factorisation } from "./response-model.ts";

/** `sign` is −1 where a higher trait lowers the predictor, as speed does with time. */
export function linearPerson(sign: number): Factorisation {
  return {
    factors(x, index, factors, at) {
      factors[at] = 1;
      factors[at + 1] = sign * x[index[0]];
      factors[at + 2] = index.length > 1 ? sign * x[index[1]] : 0;
      factors[at + 3] = 1;
    },
    addGradient(sums, at, index, gradient) {
      gradient[index[0]] += sign * sums[at + 2];
      if (index.length > 1) gradient[index[1]] += sign * sums[at + 3];
    },
  };
}

export function linearPredictor(products: Float64Array): number {
  return products[0] + products[1] + products[2];
}
