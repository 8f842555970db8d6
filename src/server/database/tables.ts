// The server's tables. SQLite and PostgreSQL share them, so they hold only text and integers.
import type { Kysely } from "kysely";
import type { Collection, SessionStatus } from "../../study/collection.ts";
import type { LessonTables } from "../lessons/tables.ts";

export interface Tables extends LessonTables {
  /** One row. Every write takes its lock, and numbers what it changes from `position`. */
  clock: { id: number; position: number; epoch: string };
  /** The position at which each earlier epoch ended. */
  epochs: { id: string; ended_at: number };
  settings: { key: string; value: string };
  /** Signed-in browsers and unused sign-in links, by the hash of their token. */
  sign_ins: { hash: string; kind: "browser" | "link"; expires_at: number };
  studies: { id: string; state: Collection["state"] | "deleted"; cap: number | null; position: number };
  versions: { study_id: string; version: number; content: string; published_at: number; position: number };
  sessions: SessionRecord;
  events: { position: number; study_id: string; session_id: string; writer: string; seq: number; content: string };
  /** Drafts, exclusions, imports and fits, which the server does not read. A deleted one has no content. */
  documents: { study_id: string; key: string; updated_at: number; content: string | null; position: number };
}

export interface SessionRecord {
  study_id: string;
  id: string;
  version: number;
  /** An admitted session has sent no event yet; a deleted one is its own tombstone. */
  status: SessionStatus | "admitted" | "deleted";
  secret_hash: string | null;
  panel_hash: string | null;
  condition: string | null;
  /** JSON: pairs of a writer and its number of stored events. */
  heads: string;
  bytes: number;
  active_at: number;
  deleted_position: number | null;
}

export type Queries = Kysely<Tables>;

/** What a backup holds, with each table's key. Sign-ins and epochs do not outlive a restore. */
export const BACKED_UP = {
  settings: ["key"],
  studies: ["id"],
  versions: ["study_id", "version"],
  sessions: ["study_id", "id"],
  events: ["position"],
  documents: ["study_id", "key"],
  lessons: ["code"],
  lesson_students: ["code", "student"],
  lesson_answers: ["code", "student", "item"],
} satisfies { [Name in keyof Tables]?: (keyof Tables[Name])[] };

/** Splits rows into groups that stay below either database's limit on a statement's parameters. */
export function inStatements<Row>(rows: Row[], size = 500): Row[][] {
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}
