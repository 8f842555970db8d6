// Fits the piecewise polynomials that assembly/tables.ts evaluates. They match the functions to about 1e-13.
import gammaln from "@stdlib/math-base-special-gammaln";
import { normalCdf } from "../../stats/normal.ts";
import type { PartName } from "../spec.ts";

const TERMS = 7;
const PIECES = 512;
export const TABLE_SIZE = PIECES * TERMS * 2;

const CHEBYSHEV_NODES = Array.from({ length: TERMS }, (_, k) => (1 - Math.cos(((k + 0.5) * Math.PI) / TERMS)) / 2);

/** Each piece holds the coefficients of the value and of the derivative in turn, in powers of x − `edge(piece)`. */
function tabulate(f: (x: number) => number, edge: (piece: number) => number): Float64Array {
  const table = new Float64Array(TABLE_SIZE);
  const nodes = new Float64Array(TERMS);
  const terms = new Float64Array(TERMS);
  for (let piece = 0; piece < PIECES; piece++) {
    const start = edge(piece);
    const width = edge(piece + 1) - start;
    for (let k = 0; k < TERMS; k++) {
      const x = start + CHEBYSHEV_NODES[k] * width;
      nodes[k] = x - start;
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

const byOctave = (piece: number): number => 2 ** ((piece >> 4) - 12) * (1 + (piece % 16) / 16);
const evenly = (piece: number): number => piece / 8 - 32;
const logGamma = once(() => tabulate(gammaln, byOctave));

export const TABLES: Record<PartName, () => Float64Array> = {
  single: logGamma,
  dual: logGamma,
  accuracy: once(() => tabulate((x) => -Math.log1p(Math.exp(-x)), evenly)),
  time: once(() => tabulate((z) => Math.log(normalCdf(-z)), evenly)),
};
