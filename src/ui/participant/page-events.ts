// The events that leaving a page gives rise to.
import type { EventBody } from "../../study/events.ts";
import { isQuestion } from "../../study/items.ts";
import type { Page } from "../../study/plan.ts";
import type { SessionState } from "../../study/session-state.ts";
import type { Draft } from "./answers/field.ts";
import type { Stopwatch } from "./stopwatch.ts";

export interface Leaving {
  page: Page;
  state: SessionState;
  drafts: Map<string, Draft>;
  stopwatch: Stopwatch;
  /** On the page's own clock. */
  end: number;
  isReshown: boolean;
  /** The time limits that have run out, if that is why the page is left. */
  expired: string[];
}

export function pageEvents({ page, state, drafts, stopwatch, end, isReshown, expired }: Leaving): EventBody[] {
  let positions = state.attempts.size;
  const events = page.items.map((item): EventBody => {
    if (!isQuestion(item)) return { type: "read", item: item.id, ms: stopwatch.elapsed(end) };
    const answer = drafts.get(item.id)?.answer ?? null;
    const earlier = state.attempts.get(item.id)?.[0];
    // On a page of many questions, those already filled in were answered in time.
    const timedOut = expired.length > 0 && (answer === null || page.block.layout !== "block");
    return {
      type: "answer",
      item: item.id,
      position: earlier?.position ?? ++positions,
      answer,
      timedOut: timedOut || undefined,
      timing: stopwatch.timing(item.id, end, isReshown || earlier !== undefined),
    };
  });
  return [...events, ...expired.map((timer): EventBody => ({ type: "expire", timer }))];
}
