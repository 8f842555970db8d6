// The persons as blocks for the sampler: one block per person, with all of their traits.
import type { Blocks } from "../sampler/hmc.ts";
import type { Heap } from "./kernels/heap.ts";
import { AT_ONCE, likelihoodOf } from "./kernels/side.ts";
import type { Part } from "./part.ts";
import type { Persons } from "./persons.ts";

export function personBlocks(heap: Heap, { count, size, traits, precision }: Persons, parts: Part[]): Blocks {
  const sides = parts.map((part) => part.byPerson);
  return {
    count,
    size,
    walls: [],
    atOnce: AT_ONCE.person,
    likelihood: likelihoodOf(heap, sides),
    values: traits,
    priorMeans: heap.doubles(size),
    priorPrecision: precision,
    begin() {
      for (const part of parts) part.byItem.sums.fill(0);
    },
    end() {},
  };
}
