// The kernels of the slider models. Each sums over the answers of one unit, a person or an item.
import { ROW_BYTES, Side, SLOT_BYTES, sumOfLanes } from "./side";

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
    const density = f64x2.extract_lane(rest, 0) + weighted + sumOfLanes(parts);
    const head = f64x2(density, below * f64x2.extract_lane(rest, 1) + weighted);
    v128.store(terms, head);
    v128.store(terms, slopes, 16);
    totalHead = f64x2.add(totalHead, head);
    totalSlopes = f64x2.add(totalSlopes, slopes);
  }
  v128.store(side.sums + unit * SLOT_BYTES, totalHead);
  v128.store(side.sums + unit * SLOT_BYTES, totalSlopes, 16);
}
