// The little that differs between SQLite and PostgreSQL.
import type { Queries } from "./tables.ts";

export interface Listener {
  onTopic(topic: string): void;
  /** The connection was lost and is back: anything may have happened in between. */
  onReconnect(): void;
}

export interface Driver {
  /** Where the data are, for people to read; holds no password. */
  description: string;
  db: Queries;
  /** Runs `work` in a transaction that is on disk when it resolves. */
  transaction<Result>(work: (tx: Queries) => Promise<Result>): Promise<Result>;
  /** Runs `work` on an unchanging view of the data, while others go on writing. */
  snapshot<Result>(work: (tx: Queries) => Promise<Result>): Promise<Result>;
  /** Tells other processes of a topic, once the transaction commits. */
  announce(tx: Queries, topic: string): Promise<void>;
  listen(listener: Listener): Promise<void>;
  /** Whether a server is running on these data. */
  isServed(): Promise<boolean>;
  /** Drops the copies of deleted rows that the database keeps in passing, where it can. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
