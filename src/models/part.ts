// One response model on the items of one scale, as blocks for the sampler: one block per item.
import type { Blocks } from "../sampler/hmc.ts";
import type { Heap } from "./kernels/heap.ts";
import { AT_ONCE, likelihoodOf, type Side } from "./kernels/side.ts";
import type { ColumnLayout, PartLayout } from "./layout.ts";
import type { Persons } from "./persons.ts";
import type { Population } from "./population.ts";
import { SLOT_SIZE } from "./responses/response-model.ts";

export interface Column {
  layout: ColumnLayout;
  /** An entry for every item of the model. */
  values: Float64Array;
  population: Population | undefined;
  /** For ln σ: 1 if σ is half-normal, −1 if 1/σ is. Otherwise 0. */
  power: number;
}

/** The log density of ln σ, where σ to the `power` is half-normal. */
export function logSpreadPrior(power: number, logSigma: number): number {
  return power * logSigma - 0.5 * Math.exp(2 * power * logSigma);
}

export class Part implements Blocks {
  readonly count: number;
  readonly size: number;
  readonly walls: number[];
  readonly atOnce = AT_ONCE.item;
  readonly likelihood: number;
  /** The columns' values, item by item, as the kernels read them. */
  readonly values: Float64Array;
  readonly priorMeans: Float64Array;
  readonly priorPrecision: Float64Array;
  private readonly ofPersons: number;
  private readonly keptSums: Float64Array;

  constructor(
    private readonly heap: Heap,
    readonly layout: PartLayout,
    readonly columns: Column[],
    readonly byPerson: Side,
    readonly byItem: Side,
  ) {
    this.count = layout.items.length;
    this.size = columns.length;
    this.walls = layout.columns.flatMap((column, k) =>
      column.kind === "loading" || (column.kind === "population" && column.positive) ? [k] : [],
    );
    this.likelihood = likelihoodOf(heap, [byItem], this.size - 1, columns[this.size - 1].power);
    this.ofPersons = likelihoodOf(heap, [byPerson]);
    this.keptSums = byPerson.sums.slice();
    this.values = heap.doubles(this.count * this.size);
    this.priorMeans = heap.doubles(this.count * this.size);
    this.priorPrecision = heap.doubles(this.size * this.size);
  }

  begin(): void {
    const { size, count, priorMeans } = this;
    this.byPerson.sums.fill(0);
    this.gather();
    for (let k = 0; k < size; k++) {
      const { population, power } = this.columns[k];
      this.priorPrecision[k * (size + 1)] = population?.priorPrecision() ?? Number(power === 0);
      if (!population) continue;
      for (let block = 0; block < count; block++)
        priorMeans[block * size + k] = population.priorMean(this.layout.items[block]);
    }
  }

  end(): void {
    const { items } = this.layout;
    for (let k = 0; k < this.size; k++) {
      const { values } = this.columns[k];
      for (let block = 0; block < items.length; block++) values[items[block]] = this.values[block * this.size + k];
    }
  }

  private gather(): void {
    const { items } = this.layout;
    for (let k = 0; k < this.size; k++) {
      const { values } = this.columns[k];
      for (let block = 0; block < items.length; block++) this.values[block * this.size + k] = values[items[block]];
    }
  }

  /** Renews the items' factors after their parameters were changed from outside. */
  placeItems(): void {
    this.gather();
    this.heap.kernels.placeAll(this.likelihood, this.values.byteOffset, this.count, this.size);
  }

  placePersons({ traits, count, size }: Persons): void {
    this.heap.kernels.placeAll(this.ofPersons, traits.byteOffset, count, size);
  }

  /** Renews every factor and sum after parameters were changed from outside. */
  evaluate(persons: Persons): void {
    this.placeItems();
    this.placePersons(persons);
    this.keptSums.set(this.byPerson.sums);
    this.byPerson.sums.fill(0);
    this.heap.kernels.evaluateAll(this.byItem.address, this.count);
  }

  /** Undoes the last `evaluate` for the persons' sums, which are all that the next pass over the persons recalls. */
  restoreSums(): void {
    this.byPerson.sums.set(this.keptSums);
  }

  /** Less the terms without a parameter. */
  logLikelihood(): number {
    const { sums } = this.byPerson;
    let total = 0;
    for (let at = 0; at < sums.length; at += SLOT_SIZE) total += sums[at];
    return total;
  }

  /**
   * Adds `amount` times the loadings in column `source` to those in column `target`. A person's sums are sums of
   * loadings times residuals, so they change in the same way if the predictors stay as they are.
   */
  mixLoadings(target: number, source: number, amount: number): void {
    const { sums } = this.byPerson;
    const [changed, added] = [this.columns[target].values, this.columns[source].values];
    for (const item of this.layout.items) changed[item] += amount * added[item];
    for (let at = 1; at < sums.length; at += SLOT_SIZE) sums[at + target] += amount * sums[at + source];
  }
}
