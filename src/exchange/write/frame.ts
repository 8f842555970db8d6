// A rectangle of described columns: what every format writes.
import type { TableItem } from "../../study/response-table.ts";

export interface Variable {
  name: string;
  /** What it holds, in words. */
  label: string;
  /** NaN and "" are missing. */
  values: Float64Array | string[];
  valueLabels?: Map<number | string, string>;
  /** In a wide frame, the item that it belongs to. */
  item?: TableItem;
  /** For an answer in a wide frame: per row, whether the item was put to the person. */
  wasShown?: (row: number) => boolean;
}

export type Frame = Variable[];

export function frameRows(frame: Frame): number {
  return frame[0]?.values.length ?? 0;
}

export function isBlank(value: number | string): boolean {
  return value === "" || Number.isNaN(value);
}

export function hasValues(values: Variable["values"]): boolean {
  for (const value of values) if (!isBlank(value)) return true;
  return false;
}

/** The values at these positions; a position below 0 gives a missing one. */
export function pick(values: Variable["values"], positions: ArrayLike<number>): Variable["values"] {
  const { length } = positions;
  if (Array.isArray(values)) {
    const texts = new Array<string>(length);
    for (let k = 0; k < length; k++) texts[k] = positions[k] < 0 ? "" : values[positions[k]];
    return texts;
  }
  const numbers = new Float64Array(length);
  for (let k = 0; k < length; k++) numbers[k] = positions[k] < 0 ? Number.NaN : values[positions[k]];
  return numbers;
}

/** Hands out names that differ from each other in more than letter case, by numbering the later ones. */
export function nameGiver(
  number = (name: string, copy: number): string => `${name}_${copy}`,
): (name: string) => string {
  const copies = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    let copy = copies.get(wanted.toLowerCase()) ?? 1;
    while (copies.has(name.toLowerCase())) name = number(wanted, ++copy);
    copies.set(name.toLowerCase(), 1).set(wanted.toLowerCase(), copy);
    return name;
  };
}
