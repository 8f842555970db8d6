// What a column of a wide file looks like, before anyone has said what it is.
import { missingCodeTest, type NumberReader, parseFlag, UNREADABLE } from "../read/cells.ts";
import { type Extent, isNarrow, noExtent } from "../read/ranges.ts";
import type { Column } from "../read/sheet.ts";

export interface Profile extends Extent {
  column: Column;
  /** Per level; NaN for text and for what looks like a missing code. */
  numbers: Float64Array;
  /** Mostly numbers, so that any text in it is a fault. */
  isNumeric: boolean;
  /** Right or wrong, apart from a missing code. */
  isBinary: boolean;
  /** As small as a rating scale, apart from a missing code. */
  isRating: boolean;
  hasDecimals: boolean;
}

/** Codes that are customary for missing answers. They only help to tell columns apart, and are never read as missing unasked. */
const CUSTOMARY_CODES = new Set([-9, -66, -77, -88, -97, -98, -99, -999, 999, 9999]);
const CUSTOMARY_BESIDE_RATINGS = new Set([77, 88, 97, 98, 99]);

function extentOf(numbers: Float64Array, counts: Uint32Array, isIgnored: (number: number) => boolean): Extent {
  const extent = noExtent();
  for (const [level, number] of numbers.entries()) {
    if (Number.isNaN(number) || isIgnored(number)) continue;
    extent.answers += counts[level];
    extent.low = Math.min(extent.low, number);
    extent.high = Math.max(extent.high, number);
  }
  return extent;
}

export function profileColumn(column: Column, reader: NumberReader, missing: string[]): Profile {
  const { levels, codes } = column;
  const counts = new Uint32Array(levels.length);
  for (const code of codes) counts[code]++;
  const isCode = missingCodeTest(missing);
  let texts = 0;
  let flags = 0;
  const numbers = reader.levels(column).map((number, level) => {
    if (isCode(levels[level], number) || CUSTOMARY_CODES.has(number)) return Number.NaN;
    if (number !== UNREADABLE) return number;
    if (/^\s*(true|false)\s*$/i.test(levels[level])) {
      flags++;
      return parseFlag(levels[level]);
    }
    // A number that is only ambiguous still makes the column one of numbers.
    if (/^[\d.,\s]+%?$/.test(levels[level])) return Number.parseFloat(levels[level]);
    texts += counts[level];
    return Number.NaN;
  });
  const extent = extentOf(numbers, counts, () => false);
  const beyondBinary = extentOf(numbers, counts, (number) => [0, 1, 9, 99, -1].includes(number));
  return {
    ...extent,
    column,
    numbers,
    isNumeric: extent.answers > 0 && extent.answers >= texts,
    isBinary: beyondBinary.answers === 0 && (flags > 0 || numbers.includes(0) || numbers.includes(1)),
    hasDecimals: numbers.some((number) => number % 1 > 0),
    isRating: isNarrow(extentOf(numbers, counts, (number) => CUSTOMARY_BESIDE_RATINGS.has(number))),
  };
}

/** Whether `upper` behaves as the upper bound to `lower`: given in the same rows, and hardly ever below it. */
export function behavesAsBounds(lower: Profile, upper: Profile, fewestRows: number): boolean {
  let rows = 0;
  let ordered = 0;
  for (let row = 0; row < lower.column.codes.length; row++) {
    const from = lower.numbers[lower.column.codes[row]];
    const to = upper.numbers[upper.column.codes[row]];
    if (!Number.isNaN(from) || !Number.isNaN(to)) rows++;
    if (from <= to) ordered++;
  }
  return rows >= fewestRows && ordered >= 0.9 * rows;
}

export function medianOf({ column, numbers }: Profile): number {
  const sorted = Float64Array.from(column.codes, (code) => numbers[code])
    .filter((number) => !Number.isNaN(number))
    .sort();
  return sorted[Math.floor(sorted.length / 2)];
}
