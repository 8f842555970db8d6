// Non-centred Metropolis moves, interwoven with the centred updates (Yu and Meng, 2011).
//
// A centred update of a hyperparameter crawls when the data say little about the parameters below it. Moving them
// along with it then goes far, but costs a pass over the data. So warm-up tunes each move's step, and the move
// runs as often as that step is long beside the centred one.
import type { Random } from "../stats/random.ts";

export interface Move {
  /** The standard deviation of the centred update, in the units of `step`. */
  centredSpread: number;
  /** The part of the likelihood that the move can change. */
  likelihood: Likelihood;
  /**
   * Changes the state, and returns the change in log prior and Jacobian; the opposite step undoes it. A step that
   * is impossible changes nothing and returns −∞.
   */
  apply(step: number): number;
}

export interface Likelihood {
  /** The share of a pass over the data that a proposal takes. */
  cost: number;
  /** At the state that was last kept. */
  current(): number;
  /** At the present state, which must then be kept or dropped. */
  propose(): number;
  drop(): void;
}

const TARGET_ACCEPTANCE = 0.3;
const LONGEST_STEP = 3;
/** Proposals lie near ± one step (Yang and Rodríguez, 2013), which wastes none on going nowhere. */
const STEP_JITTER = 0.3;
/** A tuned step of this many centred spreads earns a move that takes a whole pass its place in every iteration. */
const WORTHWHILE = 2.5;
const WARMUP_RATE = 0.1;

export class Interweaver {
  private readonly steps: number[];
  private readonly trials: number[];

  /** `budget` is the most passes over the data that an iteration may spend, on average. */
  constructor(
    private readonly moves: Move[],
    private readonly budget: number,
    private readonly random: Random,
  ) {
    this.steps = moves.map((move) => Math.min(LONGEST_STEP, 2 * move.centredSpread));
    this.trials = moves.map(() => 0);
  }

  private rate(index: number, adapting: boolean): number {
    const { centredSpread, likelihood } = this.moves[index];
    const worth = this.steps[index] / Math.min(1, WORTHWHILE * centredSpread * Math.sqrt(likelihood.cost));
    return Math.min(1, Math.max(worth ** 4, adapting ? WARMUP_RATE : 0));
  }

  run(adapting: boolean): void {
    const { moves, random } = this;
    let demand = 0;
    for (let index = 0; index < moves.length; index++)
      demand += moves[index].likelihood.cost * this.rate(index, adapting);
    const share = Math.min(1, this.budget / demand);
    for (let index = 0; index < moves.length; index++) {
      if (random.uniform() > share * this.rate(index, adapting)) continue;
      const step = this.steps[index] * (Math.sign(random.normal()) + STEP_JITTER * random.normal());
      const { likelihood } = moves[index];
      const before = likelihood.current();
      let gain = moves[index].apply(step);
      const possible = gain !== Number.NEGATIVE_INFINITY;
      if (possible) gain += likelihood.propose() - before;
      const acceptance = Math.min(1, Math.exp(gain)) || 0;
      if (possible && random.uniform() > acceptance) {
        moves[index].apply(-step);
        likelihood.drop();
      }
      if (adapting) {
        const change = (2 * (acceptance - TARGET_ACCEPTANCE)) / Math.sqrt(++this.trials[index]);
        this.steps[index] = Math.min(LONGEST_STEP, this.steps[index] * Math.exp(change));
      }
    }
  }
}
