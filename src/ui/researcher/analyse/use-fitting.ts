// Fitting that the user starts and can cancel. It stops when its page is left.
import { useEffect, useRef, useState } from "react";
import { useAction } from "../../controls/index.ts";

export interface Fitting<Progress> {
  start: () => void;
  cancel: () => void;
  isRunning: boolean;
  /** The last that was reported of the current run. */
  progress?: Progress;
  error: unknown;
}

export function useFitting<Progress>(
  work: (onProgress: (progress: Progress) => void, signal: AbortSignal) => Promise<unknown>,
): Fitting<Progress> {
  const running = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<Progress>();
  const { run, isPending, error } = useAction(async () => {
    running.current = new AbortController();
    const { signal } = running.current;
    setProgress(undefined);
    await work(setProgress, signal).catch((thrown) => {
      if (!signal.aborted) throw thrown;
    });
  });
  useEffect(() => () => running.current?.abort(), []);
  return { start: () => run(), cancel: () => running.current?.abort(), isRunning: isPending, progress, error };
}
