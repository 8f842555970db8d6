// The kernels of the slider models. Each sums over the answers of one unit, a person or an item.
//
// Answers go in batches through three short loops: shapes, ln Γ, sums. In one long loop, each answer's chain of
// dependent steps would fill the processor's queues before the next answer could begin.
import { sumOfLanes } from "../../../stats/assembly/vector";
import { ROW_BYTES, Side, SLOT_BYTES } from "./side";

const BATCH = 64;
const SHAPES = memory.data(BATCH * 4 * 8, 64);
/** ln Γ and digamma of each shape. */
const GAMMAS = memory.data(BATCH * 4 * 16, 64);

/** Sums the log-likelihood and its derivatives by the logarithms of the beta distribution's two shapes. */
export function single(side: Side, unit: u32): void {
  const others = side.otherFactors;
  const own = v128.load(side.factors + unit * SLOT_BYTES);
  const last = side.firstRow(unit + 1);
  let terms = side.termsOf(unit);
  let total: f64 = 0;
  let totalSlopes = f64x2.splat(0);
  for (let first = side.firstRow(unit); first < last; first += BATCH * ROW_BYTES) {
    const end = min(last, first + BATCH * ROW_BYTES);
    let at: usize = 0;
    for (let row = first; row < end; row += ROW_BYTES, at += 24) {
      const shapes = f64x2.mul(own, v128.load(others + load<u32>(row)));
      v128.store(at, shapes, SHAPES);
      store<f64>(at, sumOfLanes(shapes), SHAPES + 16);
    }
    side.table.logGammas(SHAPES, SHAPES + at, GAMMAS);
    at = 0;
    for (let row = first; row < end; row += ROW_BYTES, at += 24, terms += SLOT_BYTES) {
      const shapes = v128.load(at, SHAPES);
      const ofFirst = v128.load(2 * at, GAMMAS);
      const ofSecond = v128.load(2 * at, GAMMAS + 16);
      const ofSum = v128.load(2 * at, GAMMAS + 32);
      const logShares = v128.load(row, 8);
      const parts = f64x2.sub(f64x2.mul(shapes, logShares), f64x2.shuffle(ofFirst, ofSecond, 0, 2));
      const digammas = f64x2.sub(f64x2.shuffle(ofSum, ofSum, 1, 1), f64x2.shuffle(ofFirst, ofSecond, 1, 3));
      const slopes = f64x2.mul(shapes, f64x2.add(digammas, logShares));
      const density = f64x2.extract_lane(ofSum, 0) + sumOfLanes(parts);
      store<f64>(terms, density);
      v128.store(terms, slopes, 8);
      total += density;
      totalSlopes = f64x2.add(totalSlopes, slopes);
    }
  }
  store<f64>(side.sums + unit * SLOT_BYTES, total);
  v128.store(side.sums + unit * SLOT_BYTES, totalSlopes, 8);
}

/** Sums the log-likelihood and its derivatives by the logarithms of the Dirichlet distribution's three shapes. */
export function dual(side: Side, unit: u32): void {
  const others = side.otherFactors;
  const ownBelow = load<f64>(side.factors + unit * SLOT_BYTES);
  const ownRest = v128.load(side.factors + unit * SLOT_BYTES, 8);
  const last = side.firstRow(unit + 1);
  let terms = side.termsOf(unit);
  let totalHead = f64x2.splat(0);
  let totalSlopes = f64x2.splat(0);
  for (let first = side.firstRow(unit); first < last; first += BATCH * ROW_BYTES) {
    const end = min(last, first + BATCH * ROW_BYTES);
    let at: usize = 0;
    for (let row = first; row < end; row += ROW_BYTES, at += 32) {
      const other = others + load<u32>(row);
      const below = ownBelow * load<f64>(other);
      const shapes = f64x2.mul(ownRest, v128.load(other, 8));
      store<f64>(at, below, SHAPES);
      store<f64>(at, below + sumOfLanes(shapes), SHAPES + 8);
      v128.store(at, shapes, SHAPES + 16);
    }
    side.table.logGammas(SHAPES, SHAPES + at, GAMMAS);
    at = 0;
    for (let row = first; row < end; row += ROW_BYTES, at += 32, terms += SLOT_BYTES) {
      const below = v128.load64_splat(at, SHAPES);
      const shapes = v128.load(at, SHAPES + 16);
      const ofSum = v128.load(2 * at, GAMMAS + 16);
      const ofWithin = v128.load(2 * at, GAMMAS + 32);
      const ofAbove = v128.load(2 * at, GAMMAS + 48);
      const logShares = v128.load(row, 16);
      const parts = f64x2.sub(f64x2.mul(shapes, logShares), f64x2.shuffle(ofWithin, ofAbove, 0, 2));
      const digammas = f64x2.sub(f64x2.shuffle(ofSum, ofSum, 1, 1), f64x2.shuffle(ofWithin, ofAbove, 1, 3));
      const slopes = f64x2.mul(shapes, f64x2.add(digammas, logShares));
      const rest = f64x2.sub(ofSum, v128.load(2 * at, GAMMAS));
      const density = f64x2.add(f64x2.add(rest, parts), f64x2.shuffle(parts, parts, 1, 1));
      const ofBelow = f64x2.mul(below, v128.load64_splat(row, 8));
      const head = f64x2.add(ofBelow, f64x2.shuffle(density, f64x2.mul(below, rest), 0, 3));
      v128.store(terms, head);
      v128.store(terms, slopes, 16);
      totalHead = f64x2.add(totalHead, head);
      totalSlopes = f64x2.add(totalSlopes, slopes);
    }
  }
  v128.store(side.sums + unit * SLOT_BYTES, totalHead);
  v128.store(side.sums + unit * SLOT_BYTES, totalSlopes, 16);
}
