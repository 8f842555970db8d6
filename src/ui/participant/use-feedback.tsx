// The feedback and the models behind it load only for a study that has a calibration.
import { type ReactNode, useEffect, useState } from "react";
import type { Study } from "../../study/schema.ts";
import type { SessionState } from "../../study/session-state.ts";
import { keepForOffline } from "./offline.ts";
import { useWords } from "./words/use-words.ts";

async function loadFeedback(): Promise<typeof import("./feedback.tsx")> {
  const feedback = await import("./feedback.tsx");
  await feedback.startScorer();
  return feedback;
}

async function feedbackOn(settings: NonNullable<Study["feedback"]>, state: SessionState): Promise<ReactNode> {
  const { Feedback, startScorer } = await loadFeedback();
  const estimates = await (await startScorer()).scorer.ownEstimates(settings.calibration, state);
  return estimates.length > 0 ? <Feedback {...settings} estimates={estimates} /> : null;
}

/** Loads in the background once the questions have begun, and shows once they are finished. */
export function useFeedback(study: Study, state: SessionState, hasBegun: boolean): ReactNode {
  const words = useWords(state.language);
  const [content, setContent] = useState<ReactNode>();
  const settings = state.status === "finished" ? study.feedback : undefined;
  useEffect(() => {
    // A failure here is met again, and shown, at the end.
    if (study.feedback && hasBegun)
      loadFeedback().then(
        () => keepForOffline(study),
        () => {},
      );
  }, [study, hasBegun]);
  useEffect(() => {
    if (settings) feedbackOn(settings, state).then(setContent, () => setContent(null));
  }, [settings, state]);
  if (!settings) return null;
  return content ?? <p className="take-soft">{content === null ? words.feedback.failed : words.loading}</p>;
}
