// The kernels of accuracy and time. Each sums over the answers of one unit, a person or an item.
import { sumOfLanes, Vector } from "../../../stats/assembly/vector";
import { RECIPE_BYTES, Recipe, ROW_BYTES, Side, SLOT_BYTES } from "./side";

/** Sums the log-likelihood and its derivatives by the unit's three factors. A row holds 1 if correct, else −1. */
export function accuracy(side: Side, unit: u32): void {
  const table = side.table;
  const others = side.otherFactors;
  const own = side.factors + unit * SLOT_BYTES;
  const ownIntercept = load<f64>(own);
  const ownWeights = v128.load(own, 8);
  const first = side.firstRow(unit);
  const end = side.firstRow(unit + 1);
  // Three short loops, as for the sliders. The answers' terms hold what one hands to the next.
  let terms = side.termsOf(unit);
  for (let row = first; row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const other = others + load<u32>(row);
    const predictor = ownIntercept * load<f64>(other) + sumOfLanes(f64x2.mul(ownWeights, v128.load(other, 8)));
    store<f64>(terms, load<f64>(row, 8) * predictor);
  }
  for (let at = side.termsOf(unit); at < terms; at += SLOT_BYTES) v128.store(at, table.logLogistic(load<f64>(at)));
  terms = side.termsOf(unit);
  let totalHead = f64x2.splat(0);
  let totalWeights = f64x2.splat(0);
  for (let row = first; row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const other = others + load<u32>(row);
    const intercept = load<f64>(other);
    const weights = v128.load(other, 8);
    const sign = load<f64>(row, 8);
    const result = v128.load(terms);
    const slope = sign * f64x2.extract_lane(result, 1);
    v128.store(terms, f64x2.replace_lane(result, 1, slope * ownIntercept));
    v128.store(terms, f64x2.mul(f64x2.splat(slope), ownWeights), 16);
    totalHead = f64x2.add(totalHead, f64x2.replace_lane(result, 1, slope * intercept));
    totalWeights = f64x2.add(totalWeights, f64x2.mul(f64x2.splat(slope), weights));
  }
  v128.store(side.sums + unit * SLOT_BYTES, totalHead);
  v128.store(side.sums + unit * SLOT_BYTES, totalWeights, 16);
}

/** The same for log times, and the derivative by −ln σ. A row holds the log time, and 1 if it is censored. */
export function time(side: Side, unit: u32): void {
  const others = side.otherFactors;
  const own = side.factors + unit * SLOT_BYTES;
  const end = side.firstRow(unit + 1);
  let terms = side.termsOf(unit);
  let totalHead = f64x2.splat(0);
  let totalWeights = f64x2.splat(0);
  let totalByPrecision: f64 = 0;
  for (let row = side.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
    const other = others + load<u32>(row);
    const predictor = load<f64>(own) * load<f64>(other) + sumOfLanes(f64x2.mul(v128.load(own, 8), v128.load(other, 8)));
    const precision = load<f64>(own, 24) * load<f64>(other, 24);
    const z = (load<f64>(row, 8) - predictor) * precision;
    let density = -0.5 * z * z - load<f64>(own, 32) - load<f64>(other, 32);
    let pull = z;
    let byPrecision = 1 - z * z;
    if (load<u64>(row, 16) !== 0) {
      const censored = side.table.logSurvival(z);
      density = f64x2.extract_lane(censored, 0);
      pull = -f64x2.extract_lane(censored, 1);
      byPrecision = -pull * z;
    }
    const slope = pull * precision;
    v128.store(terms, f64x2(density, slope * load<f64>(own)));
    v128.store(terms, f64x2.mul(f64x2.splat(slope), v128.load(own, 8)), 16);
    store<f64>(terms, byPrecision, 32);
    totalHead = f64x2.add(totalHead, f64x2(density, slope * load<f64>(other)));
    totalWeights = f64x2.add(totalWeights, f64x2.mul(f64x2.splat(slope), v128.load(other, 8)));
    totalByPrecision += byPrecision;
  }
  const sums = side.sums + unit * SLOT_BYTES;
  v128.store(sums, totalHead);
  v128.store(sums, totalWeights, 16);
  store<f64>(sums, totalByPrecision, 32);
}

/** Adds what a person's times say about their speeds, which follows the items' slopes and σ as these move. */
export function addSpeedCurvature(side: Side, person: u32, matrix: Vector, size: u32): void {
  const items = side.otherFactors;
  let squares = f64x2.splat(0);
  let cross: f64 = 0;
  for (let row = side.firstRow(person), end = side.firstRow(person + 1); row < end; row += ROW_BYTES) {
    const item = items + load<u32>(row);
    const weights = f64x2.mul(v128.load(item, 8), v128.load64_splat(item, 24));
    squares = f64x2.add(squares, f64x2.mul(weights, weights));
    cross += f64x2.extract_lane(weights, 0) * f64x2.extract_lane(weights, 1);
  }
  const first = changetype<Recipe>(side.recipes).first;
  const last = changetype<Recipe>(side.recipesEnd - RECIPE_BYTES).first;
  matrix[first * (size + 1)] += f64x2.extract_lane(squares, 0);
  matrix[last * (size + 1)] += f64x2.extract_lane(squares, 1);
  matrix[last * size + first] += cross;
}
