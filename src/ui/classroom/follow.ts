// Follows a lesson on the server by long polling, through sleep and lost connections.
import { backOff, type Refused, refusalOf, retryAll } from "../../store/api.ts";

/** Longer than the server holds a request. */
const PATIENCE_MS = 32_000;
/** A hall returns within two seconds of the network. */
const MOST_FAILURES = 3;

export const lessonPath = (code: string): string => `lessons/${encodeURIComponent(code)}`;

export const isPassing = (error: unknown): boolean => ["unavailable", "rate"].includes(refusalOf(error));

export const pauseAfter = (failures: number): Promise<void> => backOff(Math.min(failures, MOST_FAILURES));

interface Follower {
  /** After a break the server's data may be others, so `isAfresh` asks for everything. */
  poll(isAfresh: boolean, signal: AbortSignal): Promise<void>;
  onLost(): void;
  /** The server has refused for good, and following ends. */
  onRefused(refused: Refused): void;
}

export async function follow({ poll, onLost, onRefused }: Follower, stop: AbortSignal): Promise<void> {
  let request = new AbortController();
  // A phone that wakes may be waiting on a connection that died while it slept.
  function onWake(): void {
    if (document.hidden) return;
    request.abort("woken");
    retryAll();
  }
  document.addEventListener("visibilitychange", onWake, { signal: stop });
  addEventListener("online", onWake, { signal: stop });
  stop.addEventListener("abort", () => request.abort());

  let isAfresh = true;
  let failures = 0;
  while (!stop.aborted) {
    request = new AbortController();
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    try {
      await poll(isAfresh, request.signal);
      [isAfresh, failures] = [false, 0];
    } catch (error) {
      isAfresh = true;
      if (stop.aborted || request.signal.reason === "woken") continue;
      if (!isPassing(error)) return onRefused(error as Refused);
      if (failures > 0) onLost();
      await pauseAfter(failures++);
    } finally {
      clearTimeout(timer);
    }
  }
}
