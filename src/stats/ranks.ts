// Sorting draws while keeping track of where each came from.

const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** A radix sort of single-precision numbers. It is made once for a length, and allocates nothing afterwards. */
export class Sorter {
  /** The values in ascending order, and the index that each had. */
  readonly sorted: Float32Array;
  readonly order: Uint32Array;
  private readonly bits: Int32Array;
  private readonly keys: Int32Array;
  private readonly spare: Uint32Array;
  private readonly offsets = new Uint32Array(3 * DIGITS);

  constructor(length: number) {
    this.sorted = new Float32Array(length);
    this.bits = new Int32Array(this.sorted.buffer);
    this.keys = new Int32Array(length);
    this.order = new Uint32Array(length);
    this.spare = new Uint32Array(length);
  }

  sort(values: Float32Array): void {
    const { sorted, bits, keys, order, spare, offsets } = this;
    const { length } = values;
    sorted.set(values);
    offsets.fill(0);
    for (let k = 0; k < length; k++) {
      // Flipping the sign bit, and the others for a negative number, makes the bits sort as the numbers do.
      const key = bits[k] ^ ((bits[k] >> 31) | (1 << 31));
      keys[k] = key;
      offsets[key & (DIGITS - 1)]++;
      offsets[DIGITS + ((key >>> DIGIT_BITS) & (DIGITS - 1))]++;
      offsets[2 * DIGITS + (key >>> (2 * DIGIT_BITS))]++;
    }
    for (let at = 0, total = 0; at < offsets.length; at++) {
      if ((at & (DIGITS - 1)) === 0) total = 0;
      const count = offsets[at];
      offsets[at] = total;
      total += count;
    }
    for (let k = 0; k < length; k++) order[offsets[keys[k] & (DIGITS - 1)]++] = k;
    for (let k = 0; k < length; k++)
      spare[offsets[DIGITS + ((keys[order[k]] >>> DIGIT_BITS) & (DIGITS - 1))]++] = order[k];
    for (let k = 0; k < length; k++) order[offsets[2 * DIGITS + (keys[spare[k]] >>> (2 * DIGIT_BITS))]++] = spare[k];
    for (let k = 0; k < length; k++) sorted[k] = values[order[k]];
  }
}
