// The quantities that are read off an answer, and their means by person and by item.
import { analysedRows, type ModelledKind, type ResponseTable, toCommonScale } from "../../study/response-table.ts";

type Reader = (table: ResponseTable, row: number) => number;

const keyed = (table: ResponseTable, row: number, raw: number): number =>
  toCommonScale(raw, table.items[table.item[row]]);
const lower: Reader = (table, row) =>
  Math.min(keyed(table, row, table.lower[row]), keyed(table, row, table.upper[row]));
const upper: Reader = (table, row) =>
  Math.max(keyed(table, row, table.lower[row]), keyed(table, row, table.upper[row]));
const location: Reader = (table, row) => keyed(table, row, (table.lower[row] + table.upper[row]) / 2);

/** Slider positions are on the scale of 0 to 100, with reverse-keyed items mirrored. NaN is missing. */
export const MEASURES = {
  single: { label: "Single answer", read: (table, row) => keyed(table, row, table.value[row]) },
  lower: { label: "Lower bound", read: lower },
  upper: { label: "Upper bound", read: upper },
  location: { label: "Interval location", read: location },
  width: { label: "Interval width", read: (table, row) => upper(table, row) - lower(table, row) },
  extremity: { label: "Distance from the midpoint", read: (table, row) => Math.abs(location(table, row) - 50) },
  correct: { label: "Percent correct", read: (table, row) => (table.timedOut[row] ? 0 : 100 * table.correct[row]) },
  seconds: {
    label: "Time (seconds)",
    read: ({ rtMs, rtValid, timedOut }, row) =>
      rtValid[row] && !timedOut[row] && rtMs[row] > 0 ? rtMs[row] / 1000 : Number.NaN,
  },
} satisfies Record<string, { label: string; read: Reader }>;

export type MeasureName = keyof typeof MEASURES;

/** The analysed answers to one scale in one format. */
export interface AnswerGroup {
  scale: string;
  kind: ModelledKind;
  rows: number[];
}

export function answerGroups(table: ResponseTable): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  const ofItem = table.items.map(({ kind, scale }) => {
    if (kind !== "single" && kind !== "dual" && kind !== "accuracy") return undefined;
    const key = `${kind}:${scale}`;
    const group = groups.get(key) ?? { scale, kind: kind as ModelledKind, rows: [] };
    groups.set(key, group);
    return group;
  });
  for (const row of analysedRows(table)) ofItem[table.item[row]]?.rows.push(row);
  return [...groups.values()].filter((group) => group.rows.length > 0);
}

export function measure(name: MeasureName, table: ResponseTable, rows: number[]): Float64Array {
  const { read } = MEASURES[name];
  const values = new Float64Array(rows.length);
  for (let k = 0; k < rows.length; k++) values[k] = read(table, rows[k]);
  return values;
}

/** One mean for each of the table's participants or items; NaN for those without a value. */
export function meansBy(
  unit: "participant" | "item",
  table: ResponseTable,
  rows: number[],
  values: Float64Array,
): Float64Array {
  const sums = new Float64Array(unit === "item" ? table.items.length : table.participants.length);
  const counts = sums.slice();
  for (let k = 0; k < rows.length; k++) {
    if (Number.isNaN(values[k])) continue;
    sums[table[unit][rows[k]]] += values[k];
    counts[table[unit][rows[k]]]++;
  }
  return sums.map((sum, at) => sum / counts[at]);
}

/** The share of the values that lie nearest to each of the evenly spaced `centres`. */
export function histogram(values: ArrayLike<number>, centres: Float64Array): Float64Array {
  const counts = new Float64Array(centres.length);
  const width = centres[1] - centres[0];
  let total = 0;
  for (let k = 0; k < values.length; k++) {
    if (Number.isNaN(values[k])) continue;
    counts[Math.max(0, Math.min(centres.length - 1, Math.round((values[k] - centres[0]) / width)))]++;
    total++;
  }
  return counts.map((count) => count / total);
}
