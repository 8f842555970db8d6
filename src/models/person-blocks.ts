// The persons as blocks for the sampler: one block per person, with all of their traits.
import type { Blocks } from "../sampler/blocks.ts";
import type { Side } from "./kernels/side.ts";
import type { Part } from "./part.ts";
import type { Persons } from "./persons.ts";

export class PersonBlocks implements Blocks {
  readonly count: number;
  readonly size: number;
  readonly walls: number[] = [];
  private readonly sides: Side[];
  private readonly position: Float64Array;

  constructor(
    private readonly persons: Persons,
    private readonly parts: Part[],
  ) {
    this.count = persons.count;
    this.size = persons.size;
    this.sides = parts.map((part) => part.byPerson);
    this.position = new Float64Array(this.size);
  }

  begin(): Float64Array {
    for (const part of this.parts) part.byItem.sums.fill(0);
    return this.persons.precision;
  }

  read(person: number, position: Float64Array): void {
    const { size } = this;
    const { traits } = this.persons;
    for (let k = 0; k < size; k++) position[k] = traits[person * size + k];
  }

  logDensity(person: number, position: Float64Array, gradient: Float64Array): number {
    const { sides } = this;
    for (let s = 0; s < sides.length; s++) {
      sides[s].place(person, position);
      sides[s].evaluate(person);
    }
    return this.recall(person, position, gradient);
  }

  recall(person: number, position: Float64Array, gradient: Float64Array): number {
    const { size, sides } = this;
    const { precision } = this.persons;
    let total = 0;
    for (let k = 0, at = 0; k < size; k++) {
      let slope = 0;
      for (let l = 0; l < size; l++) slope -= precision[at++] * position[l];
      gradient[k] = slope;
      total += 0.5 * slope * position[k];
    }
    for (let s = 0; s < sides.length; s++) total += sides[s].recall(person, gradient);
    return total;
  }

  commit(person: number, position: Float64Array): void {
    const { size, sides } = this;
    const { traits } = this.persons;
    for (let k = 0; k < size; k++) traits[person * size + k] = position[k];
    for (let s = 0; s < sides.length; s++) sides[s].handOver(person);
  }

  /** Renews the persons' factors after their traits were changed from outside. */
  placePersons(): void {
    const { sides, position } = this;
    for (let person = 0; person < this.count; person++) {
      this.read(person, position);
      for (let s = 0; s < sides.length; s++) sides[s].place(person, position);
    }
  }
}
