// What comes back to a student: their answer beside the true value, their catches, and their dot.
import type { CSSProperties, ReactNode } from "react";
import type { Dot, StudentView } from "../../../study/lesson/messages.ts";
import { catches, formsOf, itemId, rangeQuestions } from "../../../study/lesson/questions.ts";
import type { Lesson, LessonQuestion } from "../../../study/lesson/schema.ts";
import { DotMap } from "../dot-map.tsx";
import { inWords, numeral, polesOf } from "../wording.ts";
import { answerTo, type SeatState } from "./seat.ts";

function Sketch({ question, values }: { question: LessonQuestion; values: number[] }): ReactNode {
  const { min, max, truth } = question;
  const share = (value: number): number => (value - min) / (max - min);
  const places = { "--from": share(values[0]), "--to": share(values[values.length - 1]) };
  return (
    <div className="phone-sketch" aria-hidden="true">
      <span data-part={values.length === 2 ? "range" : "point"} style={places as CSSProperties} />
      {truth !== undefined && <span data-part="truth" style={{ "--from": share(truth) } as CSSProperties} />}
      <small>{numeral(min)}</small>
      <small>{numeral(max)}</small>
    </div>
  );
}

export function OwnAnswer({ question, seat }: { question: LessonQuestion; seat: SeatState }): ReactNode {
  const { truth } = question;
  const range = answerTo(seat, itemId(question, "range"));
  const isCaught = range && truth !== undefined ? catches(range, truth) : undefined;
  return (
    <>
      {truth !== undefined && (
        <p className="phone-verdict" data-caught={isCaught} role="status">
          True value: <strong>{inWords([truth], question)}</strong>
          {isCaught !== undefined && <span>{isCaught ? "Your range caught it." : "Your range missed it."}</span>}
        </p>
      )}
      {formsOf(question).map((form) => {
        const item = itemId(question, form);
        const values = answerTo(seat, item);
        const isSent = !seat.unsent.some((answer) => answer.item === item);
        return (
          <div key={form} className="phone-answer">
            {values && (
              <>
                <p>
                  Your {form}: <strong>{inWords(values, question)}</strong>{" "}
                  <small className="phone-receipt" data-sent={isSent}>
                    {isSent ? "Sent" : "Not sent yet"}
                  </small>
                </p>
                <Sketch {...{ question, values }} />
              </>
            )}
            {seat.late.includes(item) && (
              <p className="take-soft">Your {values ? "change" : form} arrived after the question had closed.</p>
            )}
          </div>
        );
      })}
    </>
  );
}

export function OwnScore({ lesson, seat }: { lesson: Lesson; seat: SeatState }): ReactNode {
  const tries = rangeQuestions(lesson).flatMap((question) => {
    const range = answerTo(seat, itemId(question, "range"));
    const { truth } = question;
    return range && truth !== undefined ? [{ question, range, truth, isCaught: catches(range, truth) }] : [];
  });
  if (tries.length === 0) return null;
  return (
    <>
      <p className="phone-verdict">
        Your ranges caught{" "}
        <strong>
          {tries.filter(({ isCaught }) => isCaught).length} of {tries.length}
        </strong>
      </p>
      <ul className="phone-tries">
        {tries.map(({ question, range, truth, isCaught }) => (
          <li key={question.id} data-caught={isCaught}>
            <bdi>{question.label ?? question.text}</bdi>
            <b>{isCaught ? "Caught" : "Missed"}</b>
            <small>
              {inWords([truth], question)}; you said {inWords(range, {})}
            </small>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Below this many dots, a share of the class would say more than it knows. */
const FEWEST_FOR_SHARES = 10;

function standing(dots: Dot[], own: Dot, axis: 0 | 1, poles: string[]): string {
  const side = dots.filter((dot) => dot[axis] < own[axis]).length >= dots.length / 2 ? 1 : 0;
  const passed = dots.filter((dot) => (side ? dot[axis] < own[axis] : dot[axis] > own[axis])).length;
  return `nearer to “${poles[side]}” than ${Math.floor((100 * passed) / dots.length)}% of the class`;
}

export function OwnDot({ lesson, map }: { lesson: Lesson; map: NonNullable<StudentView["map"]> }): ReactNode {
  const { dots, own } = map;
  const { location, expansion } = polesOf(lesson);
  return (
    <>
      <div className="phone-map">
        <DotMap {...{ lesson, dots, own }} />
      </div>
      {own && dots.length >= FEWEST_FOR_SHARES && (
        <p>
          You are {standing(dots, own, 0, location)}, and {standing(dots, own, 1, expansion)}.
        </p>
      )}
      <p className="take-aside">
        {own
          ? "Only your phone marks this dot. So few questions give a rough place, and no assessment of you."
          : "You have a dot once the map includes a range of yours."}
      </p>
    </>
  );
}
