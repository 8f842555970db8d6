// Special functions from piecewise polynomials that ../tables.ts fits. Each result holds a function's value in
// lane 0 and its derivative in lane 1, so the gradient comes with the density at no further cost.

const PIECE_BYTES = 5 * 16;

/**
 * The top 18 bits of a double are its exponent and six bits more: 64 pieces to an octave, from 2^-40 to 2^40.
 * Above that, differences of ln Γ drown in rounding; a last piece of NaN rejects such shapes without a branch.
 */
const FIRST_GAMMA_PIECE = (1023 - 40) * 64;
const GAMMA_PIECES: u32 = 80 * 64;

/** The other tables have 32 pieces to a unit, centred on the points from −32 to 32. */
const REACH: f64 = 32;
/** Adding this rounds to the nearest thirty-second, and leaves the piece's number in the low bits. */
const ROUNDER: f64 = 1.5 * 2 ** 47 + REACH;

const LOG_ROOT_TWO_PI = 0.9189385332046728;

function logSurvivalBeyondTable(z: f64): v128 {
  if (z < 0) return f64x2.splat(0);
  const w = 1 / (z * z);
  const series = w * (w * (2.5 - (37 / 3) * w) - 1);
  return f64x2(series - 0.5 * z * z - Math.log(z) - LOG_ROOT_TWO_PI, (2 * w - 1) / z - z);
}

@unmanaged
export class Table {
  /** Estrin's scheme, whose short chains of dependent steps overlap better than Horner's. */
  @inline
  polynomial(at: usize, x: v128): v128 {
    const square = f64x2.mul(x, x);
    const low = f64x2.add(v128.load(at), f64x2.mul(x, v128.load(at, 16)));
    const middle = f64x2.add(v128.load(at, 32), f64x2.mul(x, v128.load(at, 48)));
    const high = v128.load(at, 64);
    return f64x2.add(low, f64x2.mul(square, f64x2.add(middle, f64x2.mul(square, high))));
  }

  @inline
  evenlySpaced(x: f64): v128 {
    const rounded = x + ROUNDER;
    const piece = changetype<usize>(this) + u32(reinterpret<u64>(rounded)) * PIECE_BYTES;
    return this.polynomial(piece, f64x2.splat(x - (rounded - ROUNDER)));
  }

  /** Of the doubles from `first` up to `end`. */
  @inline
  logGammas(first: usize, end: usize, results: usize): void {
    for (let at = first, to = results; at < end; at += 8, to += 16) {
      const piece = min<u32>((load<u32>(at, 4) >> 14) - FIRST_GAMMA_PIECE, GAMMA_PIECES);
      v128.store(to, this.polynomial(changetype<usize>(this) + piece * PIECE_BYTES, v128.load64_splat(at)));
    }
  }

  @inline
  logLogistic(x: f64): v128 {
    if (Math.abs(x) < REACH) return this.evenlySpaced(x);
    return x > 0 ? f64x2.splat(0) : f64x2(x, 1);
  }

  /** ln Φ(−z). */
  logSurvival(z: f64): v128 {
    return Math.abs(z) < REACH ? this.evenlySpaced(z) : logSurvivalBeyondTable(z);
  }
}
