// Sends a session's events to the server in the background, for as long as it takes.
import { eventKey, type LoggedEvent, type Refusal, type SessionName } from "../study/collection.ts";
import { api, backOff, refusalOf, retryAll, sessionPath } from "./api.ts";
import { deleteSessions } from "./deletion.ts";
import { markSent } from "./events.ts";
import { askAdmission, keepPass, passFor } from "./passes.ts";

/**
 * `saved`: the server has committed every event pushed so far. `failing`: time to offer the file to hand in,
 * though the uploader keeps trying. `full`: the server has the answers, but the session has lost its place under
 * the cap; only the next `push` asks again. `deleted` is final.
 */
export type UploadStatus = "saving" | "saved" | "failing" | "full" | "deleted";

const EVENTS_PER_REQUEST = 100;
const FAILURES_BEFORE_WARNING = 3;
const SILENCE_BEFORE_WARNING_MS = 20_000;

/** A full study still stores the answers that it refuses, so the rest are worth sending. */
function unlessFull(error: unknown): { epoch?: string } {
  if (refusalOf(error) !== "full") throw error;
  return {};
}

export class Uploader {
  private readonly events: LoggedEvent[] = [];
  private readonly keys = new Set<string>();
  private readonly listeners = new Set<() => void>();
  private acknowledged = 0;
  private epoch?: string;
  private isBusy = false;
  private hasPlace = true;
  status: UploadStatus = "saving";

  constructor(private readonly session: SessionName) {}

  /** Queues events, in the order in which they were stored. Those that it has seen are ignored. */
  push(events: LoggedEvent[]): void {
    if (this.status === "deleted") return;
    for (const event of events) {
      if (!this.keys.has(eventKey(event))) this.events.push(event);
      this.keys.add(eventKey(event));
    }
    if (!this.isBusy && this.acknowledged < this.events.length) void this.drain();
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  retryNow(): void {
    retryAll();
  }

  /** Sends no more, because the session is gone. */
  stop(): void {
    this.events.length = 0;
    this.report("deleted");
  }

  private report(status: UploadStatus): void {
    if (this.status === "deleted") return;
    if (this.status === "full" && (status === "saving" || status === "failing")) return;
    this.status = status;
    for (const listener of this.listeners) listener();
  }

  private async drain(): Promise<void> {
    this.isBusy = true;
    this.report("saving");
    let failures = 0;
    while (this.acknowledged < this.events.length) {
      const silence = setTimeout(() => this.report("failing"), SILENCE_BEFORE_WARNING_MS);
      const refusal = await this.sendNext(Math.ceil(EVENTS_PER_REQUEST / 2 ** failures) || 1).catch(refusalOf);
      clearTimeout(silence);
      if (refusal === "deleted") return this.erase();
      failures = refusal ? failures + 1 : 0;
      if (!refusal) continue;
      if (refusal === "gap") this.acknowledged = 0;
      if (refusal === "token") await keepPass({ ...(await passFor(this.session)), token: undefined });
      if (failures >= FAILURES_BEFORE_WARNING) this.report("failing");
      await backOff(failures);
    }
    this.isBusy = false;
    if (!this.hasPlace) {
      this.acknowledged = 0;
      return this.report("full");
    }
    this.report("saved");
    await markSent(this.session, this.acknowledged).catch(() => {});
  }

  /** Requests shrink while they fail, in case their size is the cause. */
  private async sendNext(count: number): Promise<Refusal | undefined> {
    const pass = await passFor(this.session);
    const { token } = pass.token ? pass : await askAdmission(this.session);
    const events = this.events.slice(this.acknowledged, this.acknowledged + count);
    const path = `${sessionPath(pass)}/events`;
    const { epoch } = await api<{ epoch?: string }>("POST", path, { token, body: { events } }).catch(unlessFull);
    this.hasPlace = epoch !== undefined;
    // In a new epoch the server may have been restored, and lack what it acknowledged.
    const goesOn = !this.hasPlace || this.acknowledged === 0 || epoch === this.epoch;
    this.acknowledged = goesOn ? this.acknowledged + events.length : 0;
    this.epoch = epoch;
    if (this.acknowledged === this.events.length && epoch !== pass.epoch) await keepPass({ ...pass, token, epoch });
    return undefined;
  }

  private async erase(): Promise<void> {
    const { studyId, id } = this.session;
    await deleteSessions(studyId, [id], { fromServer: true }).catch(() => {});
    this.stop();
  }
}

const uploaders = new Map<string, Uploader>();

/** The page's one uploader of a session. It outlives the questionnaire, as a kiosk needs. */
export function uploaderFor(session: SessionName): Uploader {
  const uploader = uploaders.get(sessionPath(session)) ?? new Uploader(session);
  uploaders.set(sessionPath(session), uploader);
  return uploader;
}
