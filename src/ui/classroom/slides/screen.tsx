// What the hall sees. It fills its place, be that a projector or a corner of the instructor's page.
import type { ReactNode } from "react";
import { questionAt } from "../../../study/lesson/course.ts";
import type { Board } from "../projector/room.ts";
import { MapSlide, OverviewSlide, ScoreSlide } from "./closing-slides.tsx";
import { forTyping, joinLink } from "./entrance.tsx";
import { JoinSlide } from "./join-slide.tsx";
import { QuestionSlide } from "./question-slide.tsx";
import "./screen.css";
import "./drawing.css";

interface Props {
  board: Board;
  isLost?: boolean;
  mapProblem?: string;
  /** Covers the slide with the address, for latecomers. */
  showsAddress?: boolean;
}

function Slide({ board, mapProblem, slide }: Props & { slide: string }): ReactNode {
  const question = questionAt(board.course.lesson, slide);
  if (question) return <QuestionSlide key={slide} {...{ board, question }} />;
  if (slide === "overview") return <OverviewSlide board={board} />;
  if (slide === "score") return <ScoreSlide board={board} />;
  return slide === "map" ? <MapSlide board={board} problem={mapProblem} /> : <JoinSlide board={board} />;
}

export function Screen(props: Props): ReactNode {
  const { board, isLost, showsAddress } = props;
  const { lesson, stage } = board.course;
  const slide = showsAddress ? "join" : stage.slide;
  const link = joinLink(board);
  const number = lesson.questions.findIndex(({ id }) => id === slide) + 1;
  const warning = !board.entrance
    ? "Simulated class"
    : isLost
      ? "No connection. Trying again"
      : stage.isEnded && "Lesson ended";
  return (
    <div className="screen" data-slide={slide}>
      <div className="screen-page">
        <Slide {...props} slide={slide} />
        <div className="screen-foot">
          {warning ? <strong role="status">{warning}</strong> : <b>{link && slide !== "join" && forTyping(link)}</b>}
          {slide !== "join" && (
            <span>
              {board.joined} joined{stage.pace === "own" && " · own pace"}
              {number > 0 && ` · question ${number} of ${lesson.questions.length}`}
            </span>
          )}
        </div>
      </div>
    </div>
  );
}
