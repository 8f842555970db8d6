// What sync tells the pages. It lies in the database, since the one tab that syncs does so for all.
import { readSetting, writeSetting } from "../database.ts";

export interface SyncStatus {
  /** `expired`: the server no longer knows this browser. */
  phase: "catching-up" | "live" | "offline" | "expired";
  /** While catching up, from 0 to 1. */
  progress?: number;
  /** What could not be sent or stored. */
  problems: { studyId: string; message: string }[];
}

export const SIGNED_IN = "signed-in";
export const CURSOR = "sync-cursor";
export const SYNC_LOCK = "leeway-sync";
export const STATUS = "sync-status";
const PROBLEMS_KEPT = 50;

export const readSyncStatus = (): Promise<SyncStatus | undefined> => readSetting(STATUS);

export class Reporter {
  private status: SyncStatus = { phase: "catching-up", problems: [] };
  private written = "";

  async report(change: Partial<SyncStatus>): Promise<void> {
    this.status = { ...this.status, ...change };
    if (JSON.stringify(this.status) === this.written) return;
    this.written = JSON.stringify(this.status);
    await writeSetting(STATUS, this.status).catch(() => {});
  }

  /** A problem of no one study, which lasts until it is reported without an error. */
  fault(summary: string, error?: Error): Promise<void> {
    const others = this.status.problems.filter(({ message }) => !message.startsWith(summary));
    return this.report({
      problems: error ? [...others, { studyId: "", message: `${summary} ${error.message}` }] : others,
    });
  }

  problem(studyId: string, message: string): Promise<void> {
    const others = this.status.problems.filter((known) => known.studyId !== studyId || known.message !== message);
    return this.report({ problems: [...others, { studyId, message }].slice(-PROBLEMS_KEPT) });
  }
}
