// One part's answers, grouped either by person or by item. ../side.ts lays this memory out.
import { Table } from "./tables";

/** An answer: the byte offset of its partner on the other side, then three doubles. */
export const ROW_BYTES = 32;
/** A unit's factors, its sums, or one answer's terms of those sums: six doubles. */
export const SLOT_BYTES = 48;

@unmanaged
export class Side {
  /** The address of each unit's first row, and of the end. */
  starts: usize;
  factors: usize;
  sums: usize;
  otherFactors: usize;
  otherSums: usize;
  /** What each answer of the unit last evaluated adds to its partner's sums. */
  terms: usize;
  table: Table;

  @inline
  firstRow(unit: u32): usize {
    return load<u32>(this.starts + unit * 4);
  }
}
