// What accuracy and time have in common: the predictor is an intercept plus one or two loadings times traits.
import { type Factor, sum } from "./response-model.ts";

/** `sign` is −1 where a higher trait lowers the predictor, as speed does with time. */
export function linearPerson(traits: number, sign: number): Factor[] {
  return [1, sum(sign), traits > 1 ? sum(0, sign) : 0];
}

export function linearItem(traits: number): Factor[] {
  return [sum(1), sum(0, 1), traits > 1 ? sum(0, 0, 1) : 0];
}

export function linearPredictor(products: Float64Array): number {
  return products[0] + products[1] + products[2];
}
