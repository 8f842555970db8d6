// One question: its text and image, its field, and why it stops the participant if it does.
import { memo, type ReactNode, useId, useState } from "react";
import type { InputType } from "../../study/events.ts";
import type { Block, Question as QuestionItem } from "../../study/schema.ts";
import { AnswerField } from "./answers/answer-field.tsx";
import type { Draft } from "./answers/field.ts";
import { Button } from "./frame.tsx";
import { Picture } from "./picture.tsx";
import { useReading } from "./reading.ts";
import type { Stopwatch } from "./stopwatch.ts";

interface Props {
  item: QuestionItem;
  block: Block;
  seed: number;
  draft?: Draft;
  onDraft(item: string, draft: Draft): void;
  /** The participant has tried to go on. */
  isChecked: boolean;
  stopwatch?: Stopwatch;
}

const POINTERS = new Set(["mouse", "touch", "pen"]);

export function isReady(item: QuestionItem, draft?: Draft): boolean {
  return !draft?.problem && ((draft?.answer ?? null) !== null || item.required === false);
}

export const Question = memo(function Question(props: Props): ReactNode {
  const { item, block, seed, draft, onDraft, isChecked, stopwatch } = props;
  const { say, words } = useReading();
  const id = useId();
  const [clearings, setClearings] = useState(0);
  const answer = draft?.answer ?? null;
  const isFaulty = isChecked && !isReady(item, draft);
  const Title = block.layout === "block" ? "h2" : "h1";

  function clear(): void {
    onDraft(item.id, { answer: null });
    setClearings(clearings + 1);
  }

  return (
    <section className="take-question" data-item={item.id} data-kind={item.kind} data-picture={item.image && ""}>
      <Title id={id} dir="auto" tabIndex={-1}>
        {say(item.text)}
      </Title>
      <Picture id={item.image} />
      <div
        className="take-field"
        onPointerDownCapture={({ pointerType, timeStamp }) =>
          stopwatch?.touch(item.id, POINTERS.has(pointerType) ? (pointerType as InputType) : "mouse", timeStamp)
        }
        onPointerCancel={() => stopwatch?.cancelTouch(item.id)}
        onKeyDownCapture={({ key, timeStamp }) => {
          const onlyMovesOn = key === "Tab" || key === "Shift" || (key === "Enter" && answer !== null);
          if (!onlyMovesOn) stopwatch?.touch(item.id, "keyboard", timeStamp);
        }}
      >
        <AnswerField
          key={clearings}
          {...{ item, block, seed, answer, isFaulty }}
          labelId={id}
          noteId={`${id}-note`}
          onChange={(next, activity) => {
            stopwatch?.change(item.id, activity);
            onDraft(item.id, next);
          }}
        />
      </div>
      <div className="take-note">
        <span id={`${id}-note`} className="take-fault" role="alert">
          {isFaulty && (draft?.problem ?? words.needsAnswer)}
        </span>
        {item.required === false && answer === null && <span>{words.optional}</span>}
        {item.required === false && answer !== null && (
          <Button look="link" onClick={clear}>
            {words.clear}
          </Button>
        )}
      </div>
    </section>
  );
});
