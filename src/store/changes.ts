// Reads a study's sessions incrementally, so that one new answer among a million costs little.
import type { LoggedEvent, SessionLog } from "../study/collection.ts";
import { db, within } from "./database.ts";
import { readEvents } from "./events.ts";

export interface Changes<Event extends LoggedEvent> {
  /** Forget every session before applying these changes. */
  reset: boolean;
  /** The sessions that are new or have grown, each with all its events. */
  sessions: SessionLog<Event>[];
  deleted: string[];
  /** What to pass as `after` next time. */
  revision: number;
  /** Whether further changes are waiting. */
  more: boolean;
}

/** Grows with each change to the study's sessions; cheap to watch with a live query. */
export async function readRevision(studyId: string): Promise<number> {
  return (await db.revisions.get(studyId))?.revision ?? 0;
}

export async function deletedSessionIds(studyId: string): Promise<string[]> {
  const keys = await within(db.tombstones, studyId).primaryKeys();
  return keys.map(([, sessionId]) => sessionId).filter(Boolean);
}

/** What changed after a revision (0 for everything), for at most `limit` sessions. */
export function readChanges<Event extends LoggedEvent>(
  studyId: string,
  after: number,
  limit = 500,
): Promise<Changes<Event>> {
  return db.transaction("r", [db.sessions, db.eventPages, db.tombstones, db.revisions], async () => {
    const { revision: latest = 0, clearedAt = 0 } = (await db.revisions.get(studyId)) ?? {};
    const reset = after < clearedAt;
    const from = [studyId, reset ? 0 : after];
    const index = "[studyId+revision]";
    const rows = await db.sessions.where(index).between(from, [studyId, latest], false, true).limit(limit).toArray();
    const more = rows.length === limit;
    const revision = more ? rows[limit - 1].revision : latest;
    const [tombstones, events] = await Promise.all([
      db.tombstones.where(index).between(from, [studyId, revision], false, true).toArray(),
      Promise.all(rows.map((row) => readEvents<Event>(studyId, row.id))),
    ]);
    const sessions = rows.map(({ id, version }, at) => ({ studyId, id, version, events: events[at] }));
    return { reset, sessions, deleted: tombstones.map((tombstone) => tombstone.sessionId), revision, more };
  });
}
