// Keeps this browser and the server alike, for as long as the researcher is signed in.
import { liveQuery } from "dexie";
import type { Cursor, FeedPage } from "../../study/feed.ts";
import { api, backOff, refusalOf } from "../api.ts";
import { db, readSetting } from "../database.ts";
import { changedDocuments, pushDocuments } from "./documents.ts";
import { pushVersions, unsentVersions } from "./published.ts";
import { storePage } from "./pull.ts";
import { pushDeletions, pushSessions, unsentSessions } from "./push.ts";
import { CURSOR, Reporter } from "./status.ts";

/** Lets a busy study's answers, and a researcher's keystrokes, gather into fewer requests. */
const PAUSE_MS = { pull: 100, push: 300 };

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

function fetchPage(cursor: Cursor | undefined, wait: boolean): Promise<FeedPage> {
  const query = cursor ? `?epoch=${cursor.epoch}&position=${cursor.position}${wait ? "&wait=1" : ""}` : "";
  return api("GET", `feed${query}`);
}

export class Sync {
  private readonly reporter = new Reporter();
  private turn: Promise<unknown> = Promise.resolve();
  private isLive = false;
  private isStopped = false;
  private wakePush = (): void => {};

  /** Resolves when the sign-in has expired. */
  async run(): Promise<void> {
    await this.reporter.report({});
    const watched = [
      changedDocuments,
      unsentVersions,
      () => unsentSessions().count(),
      () => db.tombstones.where({ unsent: 1 }).count(),
    ];
    const watches = watched.map((query) => liveQuery<unknown>(query).subscribe(() => this.wakePush()));
    await Promise.race([this.keep(() => this.pull()), this.keep(() => this.push())]);
    this.isStopped = true;
    for (const watch of watches) watch.unsubscribe();
    await this.reporter.report({ phase: "expired" });
  }

  private async keep(step: () => Promise<void>): Promise<void> {
    for (let failures = 0; !this.isStopped; ) {
      try {
        await step();
        failures = 0;
      } catch (error) {
        if (refusalOf(error) === "sign-in") return;
        await this.fail(error as Error, ++failures);
      }
    }
  }

  private async fail(error: Error, failures: number): Promise<void> {
    this.isLive = false;
    if (failures > 1) await this.reporter.report({ phase: "offline" });
    const isOutOfReach = "refusal" in error && error.refusal === "unavailable";
    if (!isOutOfReach) await this.reporter.problem("", `Sync was interrupted: ${error.message}`);
    await backOff(Math.min(failures, 4));
  }

  /** What is stored from the server and what is sent to it must not overlap for one document. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  private async pull(): Promise<void> {
    let page = await fetchPage(await readSetting<Cursor>(CURSOR), this.isLive);
    if (page.startsOver) this.isLive = false;
    while (page.cursor.position < page.head) {
      await this.reporter.report({ phase: "catching-up", progress: page.cursor.position / page.head });
      [page] = await Promise.all([fetchPage(page.cursor, false), this.store(page)]);
    }
    await this.store(page);
    await this.reporter.report({ phase: "live", progress: undefined });
    if (!this.isLive) this.wakePush();
    this.isLive = true;
    await pause(PAUSE_MS.pull);
  }

  private store(page: FeedPage): Promise<void> {
    const store = (): Promise<void> => storePage(page, this.reporter);
    const isOnlyAnswers = !page.startsOver && page.documents.length + page.versions.length === 0;
    return isOnlyAnswers ? store() : this.inTurn(store);
  }

  /** Sends only once it has heard all that the server has, so that it overwrites nothing newer. */
  private async push(): Promise<void> {
    const woken = new Promise<void>((resolve) => {
      this.wakePush = resolve;
    });
    if (this.isLive) {
      await pushDeletions();
      await this.inTurn(() => pushVersions(this.reporter));
      await this.inTurn(() => pushDocuments(this.reporter));
      await pushSessions(this.reporter);
    }
    await woken;
    await pause(PAUSE_MS.push);
  }
}
