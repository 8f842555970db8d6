// The colours of charts. The four hues (after Okabe and Ito, 2008) stay apart under red-green colour blindness.
import type { Tone } from "./figure.ts";

export type Palette = Record<Tone | "paper" | "grid", string>;

/** Fixed colours on white, for files and print. */
export const PRINT_PALETTE: Palette = {
  first: "#0b6a7a",
  second: "#d55e00",
  third: "#cc79a7",
  fourth: "#b8a000",
  ink: "#1d2327",
  muted: "#7f868b",
  grid: "#e6e4de",
  paper: "#ffffff",
};

/** Follows the page between light and dark. */
export const PAGE_PALETTE: Palette = {
  ...PRINT_PALETTE,
  first: "var(--accent)",
  second: "#dd6b14",
  ink: "var(--ink)",
  muted: "var(--rule-strong)",
  grid: "var(--wash)",
  paper: "var(--paper)",
};

export const SERIES_TONES: Tone[] = ["first", "second", "third", "fourth"];
