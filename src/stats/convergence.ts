// Rank-normalised R-hat and bulk and tail ESS (Vehtari, Gelman, Simpson, Carpenter and Bürkner, 2021).
import { quantileOfSorted } from "./intervals.ts";
import { normalQuantile } from "./normal.ts";
import type { Sorter } from "./ranks.ts";
import { SplitChains } from "./split-chains.ts";

export interface Convergence {
  rhat: number;
  ess_bulk: number;
  ess_tail: number;
}

/** Made once for a number of chains and of draws in each, then used for every variable. */
export class Diagnoser {
  private readonly series: SplitChains;
  /** The number of draws after splitting, and the place of each draw among them; `kept` itself if it is dropped. */
  private readonly kept: number;
  private readonly places: Uint32Array;
  /** The normal score of each whole and half rank. */
  private readonly scores: Float64Array;
  private readonly rankedValues: Float64Array;
  private readonly rankedPlaces: Uint32Array;

  constructor(chains: number, draws: number) {
    const half = Math.floor(draws / 2);
    const kept = 2 * chains * half;
    this.kept = kept;
    this.series = new SplitChains(2 * chains, half);
    this.places = new Uint32Array(chains * draws).map((_, index) => {
      const [start, draw] = [2 * half * Math.floor(index / draws), index % draws];
      if (draw < half) return start + draw;
      return draw < draws - half ? kept : start + draw - (draws % 2);
    });
    this.scores = new Float64Array(2 * kept).fill(Number.NaN);
    this.rankedValues = new Float64Array(chains * draws);
    this.rankedPlaces = new Uint32Array(chains * draws);
  }

  /** `sorter` has sorted one variable's draws, chain after chain. */
  diagnose(sorter: Sorter): Convergence {
    this.rankValues(sorter);
    const bulk = this.normalScores();
    const [bulkRhat, ess_bulk] = [bulk.rhat(), bulk.ess()];
    this.rankDistances(sorter);
    const rhat = Math.max(bulkRhat, this.normalScores().rhat());
    return { rhat, ess_bulk, ess_tail: Math.min(this.quantileEss(sorter, 0.05), this.quantileEss(sorter, 0.95)) };
  }

  private rankValues({ sorted, order }: Sorter): void {
    const { places, rankedValues, rankedPlaces, kept } = this;
    for (let k = 0, rank = 0; k < sorted.length; k++) {
      rankedValues[rank] = sorted[k];
      rankedPlaces[rank] = places[order[k]];
      if (rankedPlaces[rank] !== kept) rank++;
    }
  }

  /** Ranks the distances from the median by merging the two halves of the sorted draws. */
  private rankDistances({ sorted, order }: Sorter): void {
    const { places, rankedValues, rankedPlaces, kept } = this;
    const median = quantileOfSorted(sorted, 0.5);
    let low = 0;
    let high = sorted.length - 1;
    for (let rank = kept - 1; rank >= 0; ) {
      const takesLow = Number(median - sorted[low] > sorted[high] - median);
      const k = high + takesLow * (low - high);
      low += takesLow;
      high -= 1 - takesLow;
      rankedValues[rank] = Math.abs(sorted[k] - median);
      rankedPlaces[rank] = places[order[k]];
      if (rankedPlaces[rank] !== kept) rank--;
    }
  }

  /** Ties share their mean rank. */
  private normalScores(): SplitChains {
    const { rankedValues, rankedPlaces, scores, kept } = this;
    const { values } = this.series;
    for (let first = 0, last = 0; first < kept; first = ++last) {
      while (last + 1 < kept && rankedValues[last + 1] === rankedValues[first]) last++;
      const at = first + last;
      if (Number.isNaN(scores[at])) scores[at] = normalQuantile((at / 2 + 1 - 3 / 8) / (kept + 1 / 4));
      for (let k = first; k <= last; k++) values[rankedPlaces[k]] = scores[at];
    }
    return this.series.centre();
  }

  /** Marks the draws in the nearer tail; the other draws would give the same ESS. */
  private quantileEss({ sorted, order }: Sorter, probability: number): number {
    const { places, series } = this;
    const limit = quantileOfSorted(sorted, probability);
    series.values.fill(0);
    if (probability < 0.5) for (let k = 0; sorted[k] <= limit; k++) series.values[places[order[k]]] = 1;
    else for (let k = sorted.length - 1; sorted[k] > limit; k--) series.values[places[order[k]]] = 1;
    return series.centre().ess();
  }
}
