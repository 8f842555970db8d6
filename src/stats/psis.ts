// Pareto-smoothed importance sampling LOO (Vehtari, Gelman and Gabry, 2017; Vehtari et al., 2024) and WAIC
// (Watanabe, 2010), for one observation at a time.

export interface Pointwise {
  /** The log of the mean likelihood. */
  lpd: number;
  elpdLoo: number;
  elpdWaic: number;
  paretoK: number;
}

const SHORTEST_TAIL = 5;

/** The mean of ln(1 − θx), with one logarithm for many terms. */
function meanLog(theta: number, excesses: Float64Array): number {
  let total = 0;
  let product = 1;
  for (let k = 0; k < excesses.length; k++) {
    product *= 1 - theta * excesses[k];
    if (product > 1e100 || product < 1e-100) {
      total += Math.log(product);
      product = 1;
    }
  }
  return (total + Math.log(product)) / excesses.length;
}

/** Zhang and Stephens (2009), with a weak prior that draws the shape towards 0.5. `excesses` ascend. */
function fitPareto(excesses: Float64Array): { shape: number; scale: number } {
  const count = excesses.length;
  const points = 30 + Math.floor(Math.sqrt(count));
  const quartile = excesses[Math.floor(count / 4 + 0.5) - 1];
  let highest = Number.NEGATIVE_INFINITY;
  let weights = 0;
  let weighted = 0;
  for (let point = 0.5; point < points; point++) {
    const theta = 1 / excesses[count - 1] + (1 - Math.sqrt(points / point)) / (3 * quartile);
    const shape = meanLog(theta, excesses);
    const profile = count * (Math.log(-theta / shape) - shape - 1);
    const ratio = Math.exp(-Math.abs(profile - highest));
    const isHighest = profile > highest;
    weights = isHighest ? weights * ratio + 1 : weights + ratio;
    weighted = isHighest ? weighted * ratio + theta : weighted + ratio * theta;
    if (isHighest) highest = profile;
  }
  const theta = weighted / weights;
  const shape = meanLog(theta, excesses);
  return { shape: (shape * count + 5) / (count + 10), scale: -shape / theta };
}

/** Made once for a number of draws, which it takes to be independent, as R's `loo` does by default. */
export class Psis {
  private readonly weights: Float64Array;
  private readonly candidates: Float64Array;
  private readonly excesses: Float64Array;
  /** −ln(1 − p) at the tail's plotting positions. */
  private readonly exponentialQuantiles: Float64Array;

  constructor(draws: number) {
    const tail = Math.ceil(Math.min(0.2 * draws, 3 * Math.sqrt(draws)));
    this.weights = new Float64Array(draws);
    this.candidates = new Float64Array(draws);
    this.excesses = new Float64Array(tail);
    this.exponentialQuantiles = this.excesses.map((_, k) => -Math.log1p(-(k + 0.5) / tail));
  }

  /** The largest weights in ascending order: the cut-off, then the tail. Sorting only those above a guess is quick. */
  private largest(guesses: number[]): Float64Array {
    const { weights, candidates, excesses } = this;
    let count = 0;
    for (const limit of [...guesses, -1]) {
      if (count > excesses.length) break;
      count = 0;
      for (let k = 0; k < weights.length; k++) {
        candidates[count] = weights[k];
        count += Number(weights[k] > limit);
      }
    }
    return candidates
      .subarray(0, count)
      .sort()
      .subarray(-excesses.length - 1);
  }

  /** Summed afresh, since taking the tail from the total can leave nothing but rounding error. */
  private sumOutsideTail(cutOff: number): number {
    const { weights } = this;
    let sum = 0;
    let tied = weights.length - this.excesses.length;
    for (let s = 0; s < weights.length; s++) {
      if (weights[s] >= cutOff) continue;
      sum += weights[s];
      tied--;
    }
    return sum + tied * cutOff;
  }

  assess(logLikelihoods: Float32Array | Float64Array): Pointwise {
    const { weights, excesses, exponentialQuantiles } = this;
    const draws = weights.length;
    let lowest = Number.POSITIVE_INFINITY;
    let highest = Number.NEGATIVE_INFINITY;
    let sum = 0;
    for (let s = 0; s < draws; s++) {
      if (logLikelihoods[s] < lowest) lowest = logLikelihoods[s];
      if (logLikelihoods[s] > highest) highest = logLikelihoods[s];
      sum += logLikelihoods[s];
    }
    const mean = sum / draws;
    // A likelihood is the reciprocal of a weight, unless the two are too far apart for one double.
    const smallestWeight = Math.exp(lowest - highest);
    let squares = 0;
    let weightSum = 0;
    let likelihoodSum = 0;
    for (let s = 0; s < draws; s++) {
      squares += (logLikelihoods[s] - mean) ** 2;
      weights[s] = Math.exp(lowest - logLikelihoods[s]);
      weightSum += weights[s];
      likelihoodSum += smallestWeight > 1e-300 ? smallestWeight / weights[s] : Math.exp(logLikelihoods[s] - highest);
    }
    const variance = squares / (draws - 1);
    const lpd = highest + Math.log(likelihoodSum / draws);

    // Each raw weight times its likelihood is the same number, so only the smoothed tail changes the numerator.
    let numerator = draws;
    let paretoK = Number.POSITIVE_INFINITY;
    if (excesses.length >= SHORTEST_TAIL) {
      const top = this.largest([1.5, 1, 0].map((z) => Math.exp(lowest - mean + z * Math.sqrt(variance))));
      for (let k = 0; k < excesses.length; k++) excesses[k] = top[k + 1] - top[0];
      const { shape, scale } = fitPareto(excesses);
      if (Number.isFinite(shape + scale)) {
        paretoK = shape;
        weightSum = this.sumOutsideTail(top[0]);
        for (let k = 0; k < excesses.length; k++) {
          const smoothed = Math.min(1, top[0] + (scale * Math.expm1(shape * exponentialQuantiles[k])) / shape);
          weightSum += smoothed;
          numerator += smoothed / top[k + 1] - 1;
        }
      }
    }
    return { lpd, elpdLoo: lowest + Math.log(numerator / weightSum), elpdWaic: lpd - variance, paretoK };
  }
}
