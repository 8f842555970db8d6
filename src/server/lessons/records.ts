// Starting, reading, changing and deleting lessons.
import { randomInt } from "node:crypto";
import { beginCourse, type Course } from "../../study/lesson/course.ts";
import { type ClassMap, CODE_LENGTH } from "../../study/lesson/messages.ts";
import { LESSON_LIMITS } from "../../study/lesson/questions.ts";
import type { NewLesson } from "../../study/lesson/schema.ts";
import type { Database, Write } from "../database/database.ts";
import type { Queries } from "../database/tables.ts";
import { RefusalError } from "../refusal.ts";
import type { LessonTables } from "./tables.ts";

export type LessonRow = LessonTables["lessons"];

/** Phones wake when the course or the map changes, and projectors at every answer too. */
export const phonesTopic = (code: string): string => `lesson ${code}`;
export const boardTopic = (code: string): string => `lesson board ${code}`;

export const noSuchLesson = (): RefusalError => new RefusalError("unknown", "No lesson has this code.");
export const courseOf = (row: Pick<LessonRow, "course">): Course => JSON.parse(row.course);
export const mapOf = (row: LessonRow): ClassMap | undefined => (row.map ? JSON.parse(row.map) : undefined);
const oldestKept = (): number => Date.now() - LESSON_LIMITS.keptDays * 86_400_000;

export async function findLesson(db: Queries, code: string): Promise<LessonRow | undefined> {
  const row = await db.selectFrom("lessons").selectAll().where("code", "=", code).executeTakeFirst();
  return row && row.started_at >= oldestKept() ? row : undefined;
}

export async function readLesson(db: Queries, code: string): Promise<LessonRow> {
  const row = await findLesson(db, code);
  if (!row) throw noSuchLesson();
  return row;
}

async function erase({ tx, announce }: Write, code: string): Promise<void> {
  for (const table of ["lessons", "lesson_students", "lesson_answers"] as const) {
    await tx.deleteFrom(table).where("code", "=", code).execute();
  }
  announce(phonesTopic(code));
  announce(boardTopic(code));
}

export async function deleteLessons(database: Database, codes: string[]): Promise<void> {
  if (codes.length === 0) return;
  await database.write(async (write) => {
    for (const code of codes) await erase(write, code);
  });
  await database.driver.scrub();
}

export async function deleteExpiredLessons(database: Database): Promise<void> {
  const rows = await database.read
    .selectFrom("lessons")
    .select("code")
    .where("started_at", "<", oldestKept())
    .execute();
  await deleteLessons(
    database,
    rows.map(({ code }) => code),
  );
}

/** Erases expired lessons now, and every hour until the server closes. */
export async function keepDeletingExpiredLessons(database: Database, closing: AbortSignal): Promise<void> {
  await deleteExpiredLessons(database);
  const timer = setInterval(() => deleteExpiredLessons(database).catch(console.error), 3_600_000);
  closing.addEventListener("abort", () => clearInterval(timer));
}

/** Returns the code by which students join. */
export async function startLesson({ tx }: Write, lesson: NewLesson): Promise<string> {
  const taken = (await tx.selectFrom("lessons").select("code").execute()).map(({ code }) => code);
  if (taken.length >= LESSON_LIMITS.lessons) {
    throw new RefusalError("too-large", `A server keeps up to ${taken.length} lessons. Delete one first.`);
  }
  let code: string;
  do code = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
  while (taken.includes(code));
  const course = JSON.stringify(beginCourse(lesson));
  await tx
    .insertInto("lessons")
    .values({ code, course, started_at: Date.now(), joined: 0, changes: 1, revision: 1, projector_expires_at: 0 })
    .execute();
  return code;
}

/** Stores what `change` makes of the lesson, and tells its phones and projectors. Returns the new cursor. */
export function reviseLesson(
  database: Database,
  code: string,
  change: (row: LessonRow) => Partial<LessonRow> | undefined,
): Promise<{ cursor: number }> {
  return database.write(async ({ tx, announce }) => {
    const row = await readLesson(tx, code);
    const fields = change(row);
    if (!fields) return { cursor: row.changes };
    const cursor = row.changes + 1;
    await tx
      .updateTable("lessons")
      .set({ ...fields, changes: cursor, revision: cursor })
      .where("code", "=", code)
      .execute();
    announce(phonesTopic(code));
    announce(boardTopic(code));
    return { cursor };
  });
}
