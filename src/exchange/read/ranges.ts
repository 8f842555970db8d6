// The rule for a slider whose range nobody has declared.

import type { ResponseTable } from "../../study/response-table.ts";
import { listed } from "../../study/words.ts";
import { isSlider } from "../mapping.ts";

/** What an item's answers cover. */
export interface Extent {
  answers: number;
  low: number;
  high: number;
}

export function noExtent(): Extent {
  return { answers: 0, low: Number.POSITIVE_INFINITY, high: Number.NEGATIVE_INFINITY };
}

export function pooled(extents: Extent[]): Extent {
  const all = noExtent();
  for (const { answers, low, high } of extents) {
    all.answers += answers;
    all.low = Math.min(all.low, low);
    all.high = Math.max(all.high, high);
  }
  return all;
}

/** Enough answers, and all as small as those of a rating scale. */
export function isNarrow({ answers, low, high }: Extent): boolean {
  return answers >= 5 && low >= -5 && high <= 11;
}

export function spanOf({ low, high }: Extent): string {
  return `${low} to ${high}`;
}

export function itemExtents(table: ResponseTable): Extent[] {
  const extents = table.items.map(noExtent);
  const { value, lower, upper, correct, response } = table;
  for (let row = 0; row < table.rowCount; row++) {
    const extent = extents[table.item[row]];
    const point = Number.isNaN(value[row]) ? correct[row] : value[row];
    const isPoint = Number.isNaN(lower[row]);
    const low = isPoint ? point : lower[row];
    const high = isPoint ? point : upper[row];
    if (!Number.isNaN(low) || response[row] !== "") extent.answers++;
    if (low < extent.low) extent.low = low;
    if (high > extent.high) extent.high = high;
  }
  return extents;
}

/** Why these items cannot be taken to run from 0 to 100, if they cannot. */
function objection(ids: string[], extents: Extent[]): string | undefined {
  const all = pooled(extents);
  if (all.answers === 0) return undefined;
  if (all.low < 0 || all.high > 100 || all.low > 5 || all.high < 95) return `the answers run from ${spanOf(all)}`;
  const narrow = ids.filter((_, k) => isNarrow(extents[k]));
  if (narrow.length === 0) return undefined;
  return `some answers reach ${all.high}, but those to ${listed(narrow)} only run from ${spanOf(pooled(extents.filter(isNarrow)))}`;
}

/**
 * Gives 0 to 100 to the sliders of each scale whose answers lie within that and come within 5 of both ends, unless
 * something speaks against it. Returns the items that were given it, and a question for each scale that was not.
 */
export function assumeRanges(
  table: ResponseTable,
  extents: Extent[],
  doubt?: string,
): { assumed: string[]; questions: string[] } {
  const scales = new Map<string, number[]>();
  for (const [index, item] of table.items.entries()) {
    if (!isSlider(item) || !Number.isNaN(item.min)) continue;
    if (!scales.has(item.scale)) scales.set(item.scale, []);
    scales.get(item.scale)?.push(index);
  }
  const assumed: string[] = [];
  const questions: string[] = [];
  for (const [scale, indexes] of scales) {
    const ids = indexes.map((index) => table.items[index].id);
    const own = indexes.map((index) => extents[index]);
    const reasons = [objection(ids, own), doubt].filter(Boolean);
    if (reasons.length > 0) {
      const subject = scale === "" ? "the sliders" : `the sliders of scale ${scale}`;
      questions.push(`The range of ${subject} is not declared, and may not be 0 to 100: ${reasons.join("; ")}.`);
      continue;
    }
    for (const index of indexes) {
      Object.assign(table.items[index], { min: 0, max: 100 });
      assumed.push(table.items[index].id);
    }
  }
  return { assumed, questions };
}
