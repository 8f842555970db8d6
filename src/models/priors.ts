// The priors of the hyperparameters; docs/models.md explains them.
import { type Distribution, gamma, normal, positive, studentT } from "../stats/distributions.ts";
import type { PriorSetName } from "./spec.ts";

/** Of the mean and the standard deviation of one parameter across items. */
export interface Hyperpriors {
  mean: Distribution;
  sd: Distribution;
}

export interface PriorSet {
  alpha: Distribution;
  /** Of δ and of γ. */
  position: Hyperpriors;
  tau: Hyperpriors;
  sliderBeta: Hyperpriors;
  d: Hyperpriors;
  abilityBeta: Hyperpriors;
  /** Whether the slider models estimate correlations between a person's traits. */
  correlated: boolean;
  /** What is half-normal in the ability models' times. */
  halfNormalSpread: "sigma" | "1/sigma";
}

const halfNormal = positive(normal(0, 1));
const halfT = positive(studentT(3, 2));
const weakGamma = gamma(1.5, 1.5);

/** Kloft et al. (2023), equation 19, and Guo et al. (2022). */
const standard: PriorSet = {
  alpha: halfT,
  position: { mean: studentT(3, 2), sd: halfT },
  tau: { mean: halfT, sd: halfT },
  sliderBeta: { mean: normal(1.5, 1.5), sd: halfNormal },
  d: { mean: normal(0, 0.5), sd: halfNormal },
  abilityBeta: { mean: normal(4, 0.5), sd: halfNormal },
  correlated: true,
  halfNormalSpread: "1/sigma",
};

export const PRIOR_SETS: Record<PriorSetName, PriorSet> = {
  default: standard,
  /** The other reading of Guo et al. */
  "guo-sigma": { ...standard, halfNormalSpread: "sigma" },
  /** Kloft et al., equation 14. */
  "kloft-simulation": {
    ...standard,
    alpha: weakGamma,
    position: { mean: normal(0, 1.5), sd: weakGamma },
    tau: { mean: weakGamma, sd: weakGamma },
    correlated: false,
  },
  /** Tight enough that data drawn from it look like answers. */
  calibration: {
    ...standard,
    alpha: gamma(8, 20),
    position: { mean: normal(0, 0.5), sd: positive(normal(0, 0.75)) },
    tau: { mean: gamma(6, 5), sd: positive(normal(0, 0.4)) },
  },
};
