// Each person's speeds given everything else. Log times are linear in them, so they are exactly normal once the
// censored times are filled in.
import { normalCdf, normalQuantile } from "../stats/normal.ts";
import type { Random } from "../stats/random.ts";
import type { Part } from "./part.ts";
import { OBSERVATION_SIZE } from "./responses/response-model.ts";
import type { State } from "./state.ts";

/** The times of one item. */
export interface TimedItem {
  part: Part;
  /** Its place in the part, and among the model's items. */
  block: number;
  item: number;
  persons: number[];
  logTimes: number[];
  censored: { answer: number; limit: number }[];
}

/** Of the two speeds that an item reads: the means, the variances and the covariance. */
export const MOMENTS = 5;

export function timedItems({ parts, data }: State): TimedItem[] {
  return parts.flatMap((part, p) => {
    if (part.layout.response.part !== "time") return [];
    const items = part.layout.items.map(
      (item, block): TimedItem => ({ part, block, item, persons: [], logTimes: [], censored: [] }),
    );
    const times = data.parts[p];
    for (let k = 0; k < times.item.length; k++) {
      const { persons, logTimes, censored } = items[times.item[k]];
      const logTime = times.data[k * OBSERVATION_SIZE];
      if (times.data[k * OBSERVATION_SIZE + 1]) censored.push({ answer: persons.length, limit: logTime });
      persons.push(times.person[k]);
      logTimes.push(logTime);
    }
    return items;
  });
}

/** An item that reads one speed is taken to read it twice, the second time with a slope of 0. */
export function parametersOf({ part, item }: TimedItem): Record<"beta" | "first" | "second" | "logSigma", number> {
  const [beta, first, ...rest] = part.columns.map(({ values }) => values[item]);
  return { beta, first, second: rest.length > 1 ? rest[0] : 0, logSigma: rest[rest.length - 1] };
}

export class Speeds {
  /** The dimensions that are speeds. */
  private readonly own: number[];
  /** A precision matrix is the lower triangle of what is common to all, plus the person's own. */
  private readonly common: Float64Array;
  private readonly precisions: Float64Array;
  /** Person by person: the precision matrix times the mean. */
  private readonly pulls: Float64Array;
  private readonly factor: Float64Array;
  private readonly vectors: Float64Array[];

  constructor(private readonly state: State) {
    const { layout, heap, personCount } = state.data;
    this.own = layout.dimensions.flatMap(({ role }, k) => (role === "speed" ? [k] : []));
    const size = this.own.length;
    this.common = new Float64Array(size * size);
    this.precisions = new Float64Array(personCount * size * size);
    this.pulls = new Float64Array(personCount * size);
    this.factor = heap.doubles(size * size);
    this.vectors = [0, 1, 2].map(() => heap.doubles(size));
  }

  /** Starts from the prior given the other traits, and takes in these items. */
  renew(items: TimedItem[], random: Random): void {
    const { own, precisions, pulls } = this;
    const { traits, precision, size, count } = this.state.persons;
    this.common.set(own.flatMap((k) => own.map((l) => precision[k * size + l])));
    precisions.fill(0);
    pulls.fill(0);
    for (const [place, k] of own.entries()) {
      for (let l = 0; l < size; l++) {
        const weight = own.includes(l) ? 0 : precision[k * size + l];
        for (let person = 0; weight !== 0 && person < count; person++)
          pulls[person * own.length + place] -= weight * traits[person * size + l];
      }
    }
    for (const item of items) {
      if (item.censored.length > 0) this.fillCensored(item, random);
      this.weigh(item, 1);
    }
  }

  private placesOf({ part }: TimedItem): [number, number] {
    const { dimensions } = part.layout;
    return [this.own.indexOf(dimensions[0]), this.own.indexOf(dimensions[dimensions.length - 1])];
  }

  private fillCensored(item: TimedItem, random: Random): void {
    const { traits, size } = this.state.persons;
    const [k, l] = this.placesOf(item).map((place) => this.own[place]);
    const { beta, first, second, logSigma } = parametersOf(item);
    const sigma = Math.exp(logSigma);
    for (const { answer, limit } of item.censored) {
      const at = item.persons[answer] * size;
      const mean = beta - first * traits[at + k] - second * traits[at + l];
      item.logTimes[answer] = mean - sigma * normalQuantile(random.uniform() * normalCdf((mean - limit) / sigma));
    }
  }

  /** Takes in an item's times with a `sign` of 1, and takes them out again with −1. */
  weigh(item: TimedItem, sign: number): void {
    const { precisions, pulls } = this;
    const { persons, logTimes } = item;
    const size = this.own.length;
    const [k, l] = this.placesOf(item);
    const { beta, first, second, logSigma } = parametersOf(item);
    const weight = sign * Math.exp(-2 * logSigma);
    const add = (matrices: Float64Array, at: number): void => {
      matrices[(at + k) * size + k] += weight * first * first;
      matrices[(at + l) * size + k] += weight * first * second;
      matrices[(at + l) * size + l] += weight * second * second;
    };
    if (persons.length === this.state.persons.count) add(this.common, 0);
    else for (const person of persons) add(precisions, person * size);
    for (let answer = 0; answer < persons.length; answer++) {
      const at = persons[answer] * size;
      const pull = weight * (beta - logTimes[answer]);
      pulls[at + k] += pull * first;
      pulls[at + l] += pull * second;
    }
  }

  /** Factors the person's precision, unless `factor` holds that already, and whitens their pull into the first vector. */
  private select(person: number, earlier: number): boolean {
    const { factor, precisions, pulls } = this;
    const { kernels } = this.state.data.heap;
    const [whitened] = this.vectors;
    const size = whitened.length;
    // People who answered the same items have the same precision.
    let isNew = earlier < 0;
    for (let k = 0; !isNew && k < size * size; k++)
      isNew = precisions[person * size * size + k] !== precisions[earlier * size * size + k];
    if (isNew) {
      for (let k = 0; k < size * size; k++) factor[k] = this.common[k] + precisions[person * size * size + k];
      kernels.cholesky(size, factor.byteOffset);
    }
    for (let k = 0; k < size; k++) whitened[k] = pulls[person * size + k];
    kernels.solveLower(size, factor.byteOffset, whitened.byteOffset, whitened.byteOffset);
    return isNew;
  }

  /** Writes the moments of each person who answered the item. */
  writeMoments(item: TimedItem, moments: Float64Array): void {
    const { kernels } = this.state.data.heap;
    const [whitened, ...units] = this.vectors;
    const [first, second] = units;
    const { persons } = item;
    const places = this.placesOf(item);
    let [ofFirst, ofSecond, ofBoth] = [0, 0, 0];
    for (let answer = 0; answer < persons.length; answer++) {
      if (this.select(persons[answer], answer > 0 ? persons[answer - 1] : -1)) {
        for (let k = 0; k < 2; k++) {
          for (let l = 0; l < whitened.length; l++) units[k][l] = l === places[k] ? 1 : 0;
          kernels.solveLower(whitened.length, this.factor.byteOffset, units[k].byteOffset, units[k].byteOffset);
        }
        [ofFirst, ofSecond, ofBoth] = [dot(first, first), dot(second, second), dot(first, second)];
      }
      const at = answer * MOMENTS;
      moments[at] = dot(first, whitened);
      moments[at + 1] = dot(second, whitened);
      moments[at + 2] = ofFirst;
      moments[at + 3] = ofSecond;
      moments[at + 4] = ofBoth;
    }
  }

  draw(random: Random): void {
    const { own, factor } = this;
    const { traits, size, count } = this.state.persons;
    const [speeds] = this.vectors;
    for (let person = 0; person < count; person++) {
      this.select(person, person - 1);
      for (let k = 0; k < own.length; k++) speeds[k] += random.normal();
      this.state.data.heap.kernels.solveUpper(own.length, factor.byteOffset, speeds.byteOffset);
      for (let k = 0; k < own.length; k++) traits[person * size + own[k]] = speeds[k];
    }
  }
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}
