// Non-centred Metropolis moves, interwoven with the centred updates (Yu and Meng, 2011).
//
// A centred update of a hyperparameter crawls when the data say little about the parameters below it. Moving them
// along with it then goes far, but costs a pass over the data. So warm-up tunes each move's step, and the move
// runs as often as that step is long beside the centred one.
import type { Random } from "../stats/random.ts";

export interface Move {
  /** The standard deviation of the centred update, in the units of `step`. */
  centredSpread: number;
  /** Changes the state, and returns the change in log prior and Jacobian. The opposite step undoes it. */
  apply(step: number): number;
}

export interface Likelihood {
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
/** A tuned step of this many centred spreads earns a move its place in every iteration. */
const WORTHWHILE = 3.5;
const WARMUP_RATE = 0.1;

export class Interweaver {
  private readonly steps: number[];
  private readonly trials: number[];

  /** `budget` is the most passes over the data that an iteration may spend, on average. */
  constructor(
    private readonly moves: Move[],
    private readonly likelihood: Likelihood,
    private readonly budget: number,
    private readonly random: Random,
  ) {
    this.steps = moves.map((move) => Math.min(LONGEST_STEP, 2 * move.centredSpread));
    this.trials = moves.map(() => 0);
  }

  private rate(index: number, adapting: boolean): number {
    const step = this.steps[index];
    const worth = step / Math.min(1, WORTHWHILE * this.moves[index].centredSpread);
    return Math.min(1, Math.max(worth ** 3, adapting ? WARMUP_RATE : 0));
  }

  run(adapting: boolean): void {
    const { moves, likelihood, random } = this;
    let demand = 0;
    for (let index = 0; index < moves.length; index++) demand += this.rate(index, adapting);
    const share = Math.min(1, this.budget / demand);
    for (let index = 0; index < moves.length; index++) {
      if (random.uniform() > share * this.rate(index, adapting)) continue;
      const step = this.steps[index] * (Math.sign(random.normal()) + STEP_JITTER * random.normal());
      const before = likelihood.current();
      let gain = moves[index].apply(step);
      const possible = Number.isFinite(gain);
      if (possible) gain += likelihood.propose() - before;
      const acceptance = Math.min(1, Math.exp(gain)) || 0;
      if (random.uniform() > acceptance) {
        moves[index].apply(-step);
        if (possible) likelihood.drop();
      }
      if (adapting) {
        const change = (2 * (acceptance - TARGET_ACCEPTANCE)) / Math.sqrt(++this.trials[index]);
        this.steps[index] = Math.min(LONGEST_STEP, this.steps[index] * Math.exp(change));
      }
    }
  }
}
