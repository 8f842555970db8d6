// Sessions as append-only lists of events.

import { statusAfter } from "../study/admission.ts";
import {
  advanceHeads,
  type LoggedEvent,
  repeatsAgree,
  type SessionLog,
  type SessionName,
} from "../study/collection.ts";
import type { SessionEvent } from "../study/events.ts";
import { InputError } from "../study/input-error.ts";
import { db, type EventPage, type RevisionRow, type SessionRow, within } from "./database.ts";

const PAGE_SIZE = 64;

/** Runs `work` in one transaction over everything that a change to sessions touches. */
export function changeSessions<Result>(work: () => Promise<Result>): Promise<Result> {
  // Dexie follows a transaction through native awaits only if its function is declared async.
  return db.transaction("rw", [db.sessions, db.eventPages, db.tombstones, db.revisions], async () => work());
}

async function revisionRow(studyId: string): Promise<RevisionRow> {
  return (await db.revisions.get(studyId)) ?? { studyId, revision: 0, clearedAt: 0 };
}

/** Claims `count` revisions of a study and returns the first. Call it within `changeSessions`. */
export async function claimRevisions(studyId: string, count: number): Promise<number> {
  const row = await revisionRow(studyId);
  await db.revisions.put({ ...row, revision: row.revision + count });
  return row.revision + 1;
}

/** A session's events, in the order in which they reached this browser. */
export async function readEvents<Event extends LoggedEvent>(studyId: string, id: string): Promise<Event[]> {
  const pages = await within(db.eventPages, studyId, id).toArray();
  return pages.flatMap((page) => page.events as Event[]);
}

function blankRow({ studyId, id, version }: SessionName): SessionRow {
  const counts = { revision: 0, startedAt: 0, activeAt: 0, eventCount: 0 };
  return { studyId, id, version, ...counts, status: "running", heads: new Map(), unsent: 0 };
}

function rowAfterAdding(row: SessionRow, fresh: SessionEvent[]): SessionRow {
  const start = fresh.find((event) => event.type === "start");
  return {
    ...row,
    ...(start && { startedAt: start.at, condition: start.condition, panelId: start.panelId }),
    status: statusAfter(row.status, fresh),
    activeAt: fresh.reduce((latest, event) => Math.max(latest, event.at), row.activeAt),
    eventCount: row.eventCount + fresh.length,
  };
}

async function pagesAfterAdding(row: SessionRow, fresh: LoggedEvent[]): Promise<EventPage[]> {
  const first = Math.floor(row.eventCount / PAGE_SIZE);
  const begun = row.eventCount % PAGE_SIZE ? await db.eventPages.get([row.studyId, row.id, first]) : undefined;
  const events = [...(begun?.events ?? []), ...fresh];
  return Array.from({ length: Math.ceil(events.length / PAGE_SIZE) }, (_, index) => ({
    studyId: row.studyId,
    sessionId: row.id,
    page: first + index,
    events: events.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
  }));
}

/** What adding a log would change. */
async function grown(
  row: SessionRow,
  log: SessionLog,
): Promise<{ row: SessionRow; pages: EventPage[]; added: number }> {
  const sorted = advanceHeads(row.heads, log.events);
  if (!sorted) throw new InputError(`Some earlier events of session ${row.id} are missing.`);
  const { fresh, repeated } = sorted;
  const stored = repeated.length > 0 ? await readEvents(row.studyId, row.id) : [];
  if (log.version !== row.version || (repeated.length > 0 && !repeatsAgree(repeated, [...stored, ...fresh]))) {
    throw new InputError(`Session ${row.id} is already stored with different content.`);
  }
  const pages = fresh.length > 0 ? await pagesAfterAdding(row, fresh) : [];
  return { row: rowAfterAdding(row, fresh as SessionEvent[]), pages, added: fresh.length };
}

export interface Merged {
  addedEvents: number;
  /** Sessions that were left out because they have been deleted. */
  deleted: string[];
}

/**
 * Adds the events that this browser lacks to distinct sessions of one study, all or nothing. The same event twice
 * is harmless; the same key with other content is an error.
 */
export function mergeSessions(studyId: string, logs: SessionLog[], { fromServer = false } = {}): Promise<Merged> {
  return changeSessions(async () => {
    const keys = logs.map((log): [string, string] => [studyId, log.id]);
    // Each round trip to the database delays a participant's next item, so all that can go together does.
    const [latest, stored, [studyGone, ...gone]] = await Promise.all([
      revisionRow(studyId),
      db.sessions.bulkGet(keys),
      db.tombstones.bulkGet([[studyId, ""], ...keys]),
    ]);
    const isGone = (at: number): boolean => Boolean(studyGone ?? gone[at]);
    // Side by side, since Dexie loses its transaction after a hundred awaits in a row that ask nothing of it.
    const growths = await Promise.all(
      logs.flatMap((log, at) => (isGone(at) ? [] : grown(stored[at] ?? blankRow(log), log))),
    );
    const changed = growths.filter(({ added }) => added > 0);
    if (changed.length > 0) {
      const rows = changed.map(({ row }, at) => ({
        ...row,
        revision: latest.revision + 1 + at,
        unsent: fromServer ? row.unsent : 1,
      }));
      await Promise.all([
        db.revisions.put({ ...latest, revision: latest.revision + rows.length }),
        db.sessions.bulkPut(rows),
        db.eventPages.bulkPut(changed.flatMap(({ pages }) => pages)),
      ]);
    }
    const deleted = logs.filter((_, at) => isGone(at)).map(({ id }) => id);
    return { addedEvents: changed.reduce((sum, { added }) => sum + added, 0), deleted };
  });
}

/** Commits events to one session, which it creates if need be. Resolves to false if the session has been deleted. */
export async function appendEvents(session: SessionName, events: LoggedEvent[]): Promise<boolean> {
  const { deleted } = await mergeSessions(session.studyId, [{ ...session, events }]);
  return deleted.length === 0;
}

/** Notes that the server has a session's events, unless there are more of them by now. */
export async function markSent({ studyId, id }: SessionName, eventCount: number): Promise<void> {
  const isAllSent = (row: SessionRow): boolean => row.unsent === 1 && row.eventCount <= eventCount;
  await db.sessions.where(":id").equals([studyId, id]).and(isAllSent).modify({ unsent: 0 });
}
