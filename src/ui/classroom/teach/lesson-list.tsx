import { type ReactNode, useEffect, useState } from "react";
import { api } from "../../../store/api.ts";
import type { LessonListing } from "../../../study/lesson/messages.ts";
import { LESSON_LIMITS } from "../../../study/lesson/questions.ts";
import { counted } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import { Badge, ErrorNotice, Section } from "../../controls/index.ts";

export function LessonList(): ReactNode {
  const [lessons, setLessons] = useState<LessonListing[]>([]);
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    api<LessonListing[]>("GET", "lessons").then(setLessons, setError);
  }, []);
  if (lessons.length === 0) return <ErrorNotice error={error} />;
  return (
    <Section title="Your lessons" lead={`A lesson and its answers are kept for ${LESSON_LIMITS.keptDays} days.`}>
      <ul className="teach-list">
        {lessons.map(({ code, title, startedAt, joined, isEnded }) => (
          <li key={code}>
            <a href={`#/teach/${code}`} dir="auto">
              {title}
            </a>
            <Badge tone={isEnded ? "plain" : "info"}>{isEnded ? "Ended" : `Open · ${code}`}</Badge>
            <span className="ui-muted ui-small">
              {counted(joined, "student")} · {dateAndTime(startedAt)}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
