// What a flag is. docs/data-quality.md gives each rule with its hit and false-alarm rates.

export const FLAG_LABELS = {
  fast: "Too fast",
  slow: "Very slow",
  unchanging: "Unchanging answers",
  "full-width": "Always the full width",
  "zero-width": "Always zero width",
  attention: "Failed attention check",
  univariate: "Univariate outlier",
  multivariate: "Multivariate outlier",
  "person-fit": "Poor person fit",
} as const;

export type FlagKind = keyof typeof FLAG_LABELS;

export interface Flag {
  /** An index into the table's participants. */
  person: number;
  kind: FlagKind;
  /** A sentence with this person's own numbers. */
  reason: string;
}

/** The fewest people from whom "unlike the others" can be judged. */
export const FEWEST_TO_COMPARE = 20;

/** The fewest answers from which a person's habit can be judged. */
export const FEWEST_ANSWERS = 5;
