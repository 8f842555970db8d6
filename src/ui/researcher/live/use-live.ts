// The live page's connection to the study's worker.
import { useEffect, useRef, useState } from "react";
import type { ModelChoice } from "../../../analysis/describe/model-choices.ts";
import { jobsOf } from "../responses/jobs.ts";
import { applyUpdate, type LiveState, type LiveUpdate } from "./live-state.ts";

export const liveJobs = jobsOf<typeof import("./live-jobs.ts")>("live");

export function useLiveEstimates(studyId: string, choice?: ModelChoice): LiveState {
  const [state, setState] = useState<LiveState>({});
  useEffect(() => {
    const following = new AbortController();
    const apply = (update: LiveUpdate): void => {
      if (!following.signal.aborted) setState((earlier) => applyUpdate(earlier, update));
    };
    setState(({ choices }) => ({ choices }));
    liveJobs
      .followEstimates(studyId, choice, apply, following.signal)
      .catch((error: Error) => apply({ type: "failed", message: error.message }));
    return () => following.abort();
  }, [studyId, choice]);
  return state;
}

/** Follows `value` a frame or two behind, and at most once in `ms`, for what is costly to show. */
export function useThrottled<Value>(value: Value, ms: number): Value {
  const [shown, setShown] = useState(value);
  const shownAt = useRef(0);
  useEffect(() => {
    const show = (): void => {
      shownAt.current = performance.now();
      setShown(value);
    };
    const timer = setTimeout(show, Math.max(30, shownAt.current + ms - performance.now()));
    return () => clearTimeout(timer);
  }, [value, ms]);
  return shown;
}
