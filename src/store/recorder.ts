// Writes one tab's events to a session: first to this device, then on to the server.
import { createStore, type StoreApi } from "zustand/vanilla";
import type { SessionLog, SessionName } from "../study/collection.ts";
import type { EventBody, SessionEvent } from "../study/events.ts";
import { type SessionState, sessionState } from "../study/session-state.ts";
import { db } from "./database.ts";
import { appendEvents } from "./events.ts";
import type { OpenedStudy } from "./open-study.ts";
import { randomId } from "./random-id.ts";
import { keepInHistory } from "./sessions.ts";
import { type Uploader, uploaderFor } from "./upload.ts";

/** A preview's answers go nowhere. */
export type Destination = OpenedStudy["destination"] | "nowhere";

export interface Recording {
  events: SessionEvent[];
  /** Undefined until the start event is recorded. */
  state?: SessionState;
  /** False while some events exist only in this page and on their way to the server. */
  isOnDevice: boolean;
  isDeleted: boolean;
}

export class Recorder {
  readonly name: SessionName;
  readonly store: StoreApi<Recording>;
  readonly uploader?: Uploader;
  private writer = randomId();
  private unstored: SessionEvent[];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    { events, ...name }: SessionLog<SessionEvent>,
    readonly destination: Destination,
    isOnDevice = true,
  ) {
    this.name = name;
    this.store = createStore<Recording>(() => ({ events, state: sessionState(events), isOnDevice, isDeleted: false }));
    this.unstored = isOnDevice ? [] : events;
    this.uploader = destination === "server" ? uploaderFor(name) : undefined;
    this.uploader?.push(events);
  }

  /**
   * Resolves once the events are committed, and rejects if they can be kept nowhere. Where `isComplete` says that
   * they leave nothing to do, the session is finished in the same commit.
   */
  record(bodies: EventBody[], isComplete?: (state: SessionState) => boolean): Promise<void> {
    const at = Date.now();
    const result = this.queue.then(() => this.commit(bodies, at, isComplete));
    this.queue = result.catch(() => {});
    return result;
  }

  private async commit(bodies: EventBody[], at: number, isComplete?: (state: SessionState) => boolean): Promise<void> {
    const { events: earlier } = this.store.getState();
    const seq = earlier.filter((event) => event.writer === this.writer).length;
    const step = earlier.reduce((next, event) => Math.max(next, event.step + 1), 0);
    const stamp = (body: EventBody, index: number): SessionEvent => {
      const key = { session: this.name.id, writer: this.writer, seq: seq + index, step: step + index, at };
      return { ...key, ...body };
    };
    const fresh = bodies.map(stamp);
    const state = sessionState([...earlier, ...fresh]);
    const finishes = state?.status === "running" && isComplete?.(state);
    if (finishes) fresh.push(stamp({ type: "finish" }, fresh.length));
    const events = [...earlier, ...fresh];
    if (!(await this.keep(fresh, events))) return this.store.setState({ isDeleted: true });
    // The uploader comes first, so that no page sees a finished session beside an outdated "saved".
    this.uploader?.push(fresh);
    this.store.setState({
      events,
      state: finishes ? sessionState(events) : state,
      isOnDevice: this.unstored.length === 0,
    });
  }

  /** Resolves to false if the session has been deleted. */
  private async keep(fresh: SessionEvent[], all: SessionEvent[]): Promise<boolean> {
    if (this.destination === "nowhere") return true;
    const waiting = [...this.unstored, ...fresh];
    try {
      const isAlive = await appendEvents(this.name, waiting).catch(() => {
        // Phones close the database of a page in the background, not always with notice.
        db.close({ disableAutoOpen: false });
        return appendEvents(this.name, waiting);
      });
      this.unstored = [];
      return isAlive;
    } catch (error) {
      if (!this.uploader) {
        // The write may have gone through after all, so its keys must never be used again.
        this.writer = randomId();
        throw error;
      }
      this.unstored = waiting;
      await keepInHistory({ ...this.name, events: all });
      return true;
    }
  }
}
