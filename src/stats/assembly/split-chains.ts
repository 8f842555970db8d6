// R-hat and the effective sample size of a series that is laid out as half-chains of equal length.
import { laggedProducts, sumOf } from "./series";
import { Vector } from "./vector";

/** ../summariser.ts lays out the fields. */
@unmanaged
export class SplitChains {
  halves: u32;
  length: u32;
  /** Filled by the caller, half-chain after half-chain, before each call of `measure`. */
  values: Vector;
  means: Vector;
  /** The mean variance within half-chains, and the estimate of the total variance. */
  within: f64;
  total: f64;

  private autocovariance(lag: u32): f64 {
    let sum: f64 = 0;
    for (let half: u32 = 0; half < this.halves; half++) {
      sum += laggedProducts(this.values.from(half * this.length), this.length, this.means[half], lag);
    }
    return sum / f64(this.halves * this.length);
  }

  measure(): this {
    const halves = this.halves;
    const length = this.length;
    for (let half: u32 = 0; half < halves; half++) {
      this.means[half] = sumOf(this.values.from(half * length), length) / f64(length);
    }
    const variance = this.autocovariance(0);
    const between = laggedProducts(this.means, halves, sumOf(this.means, halves) / f64(halves), 0) / f64(halves - 1);
    this.within = (variance * f64(length)) / f64(length - 1);
    this.total = variance + between;
    return this;
  }

  rhat(): f64 {
    return Math.sqrt(this.total / this.within);
  }

  private autocorrelation(lag: u32): f64 {
    return lag === 0 ? 1 : 1 - (this.within - this.autocovariance(lag)) / this.total;
  }

  /** Sums autocorrelations in pairs while these stay positive, and makes them fall (Geyer, 1992). */
  ess(): f64 {
    if (!(this.total > 0)) return f64.NaN;
    const draws = f64(this.halves * this.length);
    let sum: f64 = 0;
    let previous = f64.POSITIVE_INFINITY;
    let lag: u32 = 0;
    while (true) {
      const even = this.autocorrelation(lag);
      const pair = even + this.autocorrelation(lag + 1);
      if (pair <= 0 || lag + 5 >= this.length) {
        const time = lag === 0 ? 2 : 2 * sum - 1 + (pair >= 0 || even > 0 ? even : 0);
        return draws / max(time, Math.LN10 / Math.log(draws));
      }
      previous = min(previous, pair);
      sum += previous;
      lag += 2;
    }
  }
}
