// Numbers as they are written in sentences, tables and tooltips.
import type { Column } from "./figure.ts";

const grouped = new Intl.NumberFormat("en");

/** With a true minus sign, never as "−0.00", and as a dash where it is missing. */
export function decimal(value: number, digits = 2): string {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value).toFixed(digits);
  const text = size.replace(/^\d{4,}/, (whole) => grouped.format(Number(whole)));
  return value < 0 && Number(size) > 0 ? `−${text}` : text;
}

/** An interval, which no line break divides. */
export function span(low: number, high: number, digits = 2): string {
  return `[${decimal(low, digits)},\u00a0${decimal(high, digits)}]`;
}

export function percent(share: number, digits = 0): string {
  return `${decimal(100 * share, digits)}%`;
}

/** For a label inside a sentence. */
export function lowerFirst(label: string): string {
  return label.charAt(0).toLowerCase() + label.slice(1);
}

export function cellText(column: Column, row: number): string {
  const value = column.values[row];
  return typeof value === "string" ? value : decimal(value, column.digits);
}

export function isNumeric(column: Column): boolean {
  return typeof column.values[0] === "number";
}
