// One part's answers, grouped either by person or by item, as assembly/side.ts reads them.
import type { Observations } from "../observations.ts";
import type { Factor } from "../responses/response-model.ts";
import { OBSERVATION_SIZE, SLOT_SIZE } from "../responses/response-model.ts";
import type { PartName } from "../spec.ts";
import type { Heap } from "./heap.ts";

const KERNELS: PartName[] = ["single", "dual", "accuracy", "time"];
const ROW_SIZE = 1 + OBSERVATION_SIZE;
const RECIPE_SIZE = 4;
/** The units in a row whose terms are kept. An item has so many answers that one fills the cache. */
export const AT_ONCE = { person: 8, item: 1 };

/** The answers themselves, which all chains of a thread share. */
export interface Grouping {
  count: number;
  starts: Uint32Array;
  /** Room for the terms of the answers of `atOnce` units. */
  terms: Float64Array;
  atOnce: number;
}

/** An upper bound on the memory of one grouping and of its side in each chain, in doubles. */
export function doublesOfSide(answers: number, count: number, otherCount: number, chains: number): number {
  return (
    answers * ROW_SIZE +
    count +
    AT_ONCE.person * SLOT_SIZE * Math.min(answers, otherCount) +
    chains * (2 * SLOT_SIZE * count + 100)
  );
}

export function group(heap: Heap, observations: Observations, by: "person" | "item", count: number): Grouping {
  const [own, other] =
    by === "person" ? [observations.person, observations.item] : [observations.item, observations.person];
  const next = new Uint32Array(count + 1);
  for (const unit of own) next[unit + 1]++;
  const longest = next.reduce((a, b) => Math.max(a, b));
  for (let unit = 0; unit < count; unit++) next[unit + 1] += next[unit];

  const rows = heap.doubles(own.length * ROW_SIZE);
  const partners = new Uint32Array(rows.buffer, rows.byteOffset, 2 * rows.length);
  const starts = heap.words(count + 1);
  for (let unit = 0; unit <= count; unit++) starts[unit] = rows.byteOffset + 8 * ROW_SIZE * next[unit];
  for (let answer = 0; answer < own.length; answer++) {
    const at = ROW_SIZE * next[own[answer]]++;
    partners[2 * at] = 8 * SLOT_SIZE * other[answer];
    for (let k = 0; k < OBSERVATION_SIZE; k++) rows[at + 1 + k] = observations.data[answer * OBSERVATION_SIZE + k];
  }
  return { count, starts, terms: heap.doubles(AT_ONCE[by] * longest * SLOT_SIZE), atOnce: AT_ONCE[by] };
}

/** What one chain knows of one side's units. */
export interface Side {
  grouping: Grouping;
  factors: Float64Array;
  sums: Float64Array;
  address: number;
}

/** `index` says where among a unit's parameters those of this part are. */
export interface SidePlan {
  grouping: Grouping;
  factors: Factor[];
  index: number[];
}

/** Fills in the constant factors, and writes a recipe for each of the others. */
function writeRecipes(heap: Heap, { factors, index }: SidePlan, slots: Float64Array): Float64Array {
  const recipes = heap.doubles(RECIPE_SIZE * factors.filter((factor) => typeof factor !== "number").length);
  const words = new Uint32Array(recipes.buffer, recipes.byteOffset);
  let at = 0;
  for (const [k, factor] of factors.entries()) {
    if (typeof factor === "number") {
      for (let slot = k; slot < slots.length; slot += SLOT_SIZE) slots[slot] = factor;
      continue;
    }
    const { weights, exponential } = factor;
    const [first, second = first] = [...weights.keys()].filter((parameter) => weights[parameter] !== 0);
    words.set([k, Number(exponential), index[first], index[second]], 2 * at);
    recipes.set([weights[first], second === first ? 0 : weights[second]], at + 2);
    at += RECIPE_SIZE;
  }
  return recipes;
}

/** A part's two sides, each of which reads the other's factors and adds to its sums. */
export function pairSides(heap: Heap, part: PartName, plans: [SidePlan, SidePlan]): Side[] {
  const slots = plans.map(({ grouping }) => ({
    factors: heap.doubles(grouping.count * SLOT_SIZE),
    sums: heap.doubles(grouping.count * SLOT_SIZE),
  }));
  return plans.map((plan, k) => {
    const [own, other, { grouping }] = [slots[k], slots[1 - k], plan];
    const recipes = writeRecipes(heap, plan, own.factors);
    const address = heap.struct(
      ...[KERNELS.indexOf(part), heap.table(part), recipes, recipes.byteOffset + recipes.byteLength],
      ...[grouping.starts, own.factors, own.sums, other.factors, other.sums],
      ...[grouping.terms, grouping.atOnce - 1, grouping.terms.byteLength / grouping.atOnce],
    );
    return { grouping, ...own, address };
  });
}

/** The address of a likelihood, as assembly/likelihood.ts defines it. */
export function likelihoodOf(heap: Heap, sides: Side[], spread = 0, power = 0): number {
  return heap.struct(heap.struct(...sides.map(({ address }) => address)), sides.length, spread, power);
}
