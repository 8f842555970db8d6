// One response model on the items of one scale, as blocks for the sampler: one block per item.
import type { Blocks } from "../sampler/blocks.ts";
import type { Side } from "./kernels/side.ts";
import type { ColumnLayout, PartLayout } from "./layout.ts";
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

export class Part implements Blocks {
  readonly count: number;
  readonly size: number;
  readonly walls: number[];
  private readonly precision: Float64Array;
  private readonly position: Float64Array;

  constructor(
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
    this.precision = new Float64Array(this.size * this.size);
    this.position = new Float64Array(this.size);
    byPerson.face(byItem);
    byItem.face(byPerson);
  }

  begin(): Float64Array {
    this.byPerson.sums.fill(0);
    for (let k = 0; k < this.size; k++)
      this.precision[k * (this.size + 1)] = this.columns[k].population?.priorPrecision() ?? 1;
    return this.precision;
  }

  read(block: number, position: Float64Array): void {
    const item = this.layout.items[block];
    for (let k = 0; k < this.size; k++) position[k] = this.columns[k].values[item];
  }

  logDensity(block: number, position: Float64Array, gradient: Float64Array): number {
    this.byItem.place(block, position);
    this.byItem.evaluate(block);
    return this.recall(block, position, gradient);
  }

  recall(block: number, position: Float64Array, gradient: Float64Array): number {
    return this.logPrior(block, position, gradient) + this.byItem.recall(block, gradient);
  }

  logPrior(block: number, position: Float64Array, gradient: Float64Array): number {
    let total = 0;
    for (let k = 0; k < this.size; k++) {
      const { population, power } = this.columns[k];
      if (power === 0) {
        const distance = population ? position[k] - population.priorMean(this.layout.items[block]) : position[k];
        gradient[k] = -distance * this.precision[k * (this.size + 1)];
        total += 0.5 * distance * gradient[k];
      } else {
        const square = Math.exp(2 * power * position[k]);
        gradient[k] = power * (1 - square);
        total += power * position[k] - 0.5 * square;
      }
    }
    return total;
  }

  commit(block: number, position: Float64Array): void {
    const item = this.layout.items[block];
    for (let k = 0; k < this.size; k++) this.columns[k].values[item] = position[k];
    this.byItem.handOver(block);
  }

  /** Renews the items' factors after their parameters were changed from outside. */
  placeItems(): void {
    for (let block = 0; block < this.count; block++) {
      this.read(block, this.position);
      this.byItem.place(block, this.position);
    }
  }

  /** Renews the sums of items and persons from the factors of both. */
  evaluateAll(): void {
    this.byPerson.sums.fill(0);
    for (let block = 0; block < this.count; block++) {
      this.byItem.evaluate(block);
      this.byItem.handOver(block);
    }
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
