// Fits the piecewise polynomials that assembly/tables.ts evaluates. They match the functions to 12 digits.
import gammaln from "@stdlib/math-base-special-gammaln";
import { normalCdf } from "../../stats/normal.ts";
import type { PartName } from "../spec.ts";

const TERMS = 5;
const GAMMA_PIECES = 80 * 64;
const EVEN_PIECES = 64 * 32 + 1;
export const LARGEST_TABLE = (GAMMA_PIECES + 1) * TERMS * 2;

const CHEBYSHEV_NODES = Array.from({ length: TERMS }, (_, k) => (1 - Math.cos(((k + 0.5) * Math.PI) / TERMS)) / 2);

/** A piece covers `low` to `high`, and its polynomial is in powers of x − `origin`. */
type Piece = (index: number) => { low: number; high: number; origin: number };

/** Each piece holds the coefficients of the value and of the derivative in turn. One more piece holds NaN. */
function tabulate(f: (x: number) => number, pieces: number, extent: Piece): Float64Array {
  const table = new Float64Array((pieces + 1) * TERMS * 2).fill(Number.NaN, pieces * TERMS * 2);
  const nodes = new Float64Array(TERMS);
  const terms = new Float64Array(TERMS);
  for (let piece = 0; piece < pieces; piece++) {
    const { low, high, origin } = extent(piece);
    for (let k = 0; k < TERMS; k++) {
      const x = low + CHEBYSHEV_NODES[k] * (high - low);
      nodes[k] = x - origin;
      terms[k] = f(x);
    }
    // Newton's divided differences, then their expansion in powers (Björck and Pereyra, 1970).
    for (let order = 1; order < TERMS; order++) {
      for (let k = TERMS - 1; k >= order; k--) terms[k] = (terms[k] - terms[k - 1]) / (nodes[k] - nodes[k - order]);
    }
    for (let order = TERMS - 2; order >= 0; order--) {
      for (let k = order; k < TERMS - 1; k++) terms[k] -= nodes[order] * terms[k + 1];
    }
    for (let k = 0, at = piece * TERMS * 2; k < TERMS; k++, at += 2) {
      table[at] = terms[k];
      if (k > 0) table[at - 1] = k * terms[k];
    }
  }
  return table;
}

function once(build: () => Float64Array): () => Float64Array {
  let table: Float64Array | undefined;
  return () => {
    table ??= build();
    return table;
  };
}

const byOctave: Piece = (index) => {
  const width = 2 ** ((index >> 6) - 46);
  const low = width * (64 + (index % 64));
  return { low, high: low + width, origin: 0 };
};

const evenly: Piece = (index) => {
  const origin = index / 32 - 32;
  return { low: origin - 1 / 64, high: origin + 1 / 64, origin };
};

const logGamma = once(() => tabulate(gammaln, GAMMA_PIECES, byOctave));

export const TABLES: Record<PartName, () => Float64Array> = {
  single: logGamma,
  dual: logGamma,
  accuracy: once(() => tabulate((x) => -Math.log1p(Math.exp(-x)), EVEN_PIECES, evenly)),
  time: once(() => tabulate((z) => Math.log(normalCdf(-z)), EVEN_PIECES, evenly)),
};
