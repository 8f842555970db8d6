// How much Leeway reads at once. docs/importing.md states the same figures.
import { InputError } from "../study/input-error.ts";

export const LIMITS = {
  /** Of all files together, and of what a zip or a workbook unpacks to. A JavaScript string ends at 512 MB. */
  bytes: 500_000_000,
  files: 50_000,
  columns: 50_000,
  cells: 100_000_000,
  answers: 5_000_000,
};

export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? noun : plural}`;
}

export function checkBytes(bytes: number, subject: string): void {
  if (bytes <= LIMITS.bytes) return;
  const megabytes = (size: number): string => `${Math.ceil(size / 1e6).toLocaleString("en")} MB`;
  throw new InputError(`${subject} ${megabytes(bytes)}, and Leeway reads at most ${megabytes(LIMITS.bytes)} at once.`);
}

export function checkCount(what: Exclude<keyof typeof LIMITS, "bytes">, amount: number): void {
  if (amount <= LIMITS[what]) return;
  throw new InputError(`Leeway reads at most ${count(LIMITS[what], what, what)} at once, and here are more.`);
}
