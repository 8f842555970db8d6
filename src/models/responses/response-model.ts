// What a response model must say about itself.
import type { Random } from "../../stats/random.ts";
import type { ResponseTable, TableItem } from "../../study/response-table.ts";
import type { PartName } from "../spec.ts";

export const OBSERVATION_SIZE = 3;
/** The room for the factors of a person or an item, and for its sums. */
export const SLOT_SIZE = 6;

/**
 * A response model sees a person or an item only through its factors, and multiplies the two sets. Its kernel
 * sums over one person's or one item's answers: first the log-likelihood, then derivatives.
 */
export interface Factorisation {
  /** Writes the factors of the parameters `x[index[0]]`, `x[index[1]]`, … from `factors[at]` on. */
  factors(x: Float64Array, index: Int32Array, factors: Float64Array, at: number): void;
  /** Adds those parameters' derivatives to `gradient`, given the kernel's sums from `sums[at]` on. */
  addGradient(sums: Float64Array, at: number, index: Int32Array, gradient: Float64Array): void;
}

export interface ResponseModel {
  /** Also the name of its kernel. */
  part: PartName;
  person: Factorisation;
  item: Factorisation;
  /** Writes a row's observation from `data[at]` on, and says whether it has one. */
  observe(table: ResponseTable, row: number, item: TableItem, data: Float64Array, at: number): boolean;
  /** The term of an observation's log density that holds no parameter. */
  constant(data: Float64Array, at: number): number;
  /** Draws an answer into the row, given the products of the factors. */
  draw(products: Float64Array, table: ResponseTable, row: number, item: TableItem, random: Random): void;
}
