// The person layer that every model shares: traits that are multivariate normal, with standard deviations α
// (1 outside the slider models) and a correlation matrix whose prior is uniform.
import type { Memory } from "../sampler/memory.ts";
import { slice, sliceWithin } from "../sampler/slice.ts";
import type { Random } from "../stats/random.ts";
import type { CorrelationLayout } from "./layout.ts";

export class Persons {
  /** Person by person; each trait is multiplied by its α. */
  readonly traits: Float64Array;
  readonly alpha: Float64Array;
  readonly correlation: Float64Array;
  /** The correlation matrix's Cholesky factor and inverse, and the inverse of the covariance matrix. */
  readonly factor: Float64Array;
  readonly inverse: Float64Array;
  readonly precision: Float64Array;
  /** Over all persons: each trait's sum, and the sums of products. */
  readonly sums: Float64Array;
  readonly products: Float64Array;
  /** Room to work in. */
  private readonly standardised: Float64Array;
  private readonly firstRow: Float64Array;
  private readonly secondRow: Float64Array;

  constructor(
    readonly count: number,
    readonly size: number,
    private readonly memory: Memory,
  ) {
    const matrix = (): Float64Array => memory.doubles(size * size);
    this.traits = memory.doubles(count * size);
    this.alpha = new Float64Array(size).fill(1);
    this.correlation = Float64Array.from({ length: size * size }, (_, at) => Number(at % (size + 1) === 0));
    this.factor = matrix();
    this.inverse = matrix();
    this.precision = matrix();
    this.sums = new Float64Array(size);
    this.products = matrix();
    this.standardised = new Float64Array(size * size);
    this.firstRow = new Float64Array(size);
    this.secondRow = new Float64Array(size);
    this.renewPrecision();
  }

  correlationOf({ first, second }: CorrelationLayout): number {
    return this.correlation[first * this.size + second];
  }

  setCorrelation({ first, second }: Omit<CorrelationLayout, "name">, value: number): void {
    this.correlation[first * this.size + second] = value;
    this.correlation[second * this.size + first] = value;
  }

  /** To be called after any change to α or the correlations. */
  renewPrecision(): void {
    const { size, alpha, factor, inverse, precision } = this;
    factor.set(this.correlation);
    this.memory.kernels.cholesky(size, factor.byteOffset);
    this.memory.kernels.invert(size, factor.byteOffset, inverse.byteOffset);
    for (let k = 0; k < size; k++) {
      for (let l = 0; l < size; l++) precision[k * size + l] = inverse[k * size + l] / (alpha[k] * alpha[l]);
    }
  }

  /** The updates below read only these sums, not the persons. */
  renewSums(): void {
    const { size, traits, products } = this;
    for (let k = 0; k < size; k++) {
      let sum = 0;
      for (let at = k; at < traits.length; at += size) sum += traits[at];
      this.sums[k] = sum;
      for (let l = 0; l <= k; l++) {
        let product = 0;
        for (let at = 0; at < traits.length; at += size) product += traits[at + k] * traits[at + l];
        products[k * size + l] = product;
        products[l * size + k] = product;
      }
    }
  }

  shift(by: Float64Array): void {
    const { size, traits, sums, products, count } = this;
    for (let k = 0; k < size; k++) {
      for (let at = k; at < traits.length; at += size) traits[at] += by[k];
      for (let l = 0; l < size; l++) products[k * size + l] += by[k] * (sums[l] + count * by[l]) + by[l] * sums[k];
    }
    for (let k = 0; k < size; k++) sums[k] += count * by[k];
  }

  /** Adds `amount` times the trait `source` to the trait `target`, which may be the same. */
  mix(target: number, source: number, amount: number): void {
    const { size, traits, products } = this;
    for (let at = 0; at < traits.length; at += size) traits[at + target] += amount * traits[at + source];
    this.sums[target] += amount * this.sums[source];
    for (let k = 0; k < size; k++) products[target * size + k] += amount * products[source * size + k];
    for (let k = 0; k < size; k++) products[k * size + target] += amount * products[k * size + source];
  }

  /** Replaces a trait by a weighted sum of all traits. */
  combine(target: number, weights: Float64Array): void {
    this.mix(target, target, weights[target] - 1);
    for (let k = 0; k < this.size; k++) if (k !== target) this.mix(target, k, weights[k]);
  }

  /** The change in the log prior that `mix` would make, as a function of the amount. */
  mixingGain(target: number, source: number): (amount: number) => number {
    const { size, precision, products } = this;
    let slope = 0;
    for (let k = 0; k < size; k++) slope += precision[target * size + k] * products[source * size + k];
    const curvature = precision[target * size + target] * products[source * size + source];
    return (amount) => -amount * (slope + 0.5 * amount * curvature);
  }

  /** `logPrior` is the density of ln α, with everything else that depends on α. */
  drawAlpha(dimension: number, logPrior: (alpha: number) => number, random: Random): void {
    const start = this.alpha[dimension];
    const gain = this.mixingGain(dimension, dimension);
    const density = (log: number): number => {
      const growth = Math.exp(log);
      return gain(1 / growth - 1) - this.count * log + logPrior(start * growth);
    };
    const growth = Math.exp(slice(density, 0, 2 / Math.sqrt(this.count), random));
    this.alpha[dimension] *= growth;
    for (let k = 0; k < this.size; k++) {
      this.precision[dimension * this.size + k] /= growth;
      this.precision[k * this.size + dimension] /= growth;
    }
  }

  /** How far one correlation can fall and rise while the matrix stays positive definite. */
  roomFor({ first, second }: CorrelationLayout): [number, number] {
    const { size, inverse } = this;
    const cross = inverse[first * size + second];
    const root = Math.sqrt(inverse[first * size + first] * inverse[second * size + second]);
    return [-1 / (cross + root), 1 / (root - cross)];
  }

  drawCorrelations(pairs: CorrelationLayout[], random: Random): void {
    const { size, alpha, products, standardised } = this;
    for (let k = 0; k < size; k++) {
      for (let l = 0; l < size; l++) standardised[k * size + l] = products[k * size + l] / (alpha[k] * alpha[l]);
    }
    for (const pair of pairs) this.drawCorrelation(pair, random);
    this.renewPrecision();
  }

  /** One correlation is a change of rank two, so Woodbury's identity gives its density and the new inverse. */
  private drawCorrelation(pair: CorrelationLayout, random: Random): void {
    const { size, inverse, standardised, count, firstRow, secondRow } = this;
    for (let k = 0; k < size; k++) {
      firstRow[k] = inverse[pair.first * size + k];
      secondRow[k] = inverse[pair.second * size + k];
    }
    let firstSquare = 0;
    let secondSquare = 0;
    let cross = 0;
    for (let k = 0; k < size; k++) {
      let ofFirst = 0;
      let ofSecond = 0;
      for (let l = 0; l < size; l++) {
        ofFirst += standardised[k * size + l] * firstRow[l];
        ofSecond += standardised[k * size + l] * secondRow[l];
      }
      firstSquare += firstRow[k] * ofFirst;
      secondSquare += secondRow[k] * ofSecond;
      cross += firstRow[k] * ofSecond;
    }
    const a = firstRow[pair.first];
    const b = secondRow[pair.second];
    const c = firstRow[pair.second];
    const determinant = (t: number): number => (1 + t * c) ** 2 - t * t * a * b;
    const density = (t: number): number => {
      const trace = t * (t * (b * firstSquare + a * secondSquare) - 2 * (1 + t * c) * cross);
      return -0.5 * (count * Math.log(determinant(t)) + trace / determinant(t));
    };
    const change = sliceWithin(density, 0, ...this.roomFor(pair), random);
    this.setCorrelation(pair, this.correlationOf(pair) + change);

    const scale = change / determinant(change);
    for (let k = 0; k < size; k++) {
      const ofFirst = scale * (change * b * firstRow[k] - (1 + change * c) * secondRow[k]);
      const ofSecond = scale * (change * a * secondRow[k] - (1 + change * c) * firstRow[k]);
      for (let l = 0; l < size; l++) inverse[k * size + l] += ofFirst * firstRow[l] + ofSecond * secondRow[l];
    }
  }
}
