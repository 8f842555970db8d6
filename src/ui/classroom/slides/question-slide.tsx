import type { ReactNode } from "react";
import { answersTo } from "../../../analysis/classroom/class-table.ts";
import { formsOf, promptOf } from "../../../study/lesson/questions.ts";
import type { LessonQuestion } from "../../../study/lesson/schema.ts";
import type { Board } from "../projector/room.ts";
import { AnswerStack } from "./answer-stack.tsx";
import { placedAt } from "./drawing.tsx";
import { JoinCode, joinLink } from "./entrance.tsx";
import { Title } from "./title.tsx";

interface Props {
  board: Board;
  question: LessonQuestion;
}

function Turnout({ board, question }: Props): ReactNode {
  const { joined, answers, course } = board;
  const forms = formsOf(question);
  const count = answersTo(answers, question, forms[forms.length - 1]).length;
  const link = joinLink(board);
  return (
    <div className="slide-turnout">
      <div>
        {forms.map((form, index) => (
          <p key={form} className="slide-aside">
            {forms.length > 1 && <b>{index === 0 ? "First a point. " : "Then a range. "}</b>}
            {promptOf(course.lesson, question, form)}
          </p>
        ))}
        <p className="slide-figure">
          <b>{count}</b> of {joined} answered
        </p>
        <div className="slide-meter" style={placedAt((100 * count) / Math.max(1, joined))} />
      </div>
      {link && <JoinCode link={link} />}
    </div>
  );
}

export function QuestionSlide({ board, question }: Props): ReactNode {
  const { reveal } = board.course.stage;
  const truth = reveal === "truth" ? question.truth : undefined;
  return (
    <div className="slide" data-reveal={reveal}>
      <Title text={question.text} />
      {reveal === "nothing" ? (
        <Turnout {...{ board, question }} />
      ) : (
        <div className="slide-stacks">
          {formsOf(question).map((form) => (
            <AnswerStack key={form} {...{ question, form, truth }} answers={answersTo(board.answers, question, form)} />
          ))}
        </div>
      )}
    </div>
  );
}
