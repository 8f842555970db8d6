// A whole server as one file of gzipped JSON lines: a header, then the rows. Either database reads it.
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { sql } from "kysely";
import { EXAMPLE_IDS } from "../study/examples/index.ts";
import { InputError } from "../study/input-error.ts";
import type { Database } from "./database/database.ts";
import { SCHEMA_VERSION } from "./database/migrations.ts";
import { BACKED_UP, type Queries } from "./database/tables.ts";

type TableName = keyof typeof BACKED_UP;
type Row = Record<string, string | number | null>;

/** How many rows of each table. */
export type Counts = Partial<Record<TableName, number>>;

const FORMAT = "leeway-server-backup";
const TABLE_NAMES = Object.keys(BACKED_UP) as TableName[];
/** Rows of these tables may have many megabytes. */
const rowsAtOnce = (table: TableName): number => (table === "versions" || table === "documents" ? 4 : 1000);

async function* pagesOf(tx: Queries, table: TableName): AsyncGenerator<Row[]> {
  const key = sql.join(BACKED_UP[table].map((column) => sql.ref(column)));
  let after = sql`1 = 1`;
  for (;;) {
    const query = sql<Row>`select * from ${sql.table(table)} where ${after} order by ${key} limit ${rowsAtOnce(table)}`;
    const { rows } = await query.execute(tx);
    if (rows.length === 0) return;
    yield rows;
    after = sql`(${key}) > (${sql.join(BACKED_UP[table].map((column) => rows[rows.length - 1][column]))})`;
  }
}

async function* linesOf(tx: Queries, counts: Counts): AsyncGenerator<string> {
  const { position } = await tx.selectFrom("clock").select("position").executeTakeFirstOrThrow();
  yield `${JSON.stringify({ format: FORMAT, schema: SCHEMA_VERSION, position, madeAt: new Date() })}\n`;
  for (const table of TABLE_NAMES) {
    for await (const rows of pagesOf(tx, table)) {
      counts[table] = (counts[table] ?? 0) + rows.length;
      yield `${JSON.stringify({ table, rows })}\n`;
    }
  }
}

/** Safe while servers run. The file appears only when it is complete, and replaces no other. */
export async function writeBackup(database: Database, path: string): Promise<Counts> {
  if (existsSync(path)) throw new InputError(`${path} exists already. Choose another name.`);
  const counts: Counts = {};
  const partial = `${path}.partial`;
  try {
    await database.driver.snapshot((tx) =>
      pipeline(linesOf(tx, counts), createGzip(), createWriteStream(partial, { mode: 0o600, flush: true })),
    );
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  return counts;
}

interface Line {
  format?: string;
  schema?: number;
  position?: number;
  table?: TableName;
  rows?: Row[];
}

/** Gzip's checksum finds a file that is damaged or cut short. */
async function* readLines(path: string): AsyncGenerator<Line> {
  const unzipped = createGunzip();
  pipeline(createReadStream(path), unzipped).catch(() => {});
  try {
    for await (const line of createInterface({ input: unzipped })) yield JSON.parse(line) ?? {};
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (syscall) throw new InputError(`Cannot read ${path}: ${message}`);
    throw new InputError(`${path} is damaged, or is not a backup of a Leeway server. Nothing was changed.`);
  }
}

async function checkTarget({ driver, read }: Database, replace: boolean): Promise<void> {
  if (await driver.isServed()) throw new InputError(`Stop the servers that use ${driver.description} first.`);
  const holdings = await Promise.all([
    read.selectFrom("studies").select("id").where("id", "not in", EXAMPLE_IDS).limit(1).execute(),
    read.selectFrom("sessions").select("id").limit(1).execute(),
    read.selectFrom("documents").select("key").limit(1).execute(),
  ]);
  if (holdings.flat().length > 0 && !replace) {
    throw new InputError(`${driver.description} already holds data. Back them up, then add --replace.`);
  }
}

/** Replaces everything in the database with the backup, all or nothing. */
export async function restoreBackup(database: Database, path: string, { replace = false } = {}): Promise<Counts> {
  await checkTarget(database, replace);
  const lines = readLines(path);
  const { format, schema = 0, position }: Line = (await lines.next()).value ?? {};
  if (format !== FORMAT) throw new InputError(`${path} is not a backup of a Leeway server.`);
  if (schema > SCHEMA_VERSION) throw new InputError(`${path} comes from a newer Leeway. Update Leeway to restore it.`);
  const counts: Counts = {};
  await database.driver.transaction(async (tx) => {
    for (const table of [...TABLE_NAMES, "sign_ins", "epochs"] as const) await tx.deleteFrom(table).execute();
    // With no past epochs, every device finds that it has to send again.
    await tx.updateTable("clock").set({ position, epoch: "" }).execute();
    for await (const { table, rows } of lines) {
      if (!table || !rows || !TABLE_NAMES.includes(table))
        throw new InputError(`${path} is damaged. Nothing was changed.`);
      await tx.insertInto(table).values(rows).execute();
      counts[table] = (counts[table] ?? 0) + rows.length;
    }
  });
  return counts;
}
