// One page of the questionnaire, from its first paint until its answers are committed.
import { type FormEvent, type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { type Course, deadlineOf, timeLimitsOf } from "../../study/course.ts";
import type { EventBody } from "../../study/events.ts";
import { isQuestion } from "../../study/items.ts";
import type { Page } from "../../study/plan.ts";
import type { Study } from "../../study/schema.ts";
import type { SessionState } from "../../study/session-state.ts";
import { useTicks } from "./countdown.tsx";
import { Button } from "./frame.tsx";
import { Markdown } from "./markdown.tsx";
import { pageEvents } from "./page-events.ts";
import { Practice } from "./practice.tsx";
import { isReady, Question } from "./question.tsx";
import { useReading } from "./reading.ts";
import { useDrafts } from "./use-drafts.ts";
import { useShown } from "./use-shown.ts";

interface Props {
  study: Study;
  state: SessionState;
  course: Course;
  page: Page;
  /** False while the page waits off screen for its turn. */
  isCurrent: boolean;
  isReshown: boolean;
  /** Resolves to whether the events were kept. */
  record(bodies: EventBody[]): Promise<boolean>;
}

/** The second half of a double click would otherwise leave the new page unseen. */
const DOUBLE_CLICK_MS = 400;

export function PageForm({ study, state, course, page, isCurrent, isReshown, record }: Props): ReactNode {
  const { say, words } = useReading();
  const form = useRef<HTMLFormElement>(null);
  const isLeaving = useRef(false);
  const { stopwatch, isShown } = useShown(form, isCurrent);
  const [drafts, onDraft] = useDrafts(page, state, isCurrent);
  const [isChecked, setIsChecked] = useState(false);
  const { block, items } = page;
  const questions = items.filter(isQuestion);
  const blocking = questions.find((item) => !isReady(item, drafts.get(item.id)));
  const limits = timeLimitsOf(study, page);

  async function leaveWith(events: EventBody[]): Promise<void> {
    if (isLeaving.current) return;
    isLeaving.current = true;
    isLeaving.current = await record(events);
  }

  function leave(end: number): void {
    const expired = limits.filter((limit) => deadlineOf(limit, state) <= Date.now()).map((limit) => limit.timer);
    void leaveWith(pageEvents({ page, state, drafts, stopwatch, end, isReshown, expired }));
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (items[0].kind === "practice") return;
    setIsChecked(blocking !== undefined);
    if (blocking) pointTo(blocking.id);
    else leave(event.timeStamp);
  }

  function pointTo(item: string): void {
    const section = form.current?.querySelector(`[data-item="${CSS.escape(item)}"]`);
    section?.querySelector<HTMLElement>("input, textarea")?.focus({ preventScroll: true });
    section?.scrollIntoView({ block: "nearest" });
  }

  // Timers call whatever this render would do, without being set again by each render.
  const deadline = Math.min(...limits.map((limit) => deadlineOf(limit, state)));
  const latest = useRef({ onTick(): void {}, onShown(): void {} });
  latest.current = {
    onTick: () => void (Date.now() >= deadline && leave(performance.now())),
    onShown(): void {
      const unstarted = limits.filter(({ timer }) => questions.length > 0 && !state.timers.has(timer));
      if (unstarted.length > 0) void record(unstarted.map(({ timer }) => ({ type: "timer", timer })));
    },
  };
  useEffect(() => void (isShown && latest.current.onShown()), [isShown]);
  useTicks(
    isShown ? deadline : Infinity,
    useCallback(() => latest.current.onTick(), []),
  );

  const { previous } = course;
  const Prompt = block.layout === "block" ? "h1" : "p";
  return (
    <form ref={form} className="take-page" data-layout={block.layout} data-shown={isShown} noValidate onSubmit={submit}>
      {questions.length > 0 && block.prompt && (
        <Prompt className="take-prompt" dir="auto" tabIndex={-1}>
          {say(block.prompt)}
        </Prompt>
      )}
      {items.map((item) => {
        if (item.kind === "practice") return <Practice key={item.id} onDone={() => leave(performance.now())} />;
        if (item.kind === "instructions") return <Markdown key={item.id} text={item.text} />;
        const { seed } = state.start;
        return (
          <Question
            key={item.id}
            {...{ item, block, seed, onDraft, isChecked, stopwatch }}
            draft={drafts.get(item.id)}
          />
        );
      })}
      {items[0].kind !== "practice" && (
        <div className="take-actions" data-waiting={blocking && ""}>
          <button
            type="submit"
            className="take-primary"
            onClick={(event) => event.detail > 1 && stopwatch.elapsed() < DOUBLE_CLICK_MS && event.preventDefault()}
          >
            {course.isLast ? words.finish : words.next}
          </button>
          {previous && (
            <Button
              look="link"
              onClick={() => leaveWith([{ type: "back", items: previous.items.map(({ id }) => id) }])}
            >
              {words.back}
            </Button>
          )}
        </div>
      )}
    </form>
  );
}
