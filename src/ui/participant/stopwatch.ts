// Times one page, from its first paint. Times of events are their own time stamps, not those of our handlers.
import type { InputType, Timing } from "../../study/events.ts";
import type { SliderActivity } from "../slider/slider.tsx";

interface Activity extends Partial<SliderActivity> {
  firstTouch?: number;
  lastMove?: number;
  input?: InputType;
}

/** Calls back once the next frame is painted; in a hidden tab, not before it shows. Returns a way to cancel. */
export function afterPaint(callback: () => void): () => void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  const frame = requestAnimationFrame(() => port2.postMessage(null));
  return () => {
    cancelAnimationFrame(frame);
    port1.onmessage = null;
  };
}

export class Stopwatch {
  private shown?: number;
  private shownAt = 0;
  private hiddenMs = 0;
  private hiddenSince?: number;
  private readonly activities = new Map<string, Activity>();
  private beforePress: Activity = {};

  start(): void {
    this.shown ??= performance.now();
    this.shownAt ||= Date.now();
  }

  elapsed(time = performance.now()): number {
    return Math.max(0, Math.round((time - (this.shown ?? time)) * 10) / 10);
  }

  /** By the wall clock, which also runs while a device sleeps. */
  readonly onVisibilityChange = (): void => {
    this.hiddenMs = this.hiddenSoFar();
    this.hiddenSince = document.hidden && this.shown !== undefined ? Date.now() : undefined;
  };

  private hiddenSoFar(): number {
    return this.hiddenMs + (this.hiddenSince === undefined ? 0 : Math.max(1, Date.now() - this.hiddenSince));
  }

  touch(item: string, input: InputType, time: number): void {
    this.beforePress = this.activities.get(item) ?? {};
    this.activities.set(item, { firstTouch: time, ...this.beforePress, input });
  }

  /** The press turned out to be the start of scrolling. */
  cancelTouch(item: string): void {
    this.activities.set(item, this.beforePress);
  }

  change(item: string, slider?: SliderActivity): void {
    const now = performance.now();
    this.activities.set(item, { firstTouch: now, ...this.activities.get(item), ...slider, lastMove: now });
  }

  timing(item: string, end: number, isReshown: boolean): Timing {
    const { firstTouch, lastMove, ...activity } = this.activities.get(item) ?? {};
    const since = (time?: number): number | undefined =>
      time === undefined ? time : this.elapsed(Math.min(time, end));
    return {
      shownAt: this.shownAt || Date.now(),
      submitMs: this.elapsed(end),
      hiddenMs: this.hiddenSoFar(),
      firstTouchMs: since(firstTouch),
      lastMoveMs: since(lastMove),
      ...activity,
      reshown: isReshown || undefined,
    };
  }
}
