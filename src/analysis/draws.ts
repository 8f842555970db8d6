// The kept draws of all chains.

export class Draws {
  /** `chains[c][s][v]` is draw s of variable v in chain c. */
  chains: Float32Array[][];

  /** One iteration in `thin` is kept. */
  constructor(
    chainCount: number,
    public thin: number,
  ) {
    this.chains = Array.from({ length: chainCount }, () => []);
  }

  get perChain(): number {
    return this.chains[0].length;
  }

  halve(): void {
    this.chains = this.chains.map((draws) => draws.filter((_, index) => (draws.length - index) % 2 === 1));
    this.thin *= 2;
  }

  all(): Float32Array[] {
    return this.chains.flat();
  }

  /** At most `count` draws, evenly spaced over all chains. */
  spread(count: number): Float32Array[] {
    const all = this.all();
    const length = Math.min(count, all.length);
    return Array.from({ length }, (_, k) => all[Math.floor(((k + 0.5) * all.length) / length)]);
  }
}

const TILE = 32;

/** The chosen variables' values, one variable after another. */
export function byVariable(draws: Float32Array[], variables: Uint32Array): Float32Array {
  const values = new Float32Array(draws.length * variables.length);
  // A few variables at a time, so that what is written stays in the cache.
  for (let first = 0; first < variables.length; first += TILE) {
    const end = Math.min(variables.length, first + TILE);
    for (let s = 0; s < draws.length; s++) {
      const draw = draws[s];
      for (let k = first; k < end; k++) values[k * draws.length + s] = draw[variables[k]];
    }
  }
  return values;
}

export function indexes(first: number, end: number): Uint32Array {
  return new Uint32Array(end - first).map((_, k) => first + k);
}
