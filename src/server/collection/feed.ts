// The researchers' feed: everything that changed after a position, in pages.

import { sql } from "kysely";
import type { Cursor, FeedPage } from "../../study/feed.ts";
import type { Queries } from "../database/tables.ts";

const EVENTS_PER_PAGE = 5000;
const INLINE_CHARACTERS = 4000;

/** The cursor's position if it lies in this database's past, and else nothing. */
async function placeOf(db: Queries, cursor: Cursor, now: Cursor): Promise<number | undefined> {
  const ended = db.selectFrom("epochs").select("ended_at").where("id", "=", cursor.epoch);
  const end = cursor.epoch === now.epoch ? now.position : (await ended.executeTakeFirst())?.ended_at;
  return end !== undefined && cursor.position <= end ? cursor.position : undefined;
}

type Rest = Omit<FeedPage, "cursor" | "head" | "startsOver" | "sessions">;

async function readRest(db: Queries, after: number, until: number): Promise<Rest> {
  const inPage = (column = "position"): ReturnType<typeof sql<boolean>> =>
    sql<boolean>`${sql.ref(column)} > ${after} and ${sql.ref(column)} <= ${until}`;
  const studies = await db.selectFrom("studies").select(["id as studyId", "state", "cap"]).where(inPage()).execute();
  const versions = await db.selectFrom("versions").select(["study_id as studyId", "version"]).where(inPage()).execute();
  const deletedSessions = await db
    .selectFrom("sessions")
    .select(["study_id as studyId", "id"])
    .where(inPage("deleted_position"))
    .execute();
  const documents = await db
    .selectFrom("documents")
    .select(["study_id as studyId", "key", "updated_at as updatedAt", "position"])
    .select(
      sql<string | null>`case when octet_length(content) > ${INLINE_CHARACTERS} then '' else content end`.as("content"),
    )
    .where(inPage())
    .execute();
  return {
    collections: studies.flatMap(({ state, ...study }) => (state === "deleted" ? [] : { ...study, state })),
    deletedStudies: studies.filter((study) => study.state === "deleted").map((study) => study.studyId),
    versions,
    deletedSessions,
    documents: documents.map((document) => (document.content === "" ? { ...document, content: undefined } : document)),
  };
}

interface EventRow {
  study_id: string;
  session_id: string;
  version: number | null;
  content: string;
}

/** Events are stored as JSON, and go out without being parsed. */
function sessionsJson(rows: EventRow[]): string {
  const sessions = new Map<string, string[]>();
  for (const { study_id, session_id, version, content } of rows) {
    // Its study has been deleted, and its events are on their way out.
    if (!version) continue;
    const name = `"studyId":"${study_id}","id":"${session_id}","version":${version}`;
    if (!sessions.get(name)?.push(content)) sessions.set(name, [content]);
  }
  return `[${[...sessions].map(([name, events]) => `{${name},"events":[${events}]}`)}]`;
}

/**
 * A `FeedPage` as JSON; nothing if the cursor is up to date, unless `evenIfEmpty`. Whatever lies at or before the
 * clock's position has committed, so the queries need no common snapshot.
 */
export async function readFeed(db: Queries, cursor: Cursor, evenIfEmpty: boolean): Promise<string | undefined> {
  const now = await db.selectFrom("clock").select(["epoch", "position"]).executeTakeFirstOrThrow();
  const place = await placeOf(db, cursor, now);
  if (place === now.position && !evenIfEmpty) return undefined;
  const after = place ?? 0;
  const events = await db
    .selectFrom("events")
    .select(["position", "study_id", "session_id", "content"])
    .select(({ selectFrom }) =>
      selectFrom("sessions")
        .select("version")
        .whereRef("sessions.study_id", "=", "events.study_id")
        .whereRef("sessions.id", "=", "events.session_id")
        .as("version"),
    )
    .where("position", ">", after)
    .where("position", "<=", now.position)
    .orderBy("position")
    .limit(EVENTS_PER_PAGE)
    .execute();
  const position = events[EVENTS_PER_PAGE - 1]?.position ?? now.position;
  const page: Omit<FeedPage, "sessions"> = {
    cursor: { epoch: now.epoch, position },
    head: now.position,
    startsOver: place === undefined,
    ...(await readRest(db, after, position)),
  };
  return `{"sessions":${sessionsJson(events)},${JSON.stringify(page).slice(1)}`;
}
