// Special functions from piecewise polynomials that ../tables.ts fits. Each result holds a function's value in
// lane 0 and its derivative in lane 1, so the gradient comes with the density at no further cost.

const PIECE_BYTES = 7 * 16;

/**
 * The top 16 bits of a double are its exponent and four bits more: 16 pieces to an octave, from 2^-40 to 2^40.
 * Above that, differences of ln Γ drown in rounding; a last piece of NaN rejects such shapes without a branch.
 */
const FIRST_GAMMA_PIECE = (1023 - 40) * 16;
const GAMMA_PIECES: u32 = 80 * 16;

/** The other tables have 8 pieces to a unit, centred on the points from −32 to 32. */
const REACH: f64 = 32;
/** Adding this rounds to the nearest eighth, and leaves the piece's number in the low bits. */
const ROUNDER: f64 = 1.5 * 2 ** 49 + REACH;

const BARRIER = memory.data(16, 16);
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
  polynomial(piece: u32, offset: f64): v128 {
    const at = changetype<usize>(this) + piece * PIECE_BYTES;
    const t = f64x2.splat(offset);
    const square = f64x2.mul(t, t);
    const low = f64x2.add(v128.load(at), f64x2.mul(t, v128.load(at, 16)));
    const middle = f64x2.add(v128.load(at, 32), f64x2.mul(t, v128.load(at, 48)));
    const high = f64x2.add(v128.load(at, 64), f64x2.mul(t, v128.load(at, 80)));
    const top = f64x2.add(high, f64x2.mul(square, v128.load(at, 96)));
    return f64x2.add(f64x2.add(low, f64x2.mul(square, middle)), f64x2.mul(f64x2.mul(square, square), top));
  }

  @inline
  evenlySpaced(x: f64): v128 {
    const rounded = x + ROUNDER;
    return this.polynomial(u32(reinterpret<u64>(rounded)), x - (rounded - ROUNDER));
  }

  @inline
  logGamma(x: f64): v128 {
    const top = reinterpret<u64>(x) >> 48;
    const result = this.polynomial(
      min<u32>(u32(top) - FIRST_GAMMA_PIECE, GAMMA_PIECES),
      x - reinterpret<f64>(top << 48),
    );
    // Without this store, V8 loads the coefficients of several calls at once and runs out of registers.
    v128.store(BARRIER, result);
    return result;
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
