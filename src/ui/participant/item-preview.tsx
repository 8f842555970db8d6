// One item as a participant meets it, for the editor. It records nothing.
import { type ReactNode, useState } from "react";
import { isQuestion, languagesOf } from "../../study/items.ts";
import type { Block, Item, Study } from "../../study/schema.ts";
import type { Draft } from "./answers/field.ts";
import { isRightToLeft } from "./language.ts";
import { Markdown } from "./markdown.tsx";
import { Practice } from "./practice.tsx";
import { Question } from "./question.tsx";
import { ReadingContext, useReading, useReadingOf } from "./reading.ts";

interface Props {
  study: Study;
  /** It must be free of faults, as `studyProblems` finds them. */
  item: Item;
  block: Block;
  language?: string;
}

function TrialItem({ item, block }: Pick<Props, "item" | "block">): ReactNode {
  const { say } = useReading();
  const [draft, setDraft] = useState<Draft>();
  const [round, setRound] = useState(0);
  if (item.kind === "practice") return <Practice key={round} onDone={() => setRound(round + 1)} />;
  if (!isQuestion(item)) return <Markdown text={item.text} />;
  return (
    <>
      {block.prompt && <p className="take-prompt">{say(block.prompt)}</p>}
      <Question
        {...{ item, block, draft }}
        seed={1}
        isChecked={Boolean(draft?.problem)}
        onDraft={(_, next) => setDraft(next)}
      />
    </>
  );
}

export function ItemPreview({ study, item, block, language = languagesOf(study)[0] }: Props): ReactNode {
  const reading = useReadingOf(study, language);
  return (
    <ReadingContext value={reading}>
      <div className="take take-page" lang={language} dir={isRightToLeft(language) ? "rtl" : "ltr"}>
        <TrialItem key={JSON.stringify([item, block.slider])} item={item} block={block} />
      </div>
    </ReadingContext>
  );
}
