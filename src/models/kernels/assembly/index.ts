// The kernels. Each sums the log-likelihood and its derivatives over the answers of one unit, a person or an
// item. The two multiply their factors, so the same kernel serves both sides.
import { ROW_BYTES, Side, SLOT_BYTES } from "./side";

function sumOfLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Sums the log-likelihood and its derivatives by the logarithms of the beta distribution's two shapes. */
export function single(side: Side, unit: u32): void {
  const table = side.table;
  const others = side.otherFactors;
  const own = v128.load(side.factors + unit * SLOT_BYTES);
  const end = side.firstRow(unit + 1);
  let terms = side.terms;
  let total: f64 = 0;
  let totalSlopes = f64x2.splat(0);
  for (let row = side.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const shapes = f64x2.mul(own, v128.load(others + load<u32>(row)));
    const first = f64x2.extract_lane(shapes, 0);
    const second = f64x2.extract_lane(shapes, 1);
    const ofFirst = table.logGamma(first);
    const ofSecond = table.logGamma(second);
    const ofSum = table.logGamma(first + second);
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
  store<f64>(side.sums + unit * SLOT_BYTES, total);
  v128.store(side.sums + unit * SLOT_BYTES, totalSlopes, 8);
}

/** Sums the log-likelihood and its derivatives by the logarithms of the Dirichlet distribution's three shapes. */
export function dual(side: Side, unit: u32): void {
  const table = side.table;
  const others = side.otherFactors;
  const own = side.factors + unit * SLOT_BYTES;
  const end = side.firstRow(unit + 1);
  let terms = side.terms;
  let totalHead = f64x2.splat(0);
  let totalSlopes = f64x2.splat(0);
  for (let row = side.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const other = others + load<u32>(row);
    const below = load<f64>(own) * load<f64>(other);
    const shapes = f64x2.mul(v128.load(own, 8), v128.load(other, 8));
    const within = f64x2.extract_lane(shapes, 0);
    const above = f64x2.extract_lane(shapes, 1);
    const ofBelow = table.logGamma(below);
    const ofWithin = table.logGamma(within);
    const ofAbove = table.logGamma(above);
    const ofSum = table.logGamma(below + within + above);
    const logShares = v128.load(row, 16);
    const parts = f64x2.sub(f64x2.mul(shapes, logShares), f64x2.shuffle(ofWithin, ofAbove, 0, 2));
    const digammas = f64x2.sub(f64x2.shuffle(ofSum, ofSum, 1, 1), f64x2.shuffle(ofWithin, ofAbove, 1, 3));
    const slopes = f64x2.mul(shapes, f64x2.add(digammas, logShares));
    const rest = f64x2.sub(ofSum, ofBelow);
    const weighted = below * load<f64>(row, 8);
    const density =
      f64x2.extract_lane(rest, 0) + weighted + sumOfLanes(parts);
    const head = f64x2(density, below * f64x2.extract_lane(rest, 1) + weighted);
    v128.store(terms, head);
    v128.store(terms, slopes, 16);
    totalHead = f64x2.add(totalHead, head);
    totalSlopes = f64x2.add(totalSlopes, slopes);
  }
  v128.store(side.sums + unit * SLOT_BYTES, totalHead);
  v128.store(side.sums + unit * SLOT_BYTES, totalSlopes, 16);
}

/** Sums the log-likelihood and its derivatives by the unit's three factors. A row holds 1 if correct, else −1. */
export function accuracy(side: Side, unit: u32): void {
  const table = side.table;
  const others = side.otherFactors;
  const own = side.factors + unit * SLOT_BYTES;
  const ownIntercept = load<f64>(own);
  const ownWeights = v128.load(own, 8);
  const end = side.firstRow(unit + 1);
  let terms = side.terms;
  let totalHead = f64x2.splat(0);
  let totalWeights = f64x2.splat(0);
  for (let row = side.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const other = others + load<u32>(row);
    const intercept = load<f64>(other);
    const weights = v128.load(other, 8);
    const sign = load<f64>(row, 8);
    const result = table.logLogistic(sign * (ownIntercept * intercept + sumOfLanes(f64x2.mul(ownWeights, weights))));
    const slope = sign * f64x2.extract_lane(result, 1);
    v128.store(terms, f64x2.replace_lane(result, 1, slope * ownIntercept));
    v128.store(terms, f64x2.mul(f64x2.splat(slope), ownWeights), 16);
    totalHead = f64x2.add(totalHead, f64x2.replace_lane(result, 1, slope * intercept));
    totalWeights = f64x2.add(totalWeights, f64x2.mul(f64x2.splat(slope), weights));
  }
  v128.store(side.sums + unit * SLOT_BYTES, totalHead);
  v128.store(side.sums + unit * SLOT_BYTES, totalWeights, 16);
}

/** The same for log times, and the derivative by ln σ. A row holds the log time, and 1 if it is censored. */
export function time(side: Side, unit: u32): void {
  const others = side.otherFactors;
  const own = side.factors + unit * SLOT_BYTES;
  const end = side.firstRow(unit + 1);
  let terms = side.terms;
  let totalHead = f64x2.splat(0);
  let totalWeights = f64x2.splat(0);
  let totalSpread: f64 = 0;
  for (let row = side.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const other = others + load<u32>(row);
    const predictor = load<f64>(own) * load<f64>(other) + sumOfLanes(f64x2.mul(v128.load(own, 8), v128.load(other, 8)));
    const precision = load<f64>(own, 24) * load<f64>(other, 24);
    const z = (load<f64>(row, 8) - predictor) * precision;
    let density = -0.5 * z * z - load<f64>(own, 32) - load<f64>(other, 32);
    let pull = z;
    let bySpread = z * z - 1;
    if (load<u64>(row, 16) !== 0) {
      const censored = side.table.logSurvival(z);
      density = f64x2.extract_lane(censored, 0);
      pull = -f64x2.extract_lane(censored, 1);
      bySpread = pull * z;
    }
    const slope = pull * precision;
    v128.store(terms, f64x2(density, slope * load<f64>(own)));
    v128.store(terms, f64x2.mul(f64x2.splat(slope), v128.load(own, 8)), 16);
    store<f64>(terms, bySpread, 32);
    totalHead = f64x2.add(totalHead, f64x2(density, slope * load<f64>(other)));
    totalWeights = f64x2.add(totalWeights, f64x2.mul(f64x2.splat(slope), v128.load(other, 8)));
    totalSpread += bySpread;
  }
  const sums = side.sums + unit * SLOT_BYTES;
  v128.store(sums, totalHead);
  v128.store(sums, totalWeights, 16);
  store<f64>(sums, totalSpread, 32);
}

/** Adds the terms of the unit last evaluated to its partners' sums, which spares the other side a pass. */
export function handOver(side: Side, unit: u32): void {
  const others = side.otherSums;
  const end = side.firstRow(unit + 1);
  let terms = side.terms;
  for (let row = side.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const sums = others + load<u32>(row);
    v128.store(sums, f64x2.add(v128.load(sums), v128.load(terms)));
    v128.store(sums, f64x2.add(v128.load(sums, 16), v128.load(terms, 16)), 16);
    store<f64>(sums, load<f64>(sums, 32) + load<f64>(terms, 32), 32);
  }
}
