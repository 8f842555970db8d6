// Marks on a question's scale. They are stretched to their place, while text keeps the slide's own size.
import type { CSSProperties, ReactNode } from "react";
import type { Profile } from "../../../analysis/classroom/profile.ts";
import { ticksOf } from "../../../study/lesson/questions.ts";
import type { LessonQuestion } from "../../../study/lesson/schema.ts";
import { numeral } from "../wording.ts";

/** From 0 to 100 across the drawing. */
export function across(value: number, { min, max }: LessonQuestion): number {
  return Number(((100 * (value - min)) / (max - min)).toFixed(2));
}

export const placedAt = (percent: number): CSSProperties => ({ "--at": percent / 100 }) as CSSProperties;

export function Drawing({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <svg className={`drawing ${className}`} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {children}
    </svg>
  );
}

export function Gridlines({ question }: { question: LessonQuestion }): ReactNode {
  const lines = ticksOf(question).map((tick) => `M${across(tick, question)} 0V100`);
  return <path className="drawing-grid" d={lines.join("")} />;
}

/** Steps centred on the profile's values. `top` is the count at the upper edge. */
export function Curve({
  profile,
  question,
  top,
}: {
  profile: Profile;
  question: LessonQuestion;
  top: number;
}): ReactNode {
  const { values, counts } = profile;
  const steps = counts.map((count, k) => {
    const edge = (values[k] + (values[k + 1] ?? values[k])) / 2;
    return `V${(100 - (100 * count) / Math.max(1, top)).toFixed(2)}H${across(edge, question)}`;
  });
  return <path className="drawing-curve" d={`M0 100${steps.join("")}V100`} />;
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 7 });

/** "500K" where every tick is a long, round number. */
function tickLabels(ticks: number[]): string[] {
  const isLong = ticks.some((tick) => Math.abs(tick) >= 100_000) && ticks.every((tick) => tick % 1000 === 0);
  return ticks.map((tick) => (isLong ? COMPACT.format(tick).replace("-", "−") : numeral(tick)));
}

export function Axis({ question }: { question: LessonQuestion }): ReactNode {
  const { ends, unit } = question;
  const ticks = ticksOf(question);
  const labels = tickLabels(ticks);
  return (
    <div className="drawing-axis">
      <div>
        {ticks.map((tick, index) => (
          <span key={tick} style={placedAt(across(tick, question))}>
            {labels[index]}
          </span>
        ))}
      </div>
      {(ends || unit) && (
        <p>
          <bdi>{ends?.[0]}</bdi>
          <bdi>{unit}</bdi>
          <bdi>{ends?.[1]}</bdi>
        </p>
      )}
    </div>
  );
}
