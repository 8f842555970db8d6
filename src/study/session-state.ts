// What a session's events add up to. They may come in any order, and from several tabs.
import type { EventOf, SessionEvent } from "./events.ts";

export interface SessionState {
  start: EventOf<"start">;
  status: "running" | "finished" | "declined";
  language: string;
  consented: boolean;
  /** Every attempt at each question, oldest first. */
  attempts: Map<string, EventOf<"answer">[]>;
  /** The items that the participant has left behind. */
  done: Set<string>;
  /** When each time limit began, by the wall clock, and which have run out. */
  timers: Map<string, number>;
  expired: Set<string>;
  lastAt: number;
}

export function inOrder(events: readonly SessionEvent[]): SessionEvent[] {
  return [...events].sort((a, b) => a.step - b.step || a.at - b.at || (a.writer < b.writer ? -1 : 1));
}

function applyEvent(state: SessionState, event: SessionEvent): void {
  state.lastAt = Math.max(state.lastAt, event.at);
  switch (event.type) {
    case "language":
      state.language = event.language;
      break;
    case "consent":
      state.consented = event.agreed;
      state.status = event.agreed ? "running" : "declined";
      break;
    case "answer": {
      const attempts = state.attempts.get(event.item) ?? [];
      attempts.push(event);
      state.attempts.set(event.item, attempts);
      state.done.add(event.item);
      break;
    }
    case "read":
      state.done.add(event.item);
      break;
    case "back":
      for (const item of event.items) state.done.delete(item);
      break;
    case "timer":
      if (!state.timers.has(event.timer)) state.timers.set(event.timer, event.at);
      break;
    case "expire":
      state.expired.add(event.timer);
      break;
    case "finish":
      if (state.status === "running") state.status = "finished";
  }
}

/** Undefined until the start event has arrived. */
export function sessionState(events: readonly SessionEvent[]): SessionState | undefined {
  const ordered = inOrder(events);
  const start = ordered.find((event) => event.type === "start");
  if (!start) return undefined;
  const state: SessionState = {
    start,
    status: "running",
    language: start.language,
    consented: false,
    attempts: new Map(),
    done: new Set(),
    timers: new Map(),
    expired: new Set(),
    lastAt: start.at,
  };
  for (const event of ordered) applyEvent(state, event);
  return state;
}
