// One variable's draws in ascending order, with the place that each came from, and the intervals that follow.
import { Vector } from "./vector";

const DIGITS = 256;
/** Four histograms, one for each byte of a key. */
const COUNTS = memory.data(4 * DIGITS * 4, 64);

/** Moves eight-byte entries, in the order of one of their bytes, by the offsets in that byte's histogram. */
function distribute(from: usize, to: usize, length: u32, byte: u32): void {
  const counts = COUNTS + byte * DIGITS * 4;
  for (let at = counts, next = to; at < counts + DIGITS * 4; at += 4) {
    const count = load<u32>(at);
    store<u32>(at, next);
    next += count << 3;
  }
  for (let at = from, end = from + (length << 3); at < end; at += 8) {
    const slot = counts + (u32(load<u8>(at + byte)) << 2);
    const target = load<u32>(slot);
    store<u64>(target, load<u64>(at));
    store<u32>(slot, target + 8);
  }
}

/** ../summariser.ts lays out the fields. */
@unmanaged
export class SortedDraws {
  length: u32;
  values: Vector;
  /** Per draw: its sorting key, then its place. */
  entries: usize;

  /** A radix sort of single-precision numbers, each of which has a place in the words at `places`. */
  sort(draws: usize, places: usize): void {
    const length = this.length;
    const entries = this.entries;
    const values = this.values;
    memory.fill(COUNTS, 0, 4 * DIGITS * 4);
    for (let k: u32 = 0; k < length; k++) {
      // Flipping the sign bit, and the others for a negative number, makes the bits sort as the numbers do.
      const bits = load<i32>(draws + (k << 2));
      const key = u32(bits ^ ((bits >> 31) | i32.MIN_VALUE));
      store<u64>(entries + (k << 3), u64(key) | (u64(load<u32>(places + (k << 2))) << 32));
      tally(0, key & 255);
      tally(1, (key >> 8) & 255);
      tally(2, (key >> 16) & 255);
      tally(3, key >> 24);
    }
    for (let byte: u32 = 0; byte < 4; byte += 2) {
      distribute(entries, changetype<usize>(values), length, byte);
      distribute(changetype<usize>(values), entries, length, byte + 1);
    }
    for (let k: u32 = 0; k < length; k++) {
      const key = load<i32>(entries + (k << 3));
      values[k] = reinterpret<f32>(key ^ ((~key >> 31) | i32.MIN_VALUE));
    }
  }

  @inline
  place(rank: u32): u32 {
    return load<u32>(this.entries + (rank << 3), 4);
  }

  /** R's default, type 7. */
  quantile(probability: f64): f64 {
    const rank = f64(this.length - 1) * probability;
    const below = this.values[u32(rank)];
    return below + (rank - Math.floor(rank)) * (this.values[u32(Math.ceil(rank))] - below);
  }

  /** The rank at which the shortest interval over `span` further draws begins (Chen and Shao, 1999). */
  shortestInterval(span: u32): u32 {
    const values = this.values;
    let best: u32 = 0;
    for (let low: u32 = 1; low + span < this.length; low++) {
      if (values[low + span] - values[low] < values[best + span] - values[best]) best = low;
    }
    return best;
  }
}

function tally(byte: u32, digit: u32): void {
  const at = COUNTS + ((byte * DIGITS + digit) << 2);
  store<u32>(at, load<u32>(at) + 1);
}
