// Sends the deletions and sessions that the server may lack: files handed in, restored backups, work begun without it.
import Dexie, { type Collection } from "dexie";
import type { Rejection } from "../../study/feed.ts";
import { api, studyPath } from "../api.ts";
import { db, type SessionRow } from "../database.ts";
import { deleteSessions } from "../deletion.ts";
import { changeSessions, markSent, readEvents } from "../events.ts";
import { LARGE_TRANSFER } from "./documents.ts";
import { isOnServer } from "./published.ts";
import { perStudy } from "./pull.ts";
import type { Reporter } from "./status.ts";

const BATCH = { sessions: 200, events: 2000, deletions: 1000 };

export function unsentSessions(studyId?: string): Collection<SessionRow, [string, string]> {
  const index = db.sessions.where("[unsent+studyId]");
  return studyId ? index.equals([1, studyId]) : index.between([1, Dexie.minKey], [1, Dexie.maxKey]);
}

export async function pushDeletions(): Promise<void> {
  for (;;) {
    const tombstones = await db.tombstones.where({ unsent: 1 }).limit(BATCH.deletions).toArray();
    if (tombstones.length === 0) return;
    for (const [studyId, some] of perStudy(tombstones)) {
      const ids = some.map((tombstone) => tombstone.sessionId);
      if (ids.includes("")) await api("DELETE", studyPath(studyId), LARGE_TRANSFER);
      else await api("POST", `${studyPath(studyId)}/deletions`, { body: { ids } });
      await db.tombstones.bulkUpdate(ids.map((id) => ({ key: [studyId, id], changes: { unsent: 0 } })));
    }
  }
}

/** Sessions that the server rejected are left alone until they change. */
const rejected = new Set<string>();
const stateOf = (row: SessionRow): string => `${row.studyId} ${row.id} ${row.revision}`;

async function sendBatch(studyId: string, rows: SessionRow[], reporter: Reporter): Promise<void> {
  const read = async ({ id, version }: SessionRow): Promise<object> => {
    // With its secret, a session that this browser began offline can still be admitted afterwards.
    const [events, pass] = await Promise.all([readEvents(studyId, id), db.passes.get([studyId, id])]);
    return { id, version, events, secret: pass?.secret };
  };
  const body = { sessions: await Promise.all(rows.map(read)) };
  const path = `${studyPath(studyId)}/sessions`;
  const { rejections } = await api<{ rejections: Rejection[] }>("POST", path, { body, ...LARGE_TRANSFER });
  const byId = new Map(rejections.map((rejection) => [rejection.id, rejection]));
  await changeSessions(() => Promise.all(rows.map((row) => byId.has(row.id) || markSent(row, row.eventCount))));
  for (const row of rows) {
    const rejection = byId.get(row.id);
    if (rejection?.refusal === "deleted") await deleteSessions(studyId, [row.id], { fromServer: true });
    else if (rejection) {
      rejected.add(stateOf(row));
      await reporter.problem(studyId, `The server did not take session ${row.id}. ${rejection.message}`);
    }
  }
}

export async function pushSessions(reporter: Reporter): Promise<void> {
  for (const [studyId, rows] of perStudy(await unsentSessions().toArray())) {
    const sendable = new Set<number>();
    for (const version of new Set(rows.map((row) => row.version))) {
      if (await isOnServer({ studyId, version })) sendable.add(version);
    }
    let batch: SessionRow[] = [];
    for (const row of rows) {
      if (sendable.has(row.version) && !rejected.has(stateOf(row))) batch.push(row);
      const events = batch.reduce((sum, { eventCount }) => sum + eventCount, 0);
      if (batch.length < BATCH.sessions && events < BATCH.events) continue;
      await sendBatch(studyId, batch, reporter);
      batch = [];
    }
    if (batch.length > 0) await sendBatch(studyId, batch, reporter);
  }
}
