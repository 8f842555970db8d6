// A figure as plain data: it can be computed in a worker, saved with a fit, and drawn on a page or in a report.

export type Numbers = ArrayLike<number>;

/** A colour by its role; `palette.ts` gives the values. */
export type Tone = "first" | "second" | "third" | "fourth" | "ink" | "muted";

export interface Axis {
  label: string;
  /** By default, what the layers span. */
  domain?: [number, number];
  /** Names for the positions 0, 1, 2 and so on. On a vertical axis the first is at the top. */
  categories?: string[];
  /** Whether the values are counts or ranks, which have no fractional ticks. */
  whole?: boolean;
}

/** Medians with their central 50% and 95% intervals. */
export interface Intervals {
  low95: Numbers;
  low50: Numbers;
  median: Numbers;
  high50: Numbers;
  high95: Numbers;
}

interface Toned {
  /** By default "first". */
  tone?: Tone;
}

/** `names` and `name` head the tooltips. A layer without them has none. */
export type Layer = Toned &
  (
    | { mark: "intervals"; at: Numbers; intervals: Intervals; names: string[]; horizontal?: boolean }
    | { mark: "points"; x: Numbers; y: Numbers; names: string[]; emphasised?: boolean }
    | { mark: "lines"; x: Numbers; series: Numbers[]; names?: string[]; faint?: boolean; dashed?: boolean }
    /** `x` holds the centres of evenly spaced bars. */
    | { mark: "bars"; x: Numbers; y: Numbers; name: string }
    | { mark: "rule"; x?: number; y?: number }
  );

export interface Panel {
  title?: string;
  x: Axis;
  y: Axis;
  layers: Layer[];
}

export interface Column {
  label: string;
  values: Numbers | string[];
  /** Decimals of a column of numbers; by default 2. */
  digits?: number;
}

export interface Figure {
  title: string;
  /** How to read it. */
  caption: string;
  panels: Panel[];
  /** How many panels stand side by side where there is room; by default 1. */
  columns?: number;
  /** Of each panel, in pixels. */
  height?: number;
  legend?: { label: string; tone: Tone }[];
  /** What is drawn, as a table. */
  data: Column[];
}

/** `count` evenly spaced values, with both ends. */
export function grid(from: number, to: number, count: number): Float64Array {
  return Float64Array.from({ length: count }, (_, k) => from + ((to - from) * k) / (count - 1));
}
