// How much Leeway reads at once. docs/importing.md states the same figures.

import { InputError } from "../study/input-error.ts";
import { counted } from "../study/words.ts";

export const LIMITS = {
  /** Of all files together, and of what a zip or a workbook unpacks to. A JavaScript string ends at 512 MB. */
  bytes: 500_000_000,
  /** What a backup unpacks to. It is read a part at a time, and each part is within `bytes`. */
  backupBytes: 4_000_000_000,
  files: 50_000,
  columns: 50_000,
  cells: 100_000_000,
  answers: 5_000_000,
};

export function checkBytes(bytes: number, subject: string, limit: number = LIMITS.bytes): void {
  if (bytes <= limit) return;
  const megabytes = (size: number): string => `${Math.ceil(size / 1e6).toLocaleString("en")} MB`;
  throw new InputError(`${subject} ${megabytes(bytes)}, and Leeway reads at most ${megabytes(limit)} at once.`);
}

export function checkCount(what: "files" | "columns" | "cells" | "answers", amount: number): void {
  if (amount <= LIMITS[what]) return;
  throw new InputError(`Leeway reads at most ${counted(LIMITS[what], what, what)} at once, and here are more.`);
}
