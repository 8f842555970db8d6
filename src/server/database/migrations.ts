// Changes to the tables, in order. To change them, add a step to the end of the list.
import { type ColumnDefinitionBuilder, type Migration, Migrator } from "kysely";
import { InputError } from "../../study/input-error.ts";
import type { Queries } from "./tables.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

async function createBookkeeping(db: Queries): Promise<void> {
  await db.schema
    .createTable("clock")
    .addColumn("id", "integer", key)
    .addColumn("position", "bigint", required)
    .addColumn("epoch", "text", required)
    .execute();
  await db.insertInto("clock").values({ id: 1, position: 0, epoch: "" }).execute();
  await db.schema
    .createTable("epochs")
    .addColumn("id", "text", key)
    .addColumn("ended_at", "bigint", required)
    .execute();
  await db.schema.createTable("settings").addColumn("key", "text", key).addColumn("value", "text", required).execute();
  await db.schema
    .createTable("sign_ins")
    .addColumn("hash", "text", key)
    .addColumn("kind", "text", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
}

async function createStudies(db: Queries): Promise<void> {
  await db.schema
    .createTable("studies")
    .addColumn("id", "text", key)
    .addColumn("state", "text", required)
    .addColumn("cap", "integer")
    .addColumn("position", "bigint", required)
    .execute();
  await db.schema
    .createTable("versions")
    .addColumn("study_id", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("published_at", "bigint", required)
    .addColumn("position", "bigint", required)
    .addColumn("content", "text", required)
    .addPrimaryKeyConstraint("versions_key", ["study_id", "version"])
    .execute();
  await db.schema
    .createTable("documents")
    .addColumn("study_id", "text", required)
    .addColumn("key", "text", required)
    .addColumn("updated_at", "bigint", required)
    .addColumn("position", "bigint", required)
    .addColumn("content", "text")
    .addPrimaryKeyConstraint("documents_key", ["study_id", "key"])
    .execute();
  await db.schema.createIndex("documents_by_position").on("documents").column("position").execute();
}

async function createSessions(db: Queries): Promise<void> {
  await db.schema
    .createTable("sessions")
    .addColumn("study_id", "text", required)
    .addColumn("id", "text", required)
    .addColumn("version", "integer", required)
    .addColumn("status", "text", required)
    .addColumn("secret_hash", "text")
    .addColumn("panel_hash", "text")
    .addColumn("condition", "text")
    .addColumn("heads", "text", required)
    .addColumn("bytes", "integer", required)
    .addColumn("active_at", "bigint", required)
    .addColumn("deleted_position", "bigint")
    .addPrimaryKeyConstraint("sessions_key", ["study_id", "id"])
    .execute();
  await db.schema.createIndex("sessions_by_panel").on("sessions").column("panel_hash").execute();
  await db.schema.createIndex("sessions_by_deletion").on("sessions").column("deleted_position").execute();
  await db.schema
    .createTable("events")
    .addColumn("position", "bigint", key)
    .addColumn("study_id", "text", required)
    .addColumn("session_id", "text", required)
    .addColumn("writer", "text", required)
    .addColumn("seq", "integer", required)
    .addColumn("content", "text", required)
    .addUniqueConstraint("events_key", ["study_id", "session_id", "writer", "seq"])
    .execute();
}

async function createLessons(db: Queries): Promise<void> {
  await db.schema
    .createTable("lessons")
    .addColumn("code", "text", key)
    .addColumn("started_at", "bigint", required)
    .addColumn("course", "text", required)
    .addColumn("map", "text")
    .addColumn("joined", "integer", required)
    .addColumn("changes", "bigint", required)
    .addColumn("revision", "bigint", required)
    .addColumn("link_hash", "text")
    .addColumn("projector_hash", "text")
    .addColumn("projector_expires_at", "bigint", required)
    .execute();
  await db.schema
    .createTable("lesson_students")
    .addColumn("code", "text", required)
    .addColumn("student", "text", required)
    .addPrimaryKeyConstraint("lesson_students_key", ["code", "student"])
    .execute();
  await db.schema
    .createTable("lesson_answers")
    .addColumn("code", "text", required)
    .addColumn("student", "text", required)
    .addColumn("item", "text", required)
    .addColumn("content", "text", required)
    .addColumn("turn", "bigint", required)
    .addColumn("change", "bigint", required)
    .addPrimaryKeyConstraint("lesson_answers_key", ["code", "student", "item"])
    .execute();
  await db.schema.createIndex("lesson_answers_by_change").on("lesson_answers").columns(["code", "change"]).execute();
}

const MIGRATIONS: Record<string, Migration> = {
  "01-bookkeeping": { up: createBookkeeping },
  "02-studies": { up: createStudies },
  "03-sessions": { up: createSessions },
  "04-lessons": { up: createLessons },
};

export const SCHEMA_VERSION = Object.keys(MIGRATIONS).length;

/** Brings the tables up to date. Processes that start together take turns. */
export async function migrate(db: Queries): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error instanceof Error && error.message.startsWith("corrupted migrations")) {
    throw new InputError("This database was written by a newer version of Leeway. Update Leeway to use it.");
  }
  if (error) throw error;
}
