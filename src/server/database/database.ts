// The server's database: writes that commit in the order of their positions, and word of them in every process.
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { RefusalError } from "../refusal.ts";
import type { Driver } from "./driver.ts";
import type { Queries } from "./tables.ts";

/** The topic of every write that takes a position. */
export const CHANGES = "changes";

export interface Write {
  tx: Queries;
  epoch: string;
  /** The next position in the researchers' feed of changes. */
  next(): number;
  /** Wakes those who watch a topic, in any process, once this write has committed. */
  announce(topic: string): void;
}

export class Database {
  private readonly topics = new EventEmitter().setMaxListeners(0);
  readonly read: Queries;
  /** When a write last failed, as on a full disk, unless one has succeeded since. */
  failedAt = 0;

  constructor(readonly driver: Driver) {
    this.read = driver.db;
  }

  /**
   * Runs `work` in a durable transaction. Writes take turns at the clock's row and hold it until they commit, so
   * positions become visible in order and a reader's cursor can skip none. Checks of caps and panel ids cannot
   * race either. Within `work`, query through `tx` only.
   */
  async write<Result>(work: (write: Write) => Promise<Result>): Promise<Result> {
    const topics = new Set<string>();
    const result = await this.driver
      .transaction(async (tx) => {
        const clock = await tx.updateTable("clock").set({ id: 1 }).returningAll().executeTakeFirstOrThrow();
        let { position } = clock;
        const next = (): number => ++position;
        const outcome = await work({ tx, epoch: clock.epoch, next, announce: (topic) => topics.add(topic) });
        if (position > clock.position) {
          await tx.updateTable("clock").set({ position }).execute();
          topics.add(CHANGES);
        }
        for (const topic of topics) await this.driver.announce(tx, topic);
        return outcome;
      })
      .catch((error) => {
        if (!(error instanceof RefusalError)) this.failedAt = Date.now();
        throw error;
      });
    if (topics.size > 0) this.failedAt = 0;
    for (const topic of topics) this.topics.emit(`on ${topic}`);
    return result;
  }

  /**
   * For long polling: returns what `look` finds, waiting for announcements of the topic while it finds nothing.
   * Gives up when `signal` aborts.
   */
  async watch<Found>(
    topic: string,
    signal: AbortSignal,
    look: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    let wake = (): void => {};
    const onWord = (): void => wake();
    this.topics.on(`on ${topic}`, onWord);
    signal.addEventListener("abort", onWord);
    try {
      for (;;) {
        // Made before looking, so that a write in between is not missed.
        const woken = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const found = await look();
        if (found !== undefined || signal.aborted) return found;
        await woken;
      }
    } finally {
      this.topics.off(`on ${topic}`, onWord);
      signal.removeEventListener("abort", onWord);
    }
  }

  /**
   * Joins the servers on this database. Each start and each reconnection begins an epoch, since the data may have
   * been replaced by an older copy meanwhile. A cursor from a future that the copy never had is then recognised.
   */
  async serve(): Promise<void> {
    const onReconnect = (): void => {
      for (const name of this.topics.eventNames()) this.topics.emit(name);
      this.beginEpoch().catch((error) => console.error(`Database: ${error.message}`));
    };
    const onTopic = (topic: string): boolean => this.topics.emit(`on ${topic}`);
    await this.driver.listen({ onTopic, onReconnect });
    await this.beginEpoch();
  }

  private beginEpoch(): Promise<void> {
    return this.write(async ({ tx, epoch, next }) => {
      const ended = { id: epoch, ended_at: next() - 1 };
      if (epoch !== "") await tx.insertInto("epochs").values(ended).execute();
      await tx.updateTable("clock").set({ epoch: randomUUID() }).execute();
    });
  }
}
