// Seeded random numbers. The sampler draws millions of normals, so the generators are written for speed.

const LAYERS = 128;
const TAIL_START = 3.442619855899;
const LAYER_AREA = 9.91256303526217e-3;
const TWO_TO_MINUS_32 = 2 ** -32;

/** The right edges of the ziggurat's layers (Marsaglia and Tsang, 2000; Doornik, 2005). */
const edge = new Float64Array(LAYERS + 1);
const bell = (x: number): number => Math.exp(-0.5 * x * x);
edge[0] = LAYER_AREA / bell(TAIL_START);
edge[1] = TAIL_START;
for (let k = 2; k < LAYERS; k++) edge[k] = Math.sqrt(-2 * Math.log(LAYER_AREA / edge[k - 1] + bell(edge[k - 1])));

/** A bijection of 32-bit words in which every input bit reaches every output bit. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** xoshiro128** (Blackman and Vigna, 2021). Each `stream` of a seed is independent of the others. */
export class Random {
  private readonly state = new Int32Array(4);

  constructor(seed: number, stream = 0) {
    const words = [seed, Math.floor(seed * TWO_TO_MINUS_32), stream];
    for (let k = 0; k < 4; k++) {
      this.state[k] = words.reduce((hash, word) => scramble(hash ^ word), Math.imul(k + 1, 0x9e3779b9));
    }
  }

  private word(): number {
    const { state } = this;
    const product = Math.imul(state[1], 5);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = (state[3] << 11) | (state[3] >>> 21);
    return Math.imul((product << 7) | (product >>> 25), 9);
  }

  /** Strictly between 0 and 1. */
  uniform(): number {
    return (this.word() + 0.5) * TWO_TO_MINUS_32 + 0.5;
  }

  normal(): number {
    const word = this.word();
    const layer = word & (LAYERS - 1);
    const x = ((word >> 7) + 0.5) * 2 ** -24 * edge[layer];
    return Math.abs(x) < edge[layer + 1] ? x : this.normalOutsideCore(x, layer);
  }

  fillUniform(values: Float64Array): void {
    for (let k = 0; k < values.length; k++) values[k] = this.uniform();
  }

  fillNormal(values: Float64Array): void {
    for (let k = 0; k < values.length; k++) values[k] = this.normal();
  }

  /** The logarithm of a gamma variate (Marsaglia and Tsang, 2000), which stays finite for tiny shapes. */
  logGamma(shape: number): number {
    if (shape < 1) return this.logGamma(shape + 1) + Math.log(this.uniform()) / shape;
    const centre = shape - 1 / 3;
    for (;;) {
      const z = this.normal();
      const root = 1 + z / Math.sqrt(9 * centre);
      const cube = root * root * root;
      const logCube = Math.log(cube);
      if (Math.log(this.uniform()) < 0.5 * z * z + centre * (1 - cube + logCube)) return Math.log(centre) + logCube;
    }
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.uniform();
  }

  private normalOutsideCore(x: number, layer: number): number {
    if (layer > 0) {
      const low = bell(edge[layer]);
      return low + this.uniform() * (bell(edge[layer + 1]) - low) < bell(x) ? x : this.normal();
    }
    for (;;) {
      const excess = -Math.log(this.uniform()) / TAIL_START;
      if (-2 * Math.log(this.uniform()) > excess * excess) return Math.sign(x) * (TAIL_START + excess);
    }
  }
}
