// Special functions from piecewise polynomials that ../tables.ts fits. Each result holds a function's value in
// lane 0 and its derivative in lane 1, so the gradient comes with the density at no further cost.

const PIECE_BYTES = 7 * 16;

/** The top 16 bits of a double are its exponent and four bits more: 16 pieces to an octave, from 2^-12 to 2^20. */
const FIRST_GAMMA_PIECE = (1023 - 12) * 16;
const GAMMA_PIECES: u32 = 32 * 16;
/** Past this, differences of ln Γ drown in rounding. */
const LARGEST_SHAPE: f64 = 2 ** 40;

/** The other tables run from −32 to 32, with 8 pieces to a unit. */
const REACH: f64 = 32;
const PIECES_PER_UNIT: f64 = 8;

const EULER = 0.5772156649015329;
const HALF_ZETA_2 = 0.8224670334241132;
const THIRD_ZETA_3 = 0.4006856343865314;
const LOG_ROOT_TWO_PI = 0.9189385332046728;

function logGammaBeyondTable(x: f64): v128 {
  const log = Math.log(x);
  if (x < 1) {
    const value = x * (x * (HALF_ZETA_2 - x * THIRD_ZETA_3) - EULER) - log;
    return f64x2(value, 2 * HALF_ZETA_2 * x - EULER - 1 / x);
  }
  if (x < LARGEST_SHAPE) return f64x2((x - 0.5) * log - x + LOG_ROOT_TWO_PI + 1 / (12 * x), log - 0.5 / x);
  return f64x2.splat(f64.NaN);
}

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
    const start = Math.floor(x * PIECES_PER_UNIT);
    return this.polynomial(i32(start) + i32(REACH * PIECES_PER_UNIT), x - start / PIECES_PER_UNIT);
  }

  @inline
  logGamma(x: f64): v128 {
    const top = reinterpret<u64>(x) >> 48;
    const piece = u32(top) - FIRST_GAMMA_PIECE;
    if (piece >= GAMMA_PIECES) return logGammaBeyondTable(x);
    return this.polynomial(piece, x - reinterpret<f64>(top << 48));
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
