// What the server tells a researcher's browser, and what that browser sends back.
import type { Collection, RefusalBody, SessionLog, SessionName } from "./collection.ts";
import type { SessionEvent } from "./events.ts";

export interface Cursor {
  epoch: string;
  position: number;
}

/** A draft, exclusion, import or fit. The server reads neither its key nor its content. */
export interface SealedDocument {
  studyId: string;
  key: string;
  updatedAt: number;
  position: number;
  /** Null for a deleted document. The feed leaves a long one out, to be fetched on its own. */
  content?: string | null;
}

export const DOCUMENT_CHARACTERS = 64_000_000;

/** What changed after a cursor. */
export interface FeedPage {
  cursor: Cursor;
  /** The server's newest position. */
  head: number;
  /** The cursor was not from this server's past, so this page starts over, and the browser must send all it has. */
  startsOver: boolean;
  collections: Collection[];
  versions: { studyId: string; version: number }[];
  documents: SealedDocument[];
  sessions: SessionLog<SessionEvent>[];
  deletedSessions: Omit<SessionName, "version">[];
  deletedStudies: string[];
}

/** A session that the server would not take from a researcher's browser. */
export interface Rejection extends RefusalBody {
  id: string;
}

export interface Account {
  isSignedIn: boolean;
  hasPassword: boolean;
  /** Where other devices reach the app; empty while the server listens on loopback only. */
  addresses: string[];
}

export const SHORTEST_PASSWORD = 12;

export function isLoopback(host: string): boolean {
  return /^(localhost|\[?::1\]?|(::ffff:)?127(\.\d+){3})$/.test(host);
}
