// The browser's one database. Every page reads from it, and sync fills the same tables.
import Dexie, { type Collection as Rows, type Table } from "dexie";
import type { Collection, LoggedEvent, SessionName, SessionStatus } from "../study/collection.ts";
import { InputError } from "../study/input-error.ts";
import type { StudyVersion } from "../study/schema.ts";

/**
 * Something that a researcher made. With a server it reaches their other browsers, and sync tells a change by
 * `updatedAt`, so every write sets that to `Date.now()`. Other fields are JSON values, Maps and typed arrays.
 */
export interface StudyDocument {
  studyId: string;
  id: string;
  updatedAt: number;
}

/** The tables of documents, all keyed by `[studyId, id]`. In `studies`, which holds the drafts, the two are equal. */
export const DOCUMENT_TABLES = ["studies", "exclusions", "imports", "fits"] as const;
export type DocumentTable = (typeof DOCUMENT_TABLES)[number];

/** A published version, which never changes. Versions count from 1. */
export interface VersionRow extends StudyVersion {
  studyId: string;
  publishedAt: number;
}

export interface SessionRow extends SessionName {
  /** The study's revision when this session last changed. */
  revision: number;
  status: SessionStatus;
  condition?: string;
  panelId?: string;
  /** The wall-clock times of the first and the latest event. */
  startedAt: number;
  activeAt: number;
  eventCount: number;
  /** How many events of each writer are stored here. */
  heads: Map<string, number>;
  /** 1 while this browser may hold events that the server lacks. */
  unsent: 0 | 1;
}

/** A run of one session's events. Rows of many events keep a large study quick to store and to read. */
export interface EventPage {
  studyId: string;
  sessionId: string;
  page: number;
  events: LoggedEvent[];
}

/** Marks a deleted session, or with an empty `sessionId` a deleted study, so that no copy brings it back. */
export interface Tombstone {
  studyId: string;
  sessionId: string;
  revision: number;
  unsent: 0 | 1;
}

/** Counts the changes to a study's sessions: the one small row to watch for new answers. */
export interface RevisionRow {
  studyId: string;
  revision: number;
  /** The revision at which sessions were last removed without tombstones, as on signing out. */
  clearedAt: number;
}

/** What lets this device upload a session that it ran. */
export interface Pass extends SessionName {
  /** Made here; proves that a repeated request to start comes from the same device. */
  secret: string;
  /** Given by the server on admission. */
  token?: string;
  /** The server's epoch when it last acknowledged this session. */
  epoch?: string;
}

/** The state of a document or version on which this browser and the server last agreed. */
export interface Agreement extends StudyDocument {
  table: DocumentTable | "versions";
  isDeleted: boolean;
  /** Where that state stands in the server's feed. */
  position: number;
}

/** Version 2 has the same tables, and may hold corrected right options, which version 1 would ignore. */
const SCHEMA_VERSION = 2;
const DOCUMENT_INDEXES = "[studyId+id], studyId, updatedAt";

export const db = new Dexie("leeway", { chromeTransactionDurability: "strict", cache: "disabled" }) as Dexie & {
  versions: Table<VersionRow, [string, number]>;
  /** Participants' copies of versions, without answer keys, kept so that a study goes on offline. */
  copies: Table<VersionRow, [string, number]>;
  collections: Table<Collection, string>;
  sessions: Table<SessionRow, [string, string]>;
  eventPages: Table<EventPage, [string, string, number]>;
  tombstones: Table<Tombstone, [string, string]>;
  revisions: Table<RevisionRow, string>;
  agreements: Table<Agreement, [string, string, string]>;
  passes: Table<Pass, [string, string]>;
  /** Stays in this browser. */
  settings: Table<{ key: string; value: unknown }, string>;
};

db.version(SCHEMA_VERSION).stores({
  ...Object.fromEntries(DOCUMENT_TABLES.map((name) => [name, DOCUMENT_INDEXES])),
  versions: "[studyId+version], studyId",
  copies: "[studyId+version], studyId",
  collections: "studyId",
  sessions: "[studyId+id], [studyId+revision], [studyId+panelId], [unsent+studyId]",
  eventPages: "[studyId+sessionId+page]",
  tombstones: "[studyId+sessionId], [studyId+revision], unsent",
  revisions: "studyId",
  agreements: "[studyId+table+id]",
  passes: "[studyId+id]",
  settings: "key",
});

// Dexie would open a later version's database as if it were this one's. It counts versions in tenths.
db.on(
  "ready",
  () => {
    if (db.backendDB().version >= (SCHEMA_VERSION + 1) * 10) {
      throw new InputError("The data in this browser were saved by a newer version of Leeway. Reload to update.");
    }
  },
  true,
);

/** A table of documents, with the row type that its module defines. */
export function documents<Row extends StudyDocument>(name: DocumentTable): Table<Row, [string, string]> {
  return db.table(name);
}

export async function readSetting<Value>(key: string): Promise<Value | undefined> {
  return (await db.settings.get(key))?.value as Value | undefined;
}

export async function writeSetting(key: string, value: unknown): Promise<void> {
  await db.settings.put({ key, value });
}

/** The rows of a table whose key begins with the given parts. */
export function within<Row, Key>(table: Table<Row, Key>, ...prefix: string[]): Rows<Row, Key> {
  return table.where(":id").between(prefix, [...prefix, []]);
}
