// Slider items in a study's first minutes. An item can match its one or two answers almost exactly; a high precision τ
// then pins its position, and the position pins τ. No fixed metric suits that funnel, so these items take Metropolis
// steps in units that follow τ, and their positions follow every move of τ.
import type { Move } from "../sampler/interweave.ts";
import { normal, positive } from "../stats/distributions.ts";
import type { Random } from "../stats/random.ts";
import type { Part } from "./part.ts";
import type { Population } from "./population.ts";
import { OBSERVATION_SIZE, SLOT_SIZE } from "./responses/response-model.ts";
import type { State } from "./state.ts";

/** Answers to an item, on average. */
const MOST_ANSWERS = 2.5;
/** Beyond this, distances from an answer would be lost to rounding, and a move could not be undone. */
const HIGHEST_TAU = 22;
const STEP = 1.5;

/** What an item's answers say of one position: its best value, and the information on it at τ = 0. */
interface Evidence {
  population: Population;
  targets: Float64Array;
  information: Float64Array;
}

export class FirstAnswers {
  readonly precisions: Population;
  private readonly positions: Evidence[];
  private readonly gains: Float64Array;
  /** Per position and answer: the predictor at which the expected shares are the answer's, and its information. */
  private readonly exact: number[][] = [[], []];
  private readonly weights: number[][] = [[], []];

  static areIn({ parts, data }: State, part: Part): boolean {
    const answers = data.parts[parts.indexOf(part)].row.length;
    return part.columns[part.size - 1].population?.layout.positive === true && answers < MOST_ANSWERS * part.count;
  }

  constructor(
    private readonly state: State,
    readonly part: Part,
    private readonly random: Random,
  ) {
    const populations = part.columns.map(({ population }) => population as Population);
    const perItem = (): Float64Array => new Float64Array(part.count);
    this.precisions = populations.pop() as Population;
    this.positions = populations.map((population) => ({ population, targets: perItem(), information: perItem() }));
    this.gains = perItem();
    const { item, data } = state.data.parts[state.parts.indexOf(part)];
    for (const [answer, block] of item.entries()) {
      const logShares = data.subarray(answer * OBSERVATION_SIZE, answer * OBSERVATION_SIZE + part.size);
      const middle = (logShares[0] + logShares[part.size - 1]) / 2;
      const [below, above] = [Math.exp(logShares[0]), Math.exp(logShares[part.size - 1])];
      const variances = [below + above - (below - above) ** 2, (below + above) * (1 - below - above)];
      for (const [k, { information }] of this.positions.entries()) {
        this.exact[k].push(logShares[k] - middle);
        this.weights[k].push(variances[k] / Math.exp(middle));
        information[block] += this.weights[k][answer];
      }
    }
  }

  private aim(): void {
    const { parts, data, persons } = this.state;
    const { item, person } = data.parts[parts.indexOf(this.part)];
    for (const [k, { population, targets, information }] of this.positions.entries()) {
      const { dimension, sign } = population.layout.opposes as { dimension: number; sign: number };
      targets.fill(0);
      for (let answer = 0; answer < item.length; answer++) {
        const offset = persons.traits[person[answer] * persons.size + dimension] - this.exact[k][answer];
        targets[item[answer]] += (sign * offset * this.weights[k][answer]) / information[item[answer]];
      }
    }
  }

  /**
   * Standardises an item's positions by the posterior that they would have if everything were normal, with a
   * `direction` of −1, or turns them back with 1. Returns the change in their log prior and Jacobian.
   */
  private convert(block: number, direction: number): number {
    const item = this.part.layout.items[block];
    const precision = Math.exp(this.precisions.values[item]);
    let total = 0;
    for (const { population, targets, information } of this.positions) {
      const { mean, sd, values } = population;
      const shareLeft = 1 / (1 + sd * sd * information[block] * precision);
      const centre = targets[block] + shareLeft * (mean - targets[block]);
      const spread = sd * Math.sqrt(shareLeft);
      const value = direction > 0 ? centre + spread * values[item] : values[item];
      values[item] = direction > 0 ? value : (value - centre) / spread;
      total += Math.log(shareLeft) - ((value - mean) / sd) ** 2;
    }
    return 0.5 * direction * total;
  }

  /** Makes the positions follow a move of the τ, or of any hyperparameter of the part. */
  following(apply: Move["apply"]): Move["apply"] {
    const isInReach = (): boolean => this.precisions.values.every((tau) => tau < HIGHEST_TAU);
    return (step) => {
      if (!isInReach()) return Number.NEGATIVE_INFINITY;
      this.aim();
      let gain = 0;
      for (let block = 0; block < this.part.count; block++) gain += this.convert(block, -1);
      gain += apply(step);
      if (!isInReach()) {
        apply(-step);
        gain = Number.NEGATIVE_INFINITY;
      }
      for (let block = 0; block < this.part.count; block++) gain += this.convert(block, 1);
      return gain;
    };
  }

  /** One pass judges a proposal for every item. `propose` finds the item's positions standardised. */
  private step(propose: (item: number) => void): void {
    const { part, gains, random } = this;
    const { items } = part.layout;
    const { sums } = part.byItem;
    const before = part.values.slice();
    for (let block = 0; block < part.count; block++) {
      const gain = this.convert(block, -1);
      propose(items[block]);
      gains[block] = gain + this.convert(block, 1) - sums[block * SLOT_SIZE];
    }
    part.evaluate(this.state.persons);
    for (let block = 0; block < part.count; block++) {
      if (Math.log(random.uniform()) < gains[block] + sums[block * SLOT_SIZE]) continue;
      for (let k = 0; k < part.size; k++) part.columns[k].values[items[block]] = before[block * part.size + k];
    }
    part.evaluate(this.state.persons);
  }

  /** To follow a pass over the items. */
  run(): void {
    const { precisions, random } = this;
    const prior = positive(normal(precisions.mean, precisions.sd));
    this.aim();
    this.step((item) => {
      precisions.values[item] = prior.draw(random);
    });
    this.step((item) => {
      for (const { population } of this.positions) population.values[item] += STEP * random.normal();
    });
  }
}
