// One-dimensional distributions that serve as priors.
import type { Random } from "./random.ts";

export interface Distribution {
  /** Up to a constant. */
  logDensity(x: number): number;
  draw(random: Random): number;
}

export function normal(mean: number, sd: number): Distribution {
  return { logDensity: (x) => -0.5 * ((x - mean) / sd) ** 2, draw: (random) => mean + sd * random.normal() };
}

export function gamma(shape: number, rate: number): Distribution {
  return {
    logDensity: (x) => (shape - 1) * Math.log(x) - rate * x,
    draw: (random) => Math.exp(random.logGamma(shape)) / rate,
  };
}

/** Centred on 0. */
export function studentT(degrees: number, scale: number): Distribution {
  const precision = gamma(degrees / 2, degrees / 2);
  return {
    logDensity: (x) => -0.5 * (degrees + 1) * Math.log(1 + (x * x) / (degrees * scale * scale)),
    draw: (random) => (scale * random.normal()) / Math.sqrt(precision.draw(random)),
  };
}

/** Truncates a distribution that has much of its mass above 0. */
export function positive(whole: Distribution): Distribution {
  return {
    logDensity: (x) => (x > 0 ? whole.logDensity(x) : Number.NEGATIVE_INFINITY),
    draw(random) {
      for (;;) {
        const x = whole.draw(random);
        if (x > 0) return x;
      }
    },
  };
}
