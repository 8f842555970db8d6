// The descriptive statistics of Kloft et al. (2023), sections 5.2 and 5.4.1.
import { count, deviation, mean } from "d3-array";
import type { ResponseTable } from "../../study/response-table.ts";
import { type AnswerGroup, type MeasureName, meansBy, measure } from "./measures.ts";
import { type Omega, omega } from "./omega.ts";

export interface Descriptives {
  values: Float64Array;
  answers: number;
  items: number;
  mean: number;
  sd: number;
  /** The standard deviations of the persons' and of the items' means. */
  personSd: number;
  itemSd: number;
  omega: Omega;
}

function itemColumns(table: ResponseTable, rows: number[], values: Float64Array): Float64Array[] {
  const columns = new Array<Float64Array>(table.items.length);
  rows.forEach((row, k) => {
    columns[table.item[row]] ??= new Float64Array(table.participants.length).fill(Number.NaN);
    columns[table.item[row]][table.participant[row]] = values[k];
  });
  return columns.filter(Boolean);
}

export function describeMeasure(name: MeasureName, table: ResponseTable, { rows }: AnswerGroup): Descriptives {
  const values = measure(name, table, rows);
  const itemMeans = meansBy("item", table, rows, values);
  return {
    values,
    answers: count(values),
    items: count(itemMeans),
    mean: mean(values) ?? Number.NaN,
    sd: deviation(values) ?? Number.NaN,
    personSd: deviation(meansBy("participant", table, rows, values)) ?? Number.NaN,
    itemSd: deviation(itemMeans) ?? Number.NaN,
    omega: omega(itemColumns(table, rows, values)),
  };
}

/** An answer's boundary, by whether it touches the low end, touches the high end and has no width. */
const BOUNDARIES = {
  single: [
    { label: "Single answer at the low end", low: true, high: false, point: true },
    { label: "Single answer at the high end", low: false, high: true, point: true },
  ],
  dual: [
    { label: "Only the lower bound at the low end", low: true, high: false, point: false },
    { label: "Only the upper bound at the high end", low: false, high: true, point: false },
    { label: "No width, within the scale", low: false, high: false, point: true },
    { label: "The whole scale", low: true, high: true, point: false },
    { label: "No width, at the low end", low: true, high: false, point: true },
    { label: "No width, at the high end", low: false, high: true, point: true },
  ],
};

export interface BoundaryShare {
  label: string;
  /** Each participant's share of such answers; NaN for those with no answer in this format. */
  byPerson: Float64Array;
}

/** Boundaries are those of the slider as it was shown, so reverse-keyed items are not mirrored here. */
export function boundaryShares(table: ResponseTable, kind: "single" | "dual", rows: number[]): BoundaryShare[] {
  const [lower, upper] = kind === "single" ? [table.value, table.value] : [table.lower, table.upper];
  return BOUNDARIES[kind].map(({ label, low, high, point }) => {
    const hits = new Float64Array(rows.length);
    rows.forEach((row, k) => {
      const { min, max } = table.items[table.item[row]];
      const isHit = lower[row] <= min === low && upper[row] >= max === high && (lower[row] === upper[row]) === point;
      hits[k] = Number.isNaN(lower[row]) ? Number.NaN : Number(isHit);
    });
    return { label, byPerson: meansBy("participant", table, rows, hits) };
  });
}
