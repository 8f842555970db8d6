// What a response model must say about itself.
import type { Random } from "../../stats/random.ts";
import type { ResponseTable, TableItem } from "../../study/response-table.ts";
import type { PartName } from "../spec.ts";

export const OBSERVATION_SIZE = 3;
/** The room for the factors of a person or an item, and for its sums. */
export const SLOT_SIZE = 6;

/** A constant, or a weighted sum of at most two parameters, or its exponential. */
export type Factor = number | { weights: number[]; exponential: boolean };

export const sum = (...weights: number[]): Factor => ({ weights, exponential: false });
export const exp = (...weights: number[]): Factor => ({ weights, exponential: true });

/**
 * A response model sees a person or an item only through its factors, and multiplies the two sets. Its kernel
 * sums over one person's or one item's answers: first the log-likelihood, then its derivative by the weighted sum
 * in each factor.
 */
export interface ResponseModel {
  /** Also the name of its kernel. */
  part: PartName;
  /** The factors, given how many of a person's traits the model reads. */
  person(traits: number): Factor[];
  item(traits: number): Factor[];
  /** Writes a row's observation from `data[at]` on, and says whether it has one. */
  observe(table: ResponseTable, row: number, item: TableItem, data: Float64Array, at: number): boolean;
  /** The term of an observation's log density that holds no parameter. */
  constant(data: Float64Array, at: number): number;
  /** Draws an answer into the row, given the products of the factors, which it may overwrite. */
  draw(products: Float64Array, table: ResponseTable, row: number, item: TableItem, random: Random): void;
}
