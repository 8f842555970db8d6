// The tables of lessons. They hold nothing that tells who a student is.
import type { ColumnDefinitionBuilder } from "kysely";
import type { Queries } from "../database/tables.ts";

export interface LessonTables {
  lessons: {
    code: string;
    started_at: number;
    /** JSON: a `Course`, and a `ClassMap`. */
    course: string;
    map: string | null;
    joined: number;
    /** Counts every change: the projector's cursor. */
    changes: number;
    /** What `changes` was when the course or the map last changed: the phones' cursor. */
    revision: number;
    /** Of the unused link for a projector, and of the token that it was exchanged for. */
    link_hash: string | null;
    projector_hash: string | null;
    projector_expires_at: number;
  };
  lesson_students: { code: string; student: string };
  /** `content` is JSON: the answer's values. */
  lesson_answers: { code: string; student: string; item: string; content: string; turn: number; change: number };
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createLessons(db: Queries): Promise<void> {
  await db.schema
    .createTable("lessons")
    .addColumn("code", "text", (column) => column.primaryKey())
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
