// All parameters of one model on one data set, and its likelihood.
import type { Likelihood } from "../sampler/interweave.ts";
import { Heap } from "./kernels/heap.ts";
import { bytesOfPart, type Grouping, group, Side } from "./kernels/side.ts";
import type { ColumnLayout, Layout } from "./layout.ts";
import { layoutOf } from "./models.ts";
import type { ModelData } from "./observations.ts";
import { type Column, Part } from "./part.ts";
import { PersonBlocks } from "./person-blocks.ts";
import { Persons } from "./persons.ts";
import { Population } from "./population.ts";
import { SLOT_SIZE } from "./responses/response-model.ts";

/** The data in the kernels' memory, with room for a number of states. */
export interface LoadedData extends ModelData {
  layout: Layout;
  heap: Heap;
  groupings: { person: Grouping; item: Grouping }[];
}

export function load(data: ModelData, states: number): LoadedData {
  const layout = layoutOf(data.spec);
  const itemCounts = layout.parts.map((part) => part.items.length);
  const bytes = data.parts.map(({ row }, k) => bytesOfPart(row.length, data.personCount + itemCounts[k], states));
  const heap = new Heap(bytes.reduce((a, b) => a + b));
  const groupings = data.parts.map((observations, k) => ({
    person: group(heap, observations, "person", data.personCount),
    item: group(heap, observations, "item", itemCounts[k]),
  }));
  return { ...data, layout, heap, groupings };
}

export class State implements Likelihood {
  readonly persons: Persons;
  readonly personBlocks: PersonBlocks;
  readonly populations: Population[];
  readonly parts: Part[];
  private readonly kept: Float64Array[];

  constructor(readonly data: LoadedData) {
    const { layout, heap, spec } = data;
    this.persons = new Persons(data.personCount, layout.dimensions.length);
    this.populations = layout.populations.map(
      (population) => new Population(population, new Float64Array(spec.items.length), this.persons),
    );
    const [first, second] = layout.itemCorrelation?.between.map((each) => this.column(each).population) ?? [];
    if (first && second) [first.partner, second.partner] = [second, first];

    this.parts = layout.parts.map((part, k) => {
      const { response, dimensions, columns } = part;
      const { person, item } = data.groupings[k];
      return new Part(
        part,
        columns.map((column) => this.column(column)),
        new Side(heap, response.part, person, response.person, Int32Array.from(dimensions)),
        new Side(heap, response.part, item, response.item, Int32Array.from(columns.keys())),
      );
    });
    this.personBlocks = new PersonBlocks(this.persons, this.parts);
    this.kept = this.parts.map((part) => part.byPerson.sums.slice());
  }

  private column(layout: ColumnLayout): Column {
    const population = this.populations.find((each) => each.layout === layout);
    const values = population?.values ?? new Float64Array(this.data.spec.items.length);
    const power = layout.kind === "spread" ? (layout.halfNormal === "sigma" ? 1 : -1) : 0;
    return { layout, values, population, power };
  }

  placeItems(): void {
    for (const part of this.parts) part.placeItems();
  }

  /** Renews every factor and sum after parameters were changed from outside. */
  evaluate(): void {
    this.placeItems();
    this.personBlocks.placePersons();
    for (const part of this.parts) part.evaluateAll();
  }

  /** The log-likelihood, less the terms without a parameter. */
  current(): number {
    let total = 0;
    for (const { byPerson } of this.parts) {
      for (let at = 0; at < byPerson.sums.length; at += SLOT_SIZE) total += byPerson.sums[at];
    }
    return total;
  }

  propose(): number {
    for (const [k, part] of this.parts.entries()) this.kept[k].set(part.byPerson.sums);
    this.evaluate();
    return this.current();
  }

  /** Restores only the persons' sums: they are all that the next pass over the persons recalls. */
  drop(): void {
    for (const [k, part] of this.parts.entries()) part.byPerson.sums.set(this.kept[k]);
  }

  /** The density of ln α for one dimension, with the hyperpriors that are stated relative to α. */
  logAlphaPrior(dimension: number, alpha: number): number {
    let total = (this.data.layout.dimensions[dimension].alpha?.prior.logDensity(alpha) ?? 0) + Math.log(alpha);
    for (const population of this.populations) {
      if (population.layout.opposes?.dimension !== dimension) continue;
      total += population.logHyperprior(population.mean, population.sd, alpha);
    }
    return total;
  }

  logPopulationDensity(): number {
    return this.populations.reduce((sum, population) => sum + population.logDensity(), 0);
  }
}
