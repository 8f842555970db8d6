// R-hat and the effective sample size of a series that is laid out as half-chains of equal length.

export class SplitChains {
  /** Filled by the caller, half-chain after half-chain, before each call of `centre`. */
  readonly values: Float64Array;
  /** The mean variance within half-chains, and the estimate of the total variance. */
  private within = 0;
  private total = 0;

  constructor(
    private readonly halves: number,
    private readonly length: number,
  ) {
    // One more place takes the draws that splitting drops: the middle ones of chains of odd length.
    this.values = new Float64Array(halves * length + 1);
  }

  centre(): this {
    const { values, halves, length } = this;
    let meanSum = 0;
    let meanSquares = 0;
    let squares = 0;
    for (let start = 0; start < halves * length; start += length) {
      let sum = 0;
      for (let k = start; k < start + length; k++) sum += values[k];
      const mean = sum / length;
      for (let k = start; k < start + length; k++) {
        const centred = values[k] - mean;
        values[k] = centred;
        squares += centred * centred;
      }
      meanSum += mean;
      meanSquares += mean * mean;
    }
    this.within = squares / (halves * (length - 1));
    this.total = squares / (halves * length) + (meanSquares - (meanSum * meanSum) / halves) / (halves - 1);
    return this;
  }

  rhat(): number {
    return Math.sqrt(this.total / this.within);
  }

  /** Sums autocorrelations in pairs while these stay positive, and makes them fall (Geyer, 1992). */
  ess(): number {
    const { values, halves, length, within, total } = this;
    const draws = halves * length;
    let sum = 0;
    let previous = Number.POSITIVE_INFINITY;
    for (let lag = 0; ; lag += 2) {
      let evenProducts = 0;
      let oddProducts = 0;
      for (let start = 0; start < draws; start += length) {
        const last = start + length - lag - 1;
        for (let k = start; k < last; k++) {
          evenProducts += values[k] * values[k + lag];
          oddProducts += values[k] * values[k + lag + 1];
        }
        evenProducts += values[last] * values[last + lag];
      }
      const even = lag === 0 ? 1 : 1 - (within - evenProducts / draws) / total;
      const pair = even + 1 - (within - oddProducts / draws) / total;
      if (Number.isNaN(pair)) return pair;
      if (pair <= 0 || lag >= length - 5) {
        const time = lag === 0 ? 2 : 2 * sum - 1 + (pair >= 0 || even > 0 ? even : 0);
        return draws / Math.max(time, 1 / Math.log10(draws));
      }
      previous = Math.min(previous, pair);
      sum += previous;
    }
  }
}
