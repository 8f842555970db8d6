// One person's estimate on one dimension: as a bar on a fixed scale, and in numbers.
import type { ReactNode } from "react";
import { personValues } from "../../../analysis/describe/estimates.ts";
import type { Scores } from "../../../analysis/fit-result.ts";
import { decimal, span } from "../../../charts/format.ts";

/** The bar spans this many standard deviations on each side of the mean; the numbers tell what lies beyond. */
export const REACH = 3;

export interface EstimateProps {
  scores: Scores;
  dimension: number;
  person: number;
}

export function estimateText({ scores, dimension, person }: EstimateProps, part: "median" | "50%" | "95%"): string {
  const of = (column: keyof Scores["summary"]): number => personValues(scores, dimension, column)[person];
  if (part === "median") return decimal(of("median"));
  return part === "50%" ? span(of("q25"), of("q75")) : span(of("q2.5"), of("q97.5"));
}

export function IntervalBar({ scores, dimension, person }: EstimateProps): ReactNode {
  const at = (column: keyof Scores["summary"]): string => {
    const value = Math.max(-REACH, Math.min(REACH, personValues(scores, dimension, column)[person]));
    return `${(50 * (1 + value / REACH)).toFixed(1)}%`;
  };
  return (
    <svg className="live-bar" aria-hidden="true">
      <line className="live-bar-scale" x2="100%" y1="50%" y2="50%" />
      <line className="live-bar-scale" x1="50%" x2="50%" y2="100%" />
      <line className="live-bar-wide" x1={at("q2.5")} x2={at("q97.5")} y1="50%" y2="50%" />
      <line x1={at("q25")} x2={at("q75")} y1="50%" y2="50%" />
      <circle cx={at("median")} cy="50%" r="3" />
    </svg>
  );
}
