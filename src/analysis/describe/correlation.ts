// Pearson's correlation over the pairs in which neither value is missing.

export interface Correlation {
  r: number;
  /** The complete pairs. */
  count: number;
  /** The 95% confidence interval, from Fisher's z. */
  low: number;
  high: number;
}

export function correlation(x: ArrayLike<number>, y: ArrayLike<number>): Correlation {
  let count = 0;
  let [sumX, sumY, sumXX, sumYY, sumXY] = [0, 0, 0, 0, 0];
  let [originX, originY] = [0, 0];
  for (let k = 0; k < x.length; k++) {
    if (Number.isNaN(x[k] + y[k])) continue;
    // Measured from the first pair, a constant has a variance of exactly 0 and so no correlation.
    if (count++ === 0) [originX, originY] = [x[k], y[k]];
    const a = x[k] - originX;
    const b = y[k] - originY;
    sumX += a;
    sumY += b;
    sumXX += a * a;
    sumYY += b * b;
    sumXY += a * b;
  }
  const spread = Math.sqrt((count * sumXX - sumX * sumX) * (count * sumYY - sumY * sumY));
  const r = spread > 0 ? Math.max(-1, Math.min(1, (count * sumXY - sumX * sumY) / spread)) : Number.NaN;
  const margin = count > 3 ? 1.959964 / Math.sqrt(count - 3) : Number.NaN;
  return { r, count, low: Math.tanh(Math.atanh(r) - margin), high: Math.tanh(Math.atanh(r) + margin) };
}
