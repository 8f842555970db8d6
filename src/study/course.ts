// Where a session stands on its planned pages: which is next, which lies behind, and which clocks run.
import type { Answer } from "./events.ts";
import { isQuestion, passes } from "./items.ts";
import type { Page } from "./plan.ts";
import type { Study } from "./schema.ts";
import type { SessionState } from "./session-state.ts";

export interface TimeLimit {
  timer: string;
  ms: number;
}

export interface Course {
  /** Undefined once nothing is left to show. */
  page?: Page;
  /** The page after it, unless an answer or a time limit changes the way. */
  next?: Page;
  /** The page that Back leads to, where there is a way back. */
  previous?: Page;
  isLast: boolean;
  /** Counted in questions. A block that a later answer may still open counts towards the total. */
  done: number;
  total: number;
}

export function latestAnswer(state: SessionState, item: string): Answer | null {
  return state.attempts.get(item)?.at(-1)?.answer ?? null;
}

export function timeLimitsOf(study: Study, { block, items: [item] }: Page): TimeLimit[] {
  const limits: [string, number | undefined][] = [
    ["study", study.timeLimit],
    [`block:${block.id}`, block.timeLimit],
    [`item:${item.id}`, isQuestion(item) ? item.timeLimit : undefined],
  ];
  return limits.flatMap(([timer, seconds]) => (seconds ? [{ timer, ms: 1000 * seconds }] : []));
}

/** By the wall clock; never, while the limit has not begun. */
export function deadlineOf({ timer, ms }: TimeLimit, state: SessionState): number {
  return (state.timers.get(timer) ?? Infinity) + ms;
}

function isDone(page: Page, state: SessionState): boolean {
  return page.items.every((item) => state.done.has(item.id));
}

/** The pages that have been shown or may yet be. */
function openPages(study: Study, plan: Page[], state: SessionState): Page[] {
  if (state.expired.size === 0 && !study.blocks.some((block) => block.showIf)) return plan;
  const onPath = new Set<string>();
  return plan.filter((page) => {
    const { showIf } = page.block;
    if (showIf && !onPath.has(showIf.item)) return false;
    if (showIf && state.done.has(showIf.item) && !passes(latestAnswer(state, showIf.item), showIf)) return false;
    const isOver = state.expired.size > 0 && timeLimitsOf(study, page).some(({ timer }) => state.expired.has(timer));
    if (isOver && !isDone(page, state)) return false;
    for (const item of page.items) onPath.add(item.id);
    return true;
  });
}

function mayReturnTo(study: Study, page: Page, state: SessionState, now: number): boolean {
  const isOpen = (limit: TimeLimit): boolean =>
    !limit.timer.startsWith("item:") && !state.expired.has(limit.timer) && deadlineOf(limit, state) > now;
  return Boolean(study.allowBack) && timeLimitsOf(study, page).every(isOpen);
}

export function courseOf(study: Study, plan: Page[], state: SessionState, now = Date.now()): Course {
  const pages = openPages(study, plan, state);
  const index = pages.findIndex((page) => !isDone(page, state));
  let [done, total] = [0, 0];
  for (const { items } of pages) {
    for (const item of items) {
      if (!isQuestion(item)) continue;
      total++;
      if (state.done.has(item.id)) done++;
    }
  }
  const previous: Page | undefined = pages[index - 1];
  return {
    page: pages[index],
    next: index < 0 ? undefined : pages[index + 1],
    previous: previous && mayReturnTo(study, previous, state, now) ? previous : undefined,
    isLast: index === pages.length - 1,
    done,
    total,
  };
}
