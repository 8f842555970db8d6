// An item parameter that is normal across items, with its mean and standard deviation.
import { slice, sliceWithin } from "../sampler/slice.ts";
import { normalCdf } from "../stats/normal.ts";
import type { Random } from "../stats/random.ts";
import type { PopulationLayout } from "./layout.ts";
import type { Persons } from "./persons.ts";

const RIDGE_SLOPE = 1.5;

export class Population {
  /** Like the values, these two are multiplied by α where the parameter is. */
  mean = 0;
  sd = 1;
  /** The population with which this one is bivariate normal, and their correlation. */
  partner: Population = this;
  rho = 0;

  /** `values` has an entry for every item of the model. */
  constructor(
    readonly layout: PopulationLayout,
    readonly values: Float64Array,
    private readonly persons: Persons,
  ) {}

  get alpha(): number {
    const { opposes } = this.layout;
    return opposes ? this.persons.alpha[opposes.dimension] : 1;
  }

  correlate(rho: number): void {
    this.rho = rho;
    this.partner.rho = rho;
  }

  standardised(item: number): number {
    return (this.values[item] - this.mean) / this.sd;
  }

  /** The mean and the precision of an item's prior, given its value in the partner. */
  priorMean(item: number): number {
    return this.rho === 0 ? this.mean : this.mean + this.rho * this.sd * this.partner.standardised(item);
  }

  priorPrecision(): number {
    return 1 / (this.sd * this.sd * (1 - this.rho * this.rho));
  }

  /** The density of the mean and of the logarithm of the standard deviation, with the truncation's constant. */
  logHyperprior(mean = this.mean, sd = this.sd, alpha = this.alpha): number {
    const { hyperpriors, positive, items } = this.layout;
    const prior = hyperpriors.mean.logDensity(mean / alpha) + hyperpriors.sd.logDensity(sd / alpha);
    return prior + Math.log(sd / (alpha * alpha)) - (positive ? items.length * Math.log(normalCdf(mean / sd)) : 0);
  }

  /** Summed over all populations, this is their joint log density. */
  logDensity(): number {
    const { items } = this.layout;
    let quadratic = 0;
    for (const item of items) {
      const z = this.standardised(item);
      quadratic += z * (z - this.rho * this.partner.standardised(item));
    }
    const unshared = 1 - this.rho * this.rho;
    return (
      this.logHyperprior() -
      items.length * Math.log(this.sd * Math.sqrt(Math.sqrt(unshared))) -
      quadratic / (2 * unshared)
    );
  }

  /** Draws the mean, the standard deviation and any correlation, given the items. */
  draw(random: Random): void {
    const { items } = this.layout;
    const count = items.length;
    const centre = this.mean;
    let sum = 0;
    let squares = 0;
    let partnerSum = 0;
    let partnerSquares = 0;
    let cross = 0;
    for (const item of items) {
      const value = this.values[item] - centre;
      const z = this.partner.standardised(item);
      sum += value;
      squares += value * value;
      partnerSum += z;
      partnerSquares += z * z;
      cross += value * z;
    }
    const ofItems = (mean: number, sd: number, rho: number): number => {
      const offset = mean - centre;
      const own = (squares - offset * (2 * sum - count * offset)) / (sd * sd);
      const residual = own - (2 * rho * (cross - offset * partnerSum)) / sd + rho * rho * partnerSquares;
      return -0.5 * (count * Math.log(sd * sd * (1 - rho * rho)) + residual / (1 - rho * rho));
    };
    const density = (mean: number, sd: number): number => ofItems(mean, sd, this.rho) + this.logHyperprior(mean, sd);
    const width = 3 / Math.sqrt(count);
    this.mean = slice((mean) => density(mean, this.sd), this.mean, width * this.sd, random);
    this.sd *= Math.exp(slice((log) => density(this.mean, this.sd * Math.exp(log)), 0, width, random));
    if (this.layout.positive) this.drawAlongRidge(density, width, random);
    if (this.partner !== this) {
      this.correlate(sliceWithin((rho) => ofItems(this.mean, this.sd, rho), this.rho, -1, 1, random));
    }
  }

  /** Near the wall at 0, a lower mean with a larger standard deviation gives much the same items. */
  private drawAlongRidge(density: (mean: number, sd: number) => number, width: number, random: Random): void {
    const { mean, sd } = this;
    const along = (rise: number): number =>
      sd + rise > 0 ? density(mean - RIDGE_SLOPE * rise, sd + rise) - Math.log(sd + rise) : Number.NEGATIVE_INFINITY;
    const rise = slice(along, 0, width * (sd + mean / RIDGE_SLOPE), random);
    this.mean -= RIDGE_SLOPE * rise;
    this.sd += rise;
  }
}
