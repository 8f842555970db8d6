// Keeps this browser and the server alike, for as long as the researcher is signed in.
import { liveQuery } from "dexie";
import type { Cursor, FeedPage } from "../../study/feed.ts";
import { api, backOff, Refused, refusalOf } from "../api.ts";
import { db, readSetting } from "../database.ts";
import { changedDocuments, pushDocuments } from "./documents.ts";
import { pushVersions, unsentVersions } from "./published.ts";
import { storePage } from "./pull.ts";
import { pushDeletions, pushSessions, unsentSessions } from "./push.ts";
import { CURSOR, Reporter } from "./status.ts";

/** Lets a busy study's answers, and a researcher's keystrokes, gather into fewer requests. */
const PAUSE_MS = { pull: 100, push: 300 };
/** In doublings: a reader looks for its server at least every four seconds. */
const LONGEST_BACK_OFF = 4;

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
    void this.keepPushing();
    await this.keepPulling();
    this.isStopped = true;
    for (const watch of watches) watch.unsubscribe();
    await this.reporter.report({ phase: "expired" });
  }

  private async keepPulling(): Promise<void> {
    for (let failures = 0; ; ) {
      const error = await this.pull().catch((thrown: Error) => thrown);
      if (error && refusalOf(error) === "sign-in") return;
      this.isLive &&= !error;
      failures = error ? failures + 1 : 0;
      const isOutOfReach = error instanceof Refused && error.refusal === "unavailable";
      if (isOutOfReach && failures > 1) await this.reporter.report({ phase: "offline" });
      await this.reporter.fault("New answers cannot be stored in this browser.", isOutOfReach ? undefined : error);
      await (error ? backOff(Math.min(failures, LONGEST_BACK_OFF)) : pause(PAUSE_MS.pull));
    }
  }

  /** Sends only once it has heard all that the server has, so that it overwrites nothing newer. */
  private async keepPushing(): Promise<void> {
    for (let failures = 0; !this.isStopped; ) {
      const woken = new Promise<void>((resolve) => {
        this.wakePush = resolve;
      });
      const error = this.isLive ? await this.push().catch((thrown: Error) => thrown) : undefined;
      failures = error ? failures + 1 : 0;
      await this.reporter.fault("Changes made here are not reaching the server.", failures > 1 ? error : undefined);
      await (error ? backOff(failures) : woken.then(() => pause(PAUSE_MS.push)));
    }
  }

  /** What is stored from the server and what is sent to it must not overlap for one document. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  private async pull(): Promise<undefined> {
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
  }

  private store(page: FeedPage): Promise<void> {
    const store = (): Promise<void> => storePage(page, this.reporter);
    const isOnlyAnswers = !page.startsOver && page.documents.length + page.versions.length === 0;
    return isOnlyAnswers ? store() : this.inTurn(store);
  }

  private async push(): Promise<undefined> {
    await pushDeletions();
    await this.inTurn(() => pushVersions(this.reporter));
    await this.inTurn(() => pushDocuments(this.reporter));
    await pushSessions(this.reporter);
  }
}
