// The progress bar and the choice of language, above every page.
import type { ReactNode } from "react";
import type { Course } from "../../study/course.ts";
import { useReading } from "./reading.ts";

export function Progress({ done, total }: Pick<Course, "done" | "total">): ReactNode {
  const { words, fill } = useReading();
  return (
    <div
      className="take-progress"
      role="progressbar"
      aria-label={words.progress}
      aria-valuenow={done}
      aria-valuemax={total}
      aria-valuetext={fill(words.count, { done, total })}
    >
      <span style={{ width: `${(100 * done) / Math.max(1, total)}%` }} />
    </div>
  );
}

export function LanguageChoice({
  offered,
  onChoice,
}: {
  offered: string[];
  onChoice(language: string): void;
}): ReactNode {
  const { words, language } = useReading();
  return (
    <select aria-label={words.language} value={language} onChange={(event) => onChoice(event.target.value)}>
      {offered.map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {new Intl.DisplayNames(tag, { type: "language" }).of(tag)}
        </option>
      ))}
    </select>
  );
}
