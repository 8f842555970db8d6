// All parameters of one model on one data set, and its likelihood.
import { type Blocks, doublesOfSampler } from "../sampler/hmc.ts";
import type { Likelihood } from "../sampler/interweave.ts";
import { Heap } from "./kernels/heap.ts";
import { AT_ONCE, doublesOfSide, type Grouping, group, pairSides } from "./kernels/side.ts";
import type { ColumnLayout, Layout } from "./layout.ts";
import { layoutOf } from "./models.ts";
import { type ModelData, observationCount } from "./observations.ts";
import { type Column, Part } from "./part.ts";
import { personBlocks } from "./person-blocks.ts";
import { Persons } from "./persons.ts";
import { Population } from "./population.ts";
import { SLOT_SIZE } from "./responses/response-model.ts";

/** A move costs something even where it reads few answers. */
const LEAST_COST = 0.15;

/** The data in the kernels' memory, with room for a number of states. */
export interface LoadedData extends ModelData {
  layout: Layout;
  heap: Heap;
  groupings: { person: Grouping; item: Grouping }[];
}

function doublesNeeded({ parts, personCount }: ModelData, layout: Layout, states: number): number {
  // A block's values, priors and matrices take less room than its sampler does.
  const ofBlocks = (count: number, size: number): number =>
    states * (2 * doublesOfSampler(count, size, AT_ONCE.person) + 6 * size * size);
  return layout.parts.reduce(
    (sum, { items, columns }, k) =>
      sum +
      doublesOfSide(parts[k].row.length, personCount, items.length, states) +
      doublesOfSide(parts[k].row.length, items.length, personCount, states) +
      ofBlocks(items.length, columns.length),
    ofBlocks(personCount, layout.dimensions.length),
  );
}

export function load(data: ModelData, states: number): LoadedData {
  const layout = layoutOf(data.spec);
  const itemCounts = layout.parts.map((part) => part.items.length);
  const heap = new Heap(8 * doublesNeeded(data, layout, states));
  const groupings = data.parts.map((observations, k) => ({
    person: group(heap, observations, "person", data.personCount),
    item: group(heap, observations, "item", itemCounts[k]),
  }));
  return { ...data, layout, heap, groupings };
}

export class State {
  readonly persons: Persons;
  readonly personBlocks: Blocks;
  readonly populations: Population[];
  readonly parts: Part[];

  constructor(readonly data: LoadedData) {
    const { layout, heap, spec } = data;
    this.persons = new Persons(data.personCount, layout.dimensions.length, heap);
    this.populations = layout.populations.map(
      (population) => new Population(population, new Float64Array(spec.items.length), this.persons),
    );
    const [first, second] = layout.itemCorrelation?.between.map((each) => this.column(each).population) ?? [];
    if (first && second) [first.partner, second.partner] = [second, first];

    this.parts = layout.parts.map((part, k) => {
      const { response, dimensions, columns } = part;
      const { person, item } = data.groupings[k];
      const [byPerson, byItem] = pairSides(heap, response.part, [
        { grouping: person, factors: response.person(dimensions.length), index: dimensions },
        { grouping: item, factors: response.item(dimensions.length), index: [...columns.keys()] },
      ]);
      return new Part(
        heap,
        part,
        columns.map((column) => this.column(column)),
        byPerson,
        byItem,
      );
    });
    this.personBlocks = personBlocks(heap, this.persons, this.parts);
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
    for (const part of this.parts) part.evaluate(this.persons);
  }

  /** The likelihood of the parts that pass the test. */
  likelihoodWhere(test: (part: Part) => boolean): Likelihood {
    const parts = this.parts.filter(test);
    const answers = this.data.parts.reduce((sum, { row }, k) => (test(this.parts[k]) ? sum + row.length : sum), 0);
    const current = (): number => parts.reduce((sum, part) => sum + part.logLikelihood(), 0);
    return {
      cost: Math.max(LEAST_COST, answers / observationCount(this.data)),
      current,
      propose: () => {
        for (const part of parts) part.evaluate(this.persons);
        return current();
      },
      drop() {
        for (const part of parts) part.restoreSums();
      },
    };
  }

  /** Over all persons, the log-likelihood's derivative by one trait times each trait. */
  slopesTimesTraits(dimension: number): Float64Array {
    const { traits, size, count } = this.persons;
    const totals = new Float64Array(size);
    for (const { layout, byPerson } of this.parts) {
      const own = layout.dimensions.indexOf(dimension);
      if (own < 0) continue;
      for (const [f, factor] of layout.response.person(layout.dimensions.length).entries()) {
        const weight = typeof factor === "number" ? 0 : factor.weights[own];
        for (let k = 0; weight && k < size; k++) {
          let sum = 0;
          for (let person = 0; person < count; person++)
            sum += byPerson.sums[person * SLOT_SIZE + 1 + f] * traits[person * size + k];
          totals[k] += weight * sum;
        }
      }
    }
    return totals;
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
