// McDonald's omega of standardised items, by the method of `omega` in R's psych package.
import { Matrix } from "ml-matrix";
import { correlation } from "./correlation.ts";
import { minimumResidualLoadings, oblimin } from "./factors.ts";

const GROUP_FACTORS = 3;
const FEWEST_ITEMS = 3;
const FEWEST_ITEMS_FOR_GROUPS = 3 * GROUP_FACTORS;
/** Two items that fewer people have both answered count as never seen together. */
const FEWEST_PAIRS = 10;
/** The factor analysis takes time by the cube of this number. */
const MOST_ITEMS = 300;

export interface Omega {
  /** The share of the sum score's variance that all common factors explain. */
  total: number;
  /** The share that the general factor explains; NaN with fewer than nine items. */
  hierarchical: number;
}

const UNKNOWN: Omega = { total: Number.NaN, hierarchical: Number.NaN };

function pairwiseCorrelations(columns: Float64Array[]): number[][] {
  const matrix = Matrix.eye(columns.length).to2DArray();
  for (let a = 0; a < columns.length; a++) {
    for (let b = 0; b < a; b++) {
      const { r, count } = correlation(columns[a], columns[b]);
      matrix[a][b] = matrix[b][a] = count < FEWEST_PAIRS ? Number.NaN : r;
    }
  }
  const usable = matrix.map((row) => row.filter(Number.isFinite).length >= FEWEST_ITEMS);
  return matrix.filter((_, a) => usable[a]).map((row) => row.filter((_, b) => usable[b]));
}

/** Each column holds one item's keyed scores by person, with NaN for a missing one. NaN where the data are too few. */
export function omega(columns: Float64Array[]): Omega {
  if (columns.length > MOST_ITEMS) return UNKNOWN;
  const observed = pairwiseCorrelations(columns);
  if (observed.length < FEWEST_ITEMS) return UNKNOWN;
  const hasGroups = observed.length >= FEWEST_ITEMS_FOR_GROUPS;
  const loadings = minimumResidualLoadings(observed, hasGroups ? GROUP_FACTORS : 1);
  const implied = loadings.mmul(loadings.transpose());
  const complete = observed.map((row, a) => row.map((r, b) => (Number.isNaN(r) ? implied.get(a, b) : r)));
  const variance = new Matrix(complete).sum();
  const unique = observed.length - implied.trace();
  if (!(variance > 0)) return UNKNOWN;
  const total = Math.max(0, 1 - unique / variance);
  if (!hasGroups) return { total, hierarchical: Number.NaN };

  // Schmid and Leiman (1957): the general factor is what the group factors have in common.
  const { pattern, correlations } = oblimin(loadings);
  const general = pattern.mmul(minimumResidualLoadings(correlations.to2DArray(), 1));
  return { total, hierarchical: general.sum() ** 2 / variance };
}
