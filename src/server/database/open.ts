// Opens the database that the command line names, with its driver loaded only then.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, isInputError } from "../../study/input-error.ts";
import { Database } from "./database.ts";
import type { Driver } from "./driver.ts";
import { migrate } from "./migrations.ts";

export interface Location {
  /** The folder of the SQLite file. */
  data: string;
  /** A PostgreSQL address, which takes precedence. */
  database?: string;
}

const sqliteFile = (folder: string): string => resolve(folder, "leeway.sqlite");

async function explained<Result>(place: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (isInputError(error)) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot use ${place}: ${message || code}`);
  }
}

async function openDriver({ data, database }: Location): Promise<Driver> {
  if (!database) return explained(data, async () => (await import("./sqlite.ts")).openSqlite(sqliteFile(data)));
  const url = URL.parse(database);
  if (!url || !/^postgres(ql)?:$/.test(url.protocol)) {
    throw new InputError("The database address must look like postgres://user:password@host/name.");
  }
  return (await import("./postgres.ts")).openPostgres(url);
}

export async function openDatabase(location: Location): Promise<Database> {
  const driver = await openDriver(location);
  try {
    await explained(driver.description, () => migrate(driver.db));
  } catch (error) {
    await driver.close();
    throw error;
  }
  return new Database(driver);
}

export async function withDatabase<Result>(
  location: Location,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const database = await openDatabase(location);
  try {
    return await work(database);
  } finally {
    await database.driver.close();
  }
}

/** For commands that would do the wrong thing on the empty database that a mistyped location creates. */
export async function withExistingDatabase<Result>(
  location: Location,
  work: (database: Database) => Promise<Result>,
): Promise<Result> {
  const nothingThere = (place: string): Error =>
    new InputError(`There are no Leeway data in ${place}. Say where they are with --data or --database.`);
  if (!location.database && !existsSync(sqliteFile(location.data))) throw nothingThere(location.data);
  return withDatabase(location, async (database) => {
    const setting = await database.read.selectFrom("settings").select("key").executeTakeFirst();
    if (!setting) throw nothingThere(database.driver.description);
    return work(database);
  });
}
