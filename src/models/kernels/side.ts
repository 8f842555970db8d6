// One part's answers, grouped either by person or by item, as assembly/side.ts reads them.
import type { Observations } from "../observations.ts";
import type { Factorisation } from "../responses/response-model.ts";
import { OBSERVATION_SIZE, SLOT_SIZE } from "../responses/response-model.ts";
import type { PartName } from "../spec.ts";
import type { Heap, Kernel } from "./heap.ts";

const ROW_SIZE = 1 + OBSERVATION_SIZE;

/** The answers themselves, which all chains of a thread share. */
export interface Grouping {
  count: number;
  starts: Uint32Array;
  /** Room for the terms of one unit's answers. */
  terms: Float64Array;
}

/** An upper bound on the memory of a part's two groupings and of its two sides in each chain. */
export function bytesOfPart(answers: number, units: number, chains: number): number {
  return (
    8 * (2 * answers * ROW_SIZE + units * (1 + SLOT_SIZE + chains * 2 * SLOT_SIZE)) +
    8 * SLOT_SIZE * answers +
    1024 * (1 + chains)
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
  return { count, starts, terms: heap.doubles(longest * SLOT_SIZE) };
}

export class Side {
  readonly factors: Float64Array;
  readonly sums: Float64Array;
  private readonly header: Uint32Array;
  private readonly address: number;
  private readonly kernel: Kernel;
  private readonly handOverKernel: Kernel;

  /** `index` says where in a unit's position the parameters of this part are. */
  constructor(
    private readonly heap: Heap,
    private readonly part: PartName,
    readonly grouping: Grouping,
    private readonly factorisation: Factorisation,
    private readonly index: Int32Array,
  ) {
    this.factors = heap.doubles(grouping.count * SLOT_SIZE);
    this.sums = heap.doubles(grouping.count * SLOT_SIZE);
    this.header = heap.words(7);
    this.address = this.header.byteOffset;
    this.kernel = heap.kernels[part];
    this.handOverKernel = heap.kernels.handOver;
  }

  face(other: Side): void {
    const arrays = [this.grouping.starts, this.factors, this.sums, other.factors, other.sums, this.grouping.terms];
    this.header.set([...arrays.map((array) => array.byteOffset), this.heap.table(this.part)]);
  }

  place(unit: number, position: Float64Array): void {
    this.factorisation.factors(position, this.index, this.factors, unit * SLOT_SIZE);
  }

  /** Renews the unit's sums and the terms of its answers. */
  evaluate(unit: number): void {
    this.kernel(this.address, unit);
  }

  /** The log-likelihood in the unit's sums. Adds its derivatives to `gradient`. */
  recall(unit: number, gradient: Float64Array): number {
    this.factorisation.addGradient(this.sums, unit * SLOT_SIZE, this.index, gradient);
    return this.sums[unit * SLOT_SIZE];
  }

  /** Adds the terms of the unit last evaluated to the other side's sums. */
  handOver(unit: number): void {
    this.handOverKernel(this.address, unit);
  }
}
