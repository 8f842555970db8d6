// Every answer to one item, one to a row, under the curve that they add up to.
import type { ReactNode } from "react";
import { countCatches, coverage, peakOf, pointCounts, typicalAnswer } from "../../../analysis/classroom/profile.ts";
import { percent } from "../../../charts/format.ts";
import { catches, type Form } from "../../../study/lesson/questions.ts";
import type { LessonQuestion } from "../../../study/lesson/schema.ts";
import { counted } from "../../../study/words.ts";
import { inWords } from "../wording.ts";
import { Axis, across, Curve, Drawing, Gridlines, placedAt } from "./drawing.tsx";

/** The first answers fill rows from the bottom; from here on the rows grow thinner. */
const FEWEST_ROWS = 10;
const MOST_WITH_ENDS = 30;

interface Props {
  question: LessonQuestion;
  form: Form;
  answers: number[][];
  /** Once it is shown. */
  truth?: number;
}

function mark(values: number[], middle: number, height: number, hasEnds: boolean): string {
  const [from, to] = values;
  if (to === undefined) return `M${from} ${middle.toFixed(2)}h0.001`;
  const box = (left: number, right: number, share: number): string =>
    `M${left} ${(middle - (height * share) / 2).toFixed(3)}H${right}v${(height * share).toFixed(3)}H${left}z`;
  // A range of no width still shows.
  const bar = box(from - 0.15, to + 0.15, hasEnds ? 0.36 : height > 1 ? 0.72 : 1);
  return hasEnds ? bar + box(from - 0.22, from + 0.22, 0.8) + box(to - 0.22, to + 0.22, 0.8) : bar;
}

function Rows({ question, form, answers, truth }: Props): ReactNode {
  const centre = (values: number[]): number => values[0] + values[values.length - 1];
  const sorted = [...answers].sort((a, b) => centre(a) - centre(b) || a[0] - b[0]);
  const height = 96 / Math.max(FEWEST_ROWS, answers.length);
  const paths = { plain: "", missed: "" };
  for (const [row, values] of sorted.entries()) {
    const isMissed = form === "range" && truth !== undefined && !catches(values, truth);
    const places = values.map((value) => across(value, question));
    paths[isMissed ? "missed" : "plain"] += mark(
      places,
      98 - (row + 0.5) * height,
      height,
      answers.length <= MOST_WITH_ENDS,
    );
  }
  const dotSize = Math.min(0.7, Math.max(0.25, 3.5 / Math.sqrt(answers.length)));
  return (
    <Drawing className="stack-rows">
      <Gridlines question={question} />
      <path data-form={form} d={paths.plain} strokeWidth={`${dotSize}em`} />
      <path data-form={form} data-missed d={paths.missed} />
    </Drawing>
  );
}

function Finding({ question, form, answers, truth }: Props): ReactNode {
  const count = answers.length;
  if (count === 0) return `No ${form}s yet`;
  if (form === "point") {
    return (
      <>
        Median of {counted(count, "point")}: <b>{inWords(typicalAnswer(answers, question), question)}</b>
      </>
    );
  }
  const peak = peakOf(coverage(answers, question));
  const share = (truth === undefined ? peak.count : countCatches(answers, truth)) / count;
  return (
    <>
      <b>{percent(share)}</b> of {counted(count, "range")}{" "}
      {truth === undefined ? `include ${inWords([peak.value], question)}` : "caught it"}
    </>
  );
}

export function AnswerStack(props: Props): ReactNode {
  const { question, form, answers, truth } = props;
  const profile = (form === "range" ? coverage : pointCounts)(answers, question);
  const top = Math.max(...profile.counts);
  const isPeakLeft = across(peakOf(profile).value, question) < 50;
  return (
    <figure className="stack">
      <figcaption>
        <Finding {...props} />
      </figcaption>
      <div className="stack-plot">
        <div
          className="stack-curve"
          data-top={top > 0 ? `peak: ${top}` : undefined}
          data-side={isPeakLeft ? "right" : "left"}
        >
          <Drawing className="">
            <Gridlines question={question} />
            <Curve {...{ profile, question, top }} />
          </Drawing>
        </div>
        <div>
          <Rows {...props} />
        </div>
        {truth !== undefined && (
          <span className="stack-truth" style={placedAt(across(truth, question))}>
            <b>
              <span className="visually-hidden">True value: </span>
              {inWords([truth], question)}
            </b>
          </span>
        )}
      </div>
      <Axis question={question} />
    </figure>
  );
}
