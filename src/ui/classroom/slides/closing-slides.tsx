// What a lesson adds up to: all questions on one scale, the share of true values caught, and the class map.
import { sum } from "d3-array";
import type { CSSProperties, ReactNode } from "react";
import { answersTo } from "../../../analysis/classroom/class-table.ts";
import { countCatches, coverage, typicalAnswer } from "../../../analysis/classroom/profile.ts";
import { percent } from "../../../charts/format.ts";
import { rangeQuestions } from "../../../study/lesson/questions.ts";
import { DotMap } from "../dot-map.tsx";
import type { Board } from "../projector/room.ts";
import { FEWEST_ON_MAP, mappableCount } from "../projector/use-class-map.ts";
import { inWords } from "../wording.ts";
import { Axis, Curve, Drawing, Gridlines, placedAt } from "./drawing.tsx";
import "./rows.css";

/** As many as can be read from the back of a hall. A longer lesson shows its latest. */
const MOST_ROWS = 10;

function Nothing({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="slide">
      <h1>{title}</h1>
      <p className="slide-aside slide-nothing">{children}</p>
    </div>
  );
}

const rowCount = (rows: unknown[]): CSSProperties => ({ "--rows": rows.length }) as CSSProperties;

export function OverviewSlide({ board: { course, answers } }: { board: Board }): ReactNode {
  const rows = rangeQuestions(course.lesson)
    .map((question) => ({ question, ranges: answersTo(answers, question, "range") }))
    .filter(({ ranges }) => ranges.length > 0)
    .slice(-MOST_ROWS)
    .map((row) => ({ ...row, typical: typicalAnswer(row.ranges, row.question) }))
    .sort((a, b) => sum(a.typical) - sum(b.typical));
  if (rows.length === 0) return <Nothing title="Side by side">No ranges have come in yet.</Nothing>;
  return (
    <div className="slide">
      <h1>How many ranges include each value</h1>
      <div className="slide-rows" style={rowCount(rows)}>
        {rows.map(({ question, ranges, typical }) => (
          <div key={question.id}>
            <bdi>{question.label ?? question.text}</bdi>
            <div className="slide-ridge">
              <Drawing className="">
                <Gridlines question={question} />
                <Curve question={question} profile={coverage(ranges, question)} top={1.05 * ranges.length} />
              </Drawing>
            </div>
            <b>{inWords(typical, {})}</b>
          </div>
        ))}
        <div className="slide-rows-foot">
          <span />
          <Axis question={rows[0].question} />
          <span>median range</span>
        </div>
      </div>
    </div>
  );
}

/** Only questions whose true value has been shown count, so that this slide gives none away. */
export function ScoreSlide({ board: { course, answers } }: { board: Board }): ReactNode {
  const { confidence } = course.lesson;
  const all = rangeQuestions(course.lesson).flatMap((question) => {
    const ranges = answersTo(answers, question, "range");
    if (question.truth === undefined || !course.closed.includes(question.id) || ranges.length === 0) return [];
    return [{ question, count: ranges.length, caught: countCatches(ranges, question.truth) }];
  });
  if (all.length === 0) {
    return (
      <Nothing title="How many ranges caught the truth?">A question counts once you have shown its true value.</Nothing>
    );
  }
  const rows = all.slice(-MOST_ROWS);
  const share = sum(all, (row) => row.caught) / sum(all, (row) => row.count);
  return (
    <div className="slide">
      <h1>
        {confidence !== undefined && `You were ${percent(confidence)} sure. `}
        <em>{percent(share)}</em> of your ranges caught the truth.
      </h1>
      <div className="slide-rows" style={rowCount(rows)}>
        {rows.map(({ question, count, caught }) => (
          <div key={question.id}>
            <bdi>{question.label ?? question.text}</bdi>
            <div className="slide-score">
              <div className="slide-meter" style={placedAt((100 * caught) / count)} />
              {confidence !== undefined && <span className="slide-aim-line" style={placedAt(100 * confidence)} />}
            </div>
            <b>{percent(caught / count)}</b>
          </div>
        ))}
        {confidence !== undefined && (
          <div className="slide-rows-foot">
            <span />
            <p className="slide-aim" style={placedAt(100 * confidence)}>
              Aim: {percent(confidence)}
            </p>
          </div>
        )}
      </div>
    </div>
  );
}

export function MapSlide({ board, problem }: { board: Board; problem?: string }): ReactNode {
  const { map, course } = board;
  if (!map) {
    const waiting = problem ? `${problem} Trying again.` : "Fitting the model to your ranges…";
    const isTooFew = mappableCount(board) < FEWEST_ON_MAP;
    return (
      <Nothing title="The class">{isTooFew ? `The map needs ranges from ${FEWEST_ON_MAP} students.` : waiting}</Nothing>
    );
  }
  return (
    <div className="slide-map">
      <div>
        <h1>One dot each</h1>
        <p className="slide-aside">
          <b>Across:</b> where your ranges lie.
        </p>
        <p className="slide-aside">
          <b>Up:</b> how wide they are.
        </p>
        {board.entrance && <p className="slide-aside">Your phone shows which dot is yours.</p>}
      </div>
      <DotMap lesson={course.lesson} dots={map.dots.map(([, dot]) => dot)} />
    </div>
  );
}
