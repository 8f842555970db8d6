// One part's answers, grouped either by person or by item. ../side.ts lays this memory out.
import { Vector } from "../../../stats/assembly/vector";
import { Table } from "./tables";

/** An answer: the byte offset of its partner on the other side, then three doubles. */
export const ROW_BYTES = 32;
/** A unit's factors, its sums, or one answer's terms of those sums: six doubles. */
export const SLOT_BYTES = 48;
export const RECIPE_BYTES = 32;

/** How one factor follows from two of a unit's parameters. */
@unmanaged
export class Recipe {
  factor: u32;
  exponential: u32;
  first: u32;
  second: u32;
  firstWeight: f64;
  secondWeight: f64;
}

@unmanaged
export class Side {
  kernel: u32;
  table: Table;
  recipes: usize;
  recipesEnd: usize;
  /** The address of each unit's first row, and of the end. */
  starts: usize;
  factors: usize;
  sums: usize;
  otherFactors: usize;
  otherSums: usize;
  /** What each answer adds to its partner's sums, for a few units in a row: a power of two, less one, and their size. */
  terms: usize;
  termsMask: u32;
  termsBytes: u32;

  @inline
  termsOf(unit: u32): usize {
    return this.terms + (unit & this.termsMask) * this.termsBytes;
  }

  @inline
  firstRow(unit: u32): usize {
    return load<u32>(this.starts + unit * 4);
  }

  /** Renews the unit's factors. */
  @inline
  place(unit: u32, position: Vector): void {
    const factors = changetype<Vector>(this.factors + unit * SLOT_BYTES);
    for (let at = this.recipes, end = this.recipesEnd; at < end; at += RECIPE_BYTES) {
      const recipe = changetype<Recipe>(at);
      const sum = recipe.firstWeight * position[recipe.first] + recipe.secondWeight * position[recipe.second];
      factors[recipe.factor] = recipe.exponential ? Math.exp(sum) : sum;
    }
  }

  /** The log-likelihood in the unit's sums. Adds its derivatives to `gradient`. */
  @inline
  recall(unit: u32, gradient: Vector): f64 {
    const sums = changetype<Vector>(this.sums + unit * SLOT_BYTES);
    for (let at = this.recipes, end = this.recipesEnd; at < end; at += RECIPE_BYTES) {
      const recipe = changetype<Recipe>(at);
      const slope = sums[1 + recipe.factor];
      gradient[recipe.first] += recipe.firstWeight * slope;
      if (recipe.secondWeight !== 0) gradient[recipe.second] += recipe.secondWeight * slope;
    }
    return sums[0];
  }

  /** Adds a unit's terms, as last evaluated, to its partners' sums, which spares the other side a pass. */
  @inline
  handOver(unit: u32): void {
    const others = this.otherSums;
    const end = this.firstRow(unit + 1);
    let terms = this.termsOf(unit);
    for (let row = this.firstRow(unit); row < end; row += ROW_BYTES, terms += SLOT_BYTES) {
      const sums = others + load<u32>(row);
      v128.store(sums, f64x2.add(v128.load(sums), v128.load(terms)));
      v128.store(sums, f64x2.add(v128.load(sums, 16), v128.load(terms, 16)), 16);
      store<f64>(sums, load<f64>(sums, 32) + load<f64>(terms, 32), 32);
    }
  }
}
