// The curves above a class's answers: how many ranges cover each value, and how many points lie near it.
import { ascending, bisectLeft, bisectRight, maxIndex, median } from "d3-array";
import { catches } from "../../study/lesson/questions.ts";
import { type SliderSettings, snap } from "../../study/slider-settings.ts";

type Scale = Pick<SliderSettings, "min" | "max" | "step">;

/** A count for each of some values from one end of the scale to the other. */
export interface Profile {
  values: number[];
  counts: number[];
}

const MOST_CELLS = 500;
const MOST_BINS = 20;

function spaced({ min, max, step }: Scale, most: number): number[] {
  const cells = Math.min(most, Math.round((max - min) / step));
  return Array.from({ length: cells + 1 }, (_, k) => min + ((max - min) * k) / cells);
}

export function coverage(ranges: number[][], scale: Scale): Profile {
  const [lowers, uppers] = [0, 1].map((end) => ranges.map((range) => range[end]).sort(ascending));
  const values = spaced(scale, MOST_CELLS).map((value) => snap(value, scale));
  return { values, counts: values.map((value) => bisectRight(lowers, value) - bisectLeft(uppers, value)) };
}

export function pointCounts(points: number[][], scale: Scale): Profile {
  const values = spaced(scale, MOST_BINS);
  const counts = values.map(() => 0);
  for (const [point] of points)
    counts[Math.round(((point - scale.min) / (scale.max - scale.min)) * (counts.length - 1))]++;
  return { values, counts };
}

/** The middle of the first stretch on which the profile is highest. */
export function peakOf({ values, counts }: Profile): { value: number; count: number } {
  const first = maxIndex(counts);
  let last = first;
  while (counts[last + 1] === counts[first]) last++;
  return { value: values[Math.floor((first + last) / 2)], count: counts[first] };
}

/** The median point, or the medians of the two ends, on the scale's grid. */
export function typicalAnswer(answers: number[][], scale: Scale): number[] {
  return (answers[0] ?? []).map((_, end) => snap(median(answers, (answer) => answer[end]) as number, scale));
}

export function countCatches(ranges: number[][], truth: number): number {
  return ranges.filter((range) => catches(range, truth)).length;
}
