// The embedded database: one file, one server process.
import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import { Kysely, SqliteDialect } from "kysely";
import { InputError } from "../../study/input-error.ts";
import type { Driver } from "./driver.ts";
import type { Queries, Tables } from "./tables.ts";

const BUSY_MS = 5000;
const PRAGMAS = [
  "journal_mode = wal",
  // A commit waits for the disk, on macOS too.
  "synchronous = full",
  "fullfsync = on",
  // Overwrites what is deleted.
  "secure_delete = on",
  // Answers keep changing the same pages, so a longer log (40 MB) has each of them copied far less often.
  "wal_autocheckpoint = 10000",
];

/** Locks a file beside the database until it is closed or the process ends. Returns nothing if another holds it. */
function lockBeside(file: string): Sqlite.Database | undefined {
  const lock = new Sqlite(`${file}-lock`, { timeout: 0 });
  try {
    return lock.exec("pragma journal_mode = off; begin exclusive");
  } catch {
    lock.close();
    return undefined;
  }
}

export function openSqlite(file: string): Driver {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  closeSync(openSync(file, "a", 0o600));
  const database = new Sqlite(file, { timeout: BUSY_MS });
  for (const pragma of PRAGMAS) database.pragma(pragma);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
  let lock: Sqlite.Database | undefined;

  // SQLite rolls back by itself on a full disk, and a second rollback would hide that cause.
  function transaction<Result>(work: (tx: Queries) => Promise<Result>): Promise<Result> {
    return db.connection().execute(async (tx) => {
      database.exec("begin");
      try {
        const result = await work(tx);
        database.exec("commit");
        return result;
      } finally {
        if (database.inTransaction) database.exec("rollback");
      }
    });
  }

  return {
    description: file,
    db,
    transaction,
    snapshot: transaction,
    announce: async () => {},
    listen: async () => {
      lock = lockBeside(file);
      if (!lock)
        throw new InputError(`Leeway is already running on ${file}. Stop it, or choose another folder with --data.`);
    },
    isServed: async () => lockBeside(file)?.close() === undefined,
    // It must not wait for a backup that is reading the log, since that would hold up every request.
    scrub: () =>
      db.connection().execute(async () => {
        database.exec(`pragma busy_timeout = 0; pragma wal_checkpoint(truncate); pragma busy_timeout = ${BUSY_MS}`);
      }),
    close: async () => {
      await db.destroy();
      lock?.close();
    },
  };
}
