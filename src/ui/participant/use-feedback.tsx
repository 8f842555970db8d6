// The feedback and the models behind it load only for a study that has a calibration.
import { type ReactNode, useEffect, useState } from "react";
import type { Study } from "../../study/schema.ts";
import type { SessionState } from "../../study/session-state.ts";
import { useWords } from "./words/index.ts";

type FeedbackModule = typeof import("./feedback.tsx");

export function loadFeedback(): Promise<FeedbackModule> {
  return import("./feedback.tsx");
}

export function useFeedback(study: Study, state: SessionState): ReactNode {
  const words = useWords(state.language);
  const [loaded, setLoaded] = useState<FeedbackModule | "failed">();
  const feedback = state.status === "finished" ? study.feedback : undefined;
  useEffect(() => {
    if (feedback) loadFeedback().then(setLoaded, () => setLoaded("failed"));
  }, [feedback]);
  if (!feedback || !loaded) return null;
  return loaded === "failed" ? <p>{words.feedback.failed}</p> : <loaded.Feedback {...feedback} state={state} />;
}
