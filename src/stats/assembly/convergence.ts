// Rank-normalised R-hat and bulk and tail ESS (Vehtari, Gelman, Simpson, Carpenter and Bürkner, 2021).
import { SortedDraws } from "./sorted-draws";
import { SplitChains } from "./split-chains";
import { Vector } from "./vector";

/** ../summariser.ts lays out the fields. A draw's place is in `series`; the one past its end means dropped. */
@unmanaged
export class Diagnoser {
  draws: SortedDraws;
  series: SplitChains;
  kept: u32;
  /** The normal score of each whole and half rank. */
  scores: Vector;
  /** What is being ranked, without the dropped draws: values, and a word for each one's place. */
  rankedValues: Vector;
  rankedPlaces: usize;

  bulk(): SplitChains {
    const draws = this.draws;
    const kept = this.kept;
    for (let k: u32 = 0, rank: u32 = 0; rank < kept; k++) rank += this.rank(rank, draws.values[k], draws.place(k));
    return this.normalScores();
  }

  /** Ranks the distances from the median by merging the two halves of the sorted draws. */
  folded(): SplitChains {
    const draws = this.draws;
    const values = draws.values;
    const median = draws.quantile(0.5);
    let low: u32 = 0;
    let high = draws.length - 1;
    for (let rank = i32(this.kept) - 1; rank >= 0; ) {
      const takesLow = u32(median - values[low] > values[high] - median);
      const k = high + takesLow * (low - high);
      low += takesLow;
      high -= 1 - takesLow;
      rank -= this.rank(rank, Math.abs(values[k] - median), draws.place(k));
    }
    return this.normalScores();
  }

  /** Marks the draws in the nearer tail; the other draws would give the same ESS. */
  tail(probability: f64): SplitChains {
    const draws = this.draws;
    const marks = this.series.values;
    const limit = draws.quantile(probability);
    memory.fill(changetype<usize>(marks), 0, this.kept << 3);
    if (probability < 0.5) {
      for (let k: u32 = 0; k < draws.length && draws.values[k] <= limit; k++) marks[draws.place(k)] = 1;
    } else {
      for (let k = i32(draws.length) - 1; k >= 0 && draws.values[k] > limit; k--) marks[draws.place(k)] = 1;
    }
    return this.series.measure();
  }

  /** Returns the ranks that the draw takes up: none if it is dropped. */
  @inline
  private rank(rank: u32, value: f64, place: u32): u32 {
    this.rankedValues[rank] = value;
    store<u32>(this.rankedPlaces + (rank << 2), place);
    return u32(place !== this.kept);
  }

  /** Ties share their mean rank. */
  private normalScores(): SplitChains {
    const kept = this.kept;
    const ranked = this.rankedValues;
    const places = this.rankedPlaces;
    const scores = this.scores;
    const series = this.series.values;
    for (let first: u32 = 0, last: u32 = 0; first < kept; first = ++last) {
      while (last + 1 < kept && ranked[last + 1] === ranked[first]) last++;
      for (let k = first; k <= last; k++) series[load<u32>(places + (k << 2))] = scores[first + last];
    }
    return this.series.measure();
  }
}
