import { useState } from "react";

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => Promise<void>;
  isPending: boolean;
  /** What the latest run threw; for `<ErrorNotice>`. */
  error: unknown;
}

/** Tracks work that the user starts, so that no failure goes unseen. */
export function useAction<Args extends unknown[]>(work: (...args: Args) => unknown): Action<Args> {
  const [isPending, setPending] = useState(false);
  const [error, setError] = useState<unknown>();
  async function run(...args: Args): Promise<void> {
    setPending(true);
    setError(undefined);
    try {
      await work(...args);
    } catch (thrown) {
      setError(thrown);
    } finally {
      setPending(false);
    }
  }
  return { run, isPending, error };
}
