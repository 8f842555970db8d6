// Updates of one trait's whole row of the covariance matrix. With many traits, correlations constrain each other so
// tightly that one at a time they hardly move.
//
// A row is the trait's regression on the others. It also sets the trait's scale, which then goes into α or into the
// loadings. Both updates propose from a normal approximation, and the priors enter through the accept step.
import type { Likelihood } from "../sampler/interweave.ts";
import type { Random } from "../stats/random.ts";
import { type Loadings, loadingsOn, rescaleLoadings, sumOfSquares } from "./ridges.ts";
import type { State } from "./state.ts";

/** Where the answers say this much more of a trait than the other traits do, the non-centred update is rarely run. */
const WELL_MEASURED = 4;
/** For rows that share entries. An odd number, or the over-relaxed draws would undo each other. */
const ROUNDS = 3;
/** With more traits, one round costs as much as a pass over the answers, and further ones gain little. */
const FEW_TRAITS = 4;
/** Of the non-centred leapfrog step. A kick of 1 would be a quarter turn; this goes a little past the centre. */
const KICK = 1.5;
const DRIFT = (2 * KICK) / (1 + KICK * KICK);
const OVER_RELAXATION = 0.9;

export class CovarianceRows {
  private readonly loadings: Loadings[];
  private readonly likelihoods: Likelihood[];
  private readonly factor: Float64Array;
  private readonly vector: Float64Array;
  private readonly row: Float64Array;
  private readonly momentum: Float64Array;
  /** Per trait, from warm-up: the likelihood's mean curvature, and how often the non-centred update runs. */
  private readonly curvatures: number[];
  private readonly rates: number[];

  constructor(
    private readonly state: State,
    private readonly random: Random,
  ) {
    const { heap, layout } = state.data;
    const { size } = state.persons;
    this.loadings = layout.dimensions.map((_, k) => loadingsOn(state, k));
    this.likelihoods = layout.dimensions.map((_, k) =>
      state.likelihoodWhere((part) => part.layout.dimensions.includes(k)),
    );
    this.factor = heap.doubles(size * size);
    this.vector = heap.doubles(size);
    this.row = new Float64Array(size);
    this.momentum = new Float64Array(size);
    this.curvatures = layout.dimensions.map(() => 0);
    this.rates = layout.dimensions.map(() => 0);
  }

  /** For warm-up only. */
  tune(curvatures: Float64Array): void {
    const { size, count, alpha, precision } = this.state.persons;
    for (let k = 0; k < size; k++) {
      // The second term stands for the priors, and keeps the steps finite where there are no answers.
      this.curvatures[k] = Math.max(0, curvatures[k]) + (size + 1) / (count * alpha[k] ** 2);
      this.rates[k] = Math.min(1, ((WELL_MEASURED * precision[k * (size + 1)]) / this.curvatures[k]) ** 2);
    }
  }

  /** Needs the persons' sums to be current, and keeps them so. */
  run(adapting: boolean): void {
    const { persons } = this.state;
    const rounds = persons.size > 1 && persons.size <= FEW_TRAITS ? ROUNDS : 1;
    for (let round = 0; round < rounds; round++) for (let k = 0; k < persons.size; k++) this.drawCentred(k, adapting);
    for (let k = 0; k < persons.size; k++) if (this.random.uniform() < this.rates[k]) this.drawNonCentred(k);
    persons.renewPrecision();
  }

  /** The trait at a place in the order that ends with `last`. */
  private trait(place: number, last: number): number {
    return (last + 1 + place) % this.state.persons.size;
  }

  private factorProducts(last: number): void {
    const { size, products } = this.state.persons;
    for (let row = 0; row < size; row++) {
      const from = this.trait(row, last) * size;
      for (let column = 0; column <= row; column++)
        this.factor[row * size + column] = products[from + this.trait(column, last)];
    }
    this.state.data.heap.kernels.cholesky(size, this.factor.byteOffset);
  }

  /** Writes to `row` the covariances of the weighted sum in `vector`, plus independent noise. Returns its scale. */
  private covariancesOfSum(last: number, noiseVariance: number): number {
    const { size, alpha, correlation } = this.state.persons;
    const { vector, row } = this;
    row.fill(0);
    for (let place = 0; place < size; place++) {
      const k = this.trait(place, last);
      for (let l = 0; l < size; l++) row[l] += vector[place] * alpha[k] * correlation[k * size + l] * alpha[l];
    }
    let variance = noiseVariance;
    for (let place = 0; place < size; place++) variance += vector[place] * row[this.trait(place, last)];
    return Math.sqrt(variance);
  }

  /** The change in the prior of the row's weights and residual variance when the trait takes this scale. */
  private priorGain(k: number, scale: number): number {
    const { state } = this;
    const { alpha, size } = state.persons;
    const log = Math.log(scale / alpha[k]);
    const loadings = this.loadings[k];
    const ofScale =
      loadings.length === 0
        ? state.logAlphaPrior(k, scale) - state.logAlphaPrior(k, alpha[k])
        : loadings.reduce((sum, { part }) => sum + part.count * log, 0) -
          0.5 * (scale * scale - 1) * sumOfSquares(loadings);
    return ofScale - (size + 1) * log;
  }

  private adopt(k: number, scale: number): void {
    const { persons } = this.state;
    for (let l = 0; l < persons.size; l++) {
      if (l !== k) persons.setCorrelation({ first: k, second: l }, this.row[l] / (scale * persons.alpha[l]));
    }
    if (this.loadings[k].length === 0) persons.alpha[k] = scale;
    else rescaleLoadings(persons, k, this.loadings[k], 1 / scale);
  }

  /** Draws the regression given the traits. These were drawn to suit its variance, which is therefore over-relaxed. */
  private drawCentred(k: number, adapting: boolean): void {
    const { factor, vector, random } = this;
    const { persons } = this.state;
    const { size, count, precision } = persons;
    const end = size - 1;
    persons.renewPrecision();
    this.factorProducts(k);
    // The residual precision times this is a gamma variate of mean 1, whose logarithm is nearly normal.
    const shape = (count - size - 1) / 2;
    const unit = 0.5 / factor[size * size - 1] ** 2 / shape;
    const before = Math.log(precision[k * (size + 1)] * unit);
    // Far from the posterior the normal approximation would never be accepted, so warm-up draws the variate itself.
    const after = adapting
      ? random.logGamma(shape) - Math.log(shape)
      : -OVER_RELAXATION * before + Math.sqrt((1 - OVER_RELAXATION ** 2) / shape) * random.normal();
    const beyondNormal = (log: number): number => (adapting ? 0 : shape * (log - Math.exp(log) + 0.5 * log * log));
    const variance = unit * Math.exp(-after);

    for (let place = 0; place < end; place++) {
      vector[place] = factor[end * size + place] + Math.sqrt(variance) * random.normal();
    }
    vector[end] = 0;
    this.state.data.heap.kernels.solveUpper(size, factor.byteOffset, vector.byteOffset);
    const scale = this.covariancesOfSum(k, variance);
    const gain = this.priorGain(k, scale) + beyondNormal(after) - beyondNormal(before);
    if (Math.log(random.uniform()) < gain) this.adopt(k, scale);
  }

  /** Adds the likelihood's force, whitened, to the momentum. */
  private kick(k: number, slopes: Float64Array): void {
    const { factor, vector, momentum } = this;
    const { size } = this.state.persons;
    for (let place = 0; place < size; place++) vector[place] = slopes[this.trait(place, k)];
    this.state.data.heap.kernels.solveLower(size, factor.byteOffset, vector.byteOffset, vector.byteOffset);
    for (let place = 0; place < size; place++)
      momentum[place] += (KICK * vector[place]) / Math.sqrt(this.curvatures[k]);
  }

  private kineticEnergy(): number {
    return this.momentum.reduce((sum, entry) => sum + 0.5 * entry * entry, 0);
  }

  /** Keeps the standardised residuals, so the trait changes by a weighted sum of all traits: one step of HMC. */
  private drawNonCentred(k: number): void {
    const { state, vector, momentum, random } = this;
    const { persons } = state;
    const { size } = persons;
    const likelihood = this.likelihoods[k];
    this.factorProducts(k);
    for (let place = 0; place < size; place++) momentum[place] = random.normal();
    const before = likelihood.current() - this.kineticEnergy();
    this.kick(k, state.slopesTimesTraits(k));
    for (let place = 0; place < size; place++)
      vector[place] = (DRIFT * momentum[place]) / Math.sqrt(this.curvatures[k]);
    state.data.heap.kernels.solveUpper(size, this.factor.byteOffset, vector.byteOffset);
    vector[size - 1] += 1;
    const growth = vector[size - 1];
    if (!(growth > 0)) return;

    const scale = this.covariancesOfSum(k, 0);
    const weights = this.row.map((_, l) => vector[(l + size - 1 - k) % size]);
    persons.combine(k, weights);
    const proposed = likelihood.propose();
    // The force is in terms of the traits as they were, which the inverse weights bring back.
    const inverse = weights.map((weight, l) => (l === k ? 1 : -weight) / growth);
    const slopes = state.slopesTimesTraits(k);
    slopes[k] = inverse.reduce((sum, weight, l) => sum + weight * slopes[l], 0);
    this.kick(k, slopes);
    const gain = proposed - this.kineticEnergy() - before + this.priorGain(k, scale) + Math.log(growth);
    if (Math.log(random.uniform()) < gain) {
      this.adopt(k, scale);
    } else {
      persons.combine(k, inverse);
      likelihood.drop();
    }
  }
}
