// A student's phone: the next thing to answer if there is one, and otherwise their part of what is on the screen.
import { type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import { hasServer } from "../../../store/api.ts";
import type { StudentView } from "../../../study/lesson/messages.ts";
import { type Form, formsOf, itemId } from "../../../study/lesson/questions.ts";
import type { LessonQuestion } from "../../../study/lesson/schema.ts";
import { Button, Frame, Message } from "../../participant/frame.tsx";
import { Ask, Practice } from "./ask.tsx";
import { CodeForm } from "./code-form.tsx";
import { OwnAnswer, OwnDot, OwnScore } from "./results.tsx";
import { answerTo, Seat, type SeatState } from "./seat.ts";
import "./phone.css";

interface Part {
  question: LessonQuestion;
  form: Form;
  item: string;
}

/** What can be answered now. A question whose true value is known has closed. */
function openParts({ lesson, isEnded }: StudentView): Part[] {
  const open = isEnded ? [] : lesson.questions.filter(({ truth }) => truth === undefined);
  return open.flatMap((question) =>
    formsOf(question).map((form) => ({ question, form, item: itemId(question, form) })),
  );
}

function Between({ view, seat }: { view: StudentView; seat: SeatState }): ReactNode {
  const { lesson, slide, map, isEnded, pace } = view;
  const score = <OwnScore {...{ lesson, seat }} />;
  const dot = map && <OwnDot {...{ lesson, map }} />;
  if (isEnded) {
    return (
      <Message title="The lesson has ended">
        <p className="take-soft">Thank you for taking part.</p>
        {dot}
        {score}
      </Message>
    );
  }
  if (dot) return <Message title={map.own ? "Your place in the class" : "The class"}>{dot}</Message>;
  if (slide === "join" && pace === "instructor") {
    return (
      <Message title="You’re in">
        <p className="take-soft">Keep this page open. The first question will appear here.</p>
        <Practice />
      </Message>
    );
  }
  return (
    <Message title={slide === "join" ? "That was the last question" : "Look at the screen"}>
      {slide === "score" ? score : <p className="take-soft">Keep this page open. Your results will appear here.</p>}
    </Message>
  );
}

function Following({ view, state, seat }: { view: StudentView; state: SeatState; seat: Seat }): ReactNode {
  const { lesson } = view;
  const [changing, setChanging] = useState<string[]>([]);
  const parts = openParts(view);
  const next = parts.find(({ item }) => changing.includes(item) || !answerTo(state, item));
  const question = next?.question ?? (view.isEnded ? undefined : lesson.questions.find(({ id }) => id === view.slide));
  if (!question) return <Between view={view} seat={state} />;

  const ownItems = parts.filter((part) => part.question === question).map(({ item }) => item);
  function onAnswer(item: string, values: number[]): void {
    seat.answer(item, values);
    setChanging(changing.filter((other) => other !== item));
  }
  return (
    <>
      <p className="take-aside phone-count">
        Question {view.numbers[lesson.questions.indexOf(question)]} of {view.questionCount}
      </p>
      {next ? (
        <Ask
          key={next.item}
          {...{ lesson, question }}
          form={next.form}
          earlier={answerTo(state, next.item)}
          onAnswer={(values) => onAnswer(next.item, values)}
        />
      ) : (
        <Message title={question.text}>
          <OwnAnswer question={question} seat={state} />
          {ownItems.length > 0 && (
            <div className="take-actions">
              <Button look="plain" onClick={() => setChanging(ownItems)}>
                Change my answer
              </Button>
            </div>
          )}
        </Message>
      )}
    </>
  );
}

function statusOf({ isLost, unsent }: SeatState): string {
  if (isLost) return `No connection. Trying again${unsent.length > 0 ? ", and keeping your answer" : ""}.`;
  return unsent.length > 0 ? "Sending…" : "Your answers are anonymous.";
}

export function Phone({ code }: { code: string }): ReactNode {
  const [seat] = useState(() => new Seat(code));
  const state = useStore(seat.store);
  const { view, refused, isLost } = state;
  useEffect(() => {
    const leaving = new AbortController();
    if (hasServer()) seat.attend(leaving.signal);
    return () => leaving.abort();
  }, [seat]);

  if (refused?.refusal === "unknown" && !view) return <CodeForm problem={`No lesson has the code ${code}.`} />;
  const problem = hasServer() ? refused?.message : "No lessons run at this address.";
  return (
    <Frame language="en" study={{ format: 1, id: code, title: `Lesson ${code}`, blocks: [] }}>
      <div className="phone">
        {problem ? (
          <Message title={refused?.refusal === "unknown" ? "The lesson has ended" : problem.replace(/\.$/, "")}>
            {!view && <p className="take-soft">Check the address on the screen, or ask your instructor.</p>}
          </Message>
        ) : view ? (
          <Following {...{ view, state, seat }} />
        ) : (
          <p className="loading">Joining the lesson…</p>
        )}
        <p className="phone-status" role="status" data-lost={isLost || undefined}>
          {!problem && statusOf(state)}
        </p>
      </div>
    </Frame>
  );
}
