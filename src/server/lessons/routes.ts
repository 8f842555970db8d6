// The routes of lessons. Those here need the researcher's sign-in.
import { randomInt } from "node:crypto";
import type { LessonListing } from "../../study/lesson/messages.ts";
import { newLesson } from "../../study/lesson/schema.ts";
import { type Route, readBody, type Services } from "../route.ts";
import { hashOf } from "../tokens.ts";
import { PROJECTOR_MS, projectorRoutes } from "./projector-routes.ts";
import { courseOf, deleteExpiredLessons, deleteLessons, reviseLesson, startLesson } from "./records.ts";
import { studentRoutes } from "./student-routes.ts";

const LESSON_BYTES = 200_000;
/** Letters that spell no word, and that are hard to mistake when read across a lectern. */
const KEY_LETTERS = "bcdfghjkmnpqrstvwxz";

function typeableKey(): string {
  return Array.from({ length: 8 }, () => KEY_LETTERS[randomInt(KEY_LETTERS.length)]).join("");
}

export function lessonRoutes(services: Services): Route[] {
  const { database } = services;
  return [
    ...studentRoutes(services),
    ...projectorRoutes(services),
    {
      method: "GET",
      path: "/lessons",
      access: "researcher",
      async handle(): Promise<LessonListing[]> {
        await deleteExpiredLessons(database);
        const lessons = database.read.selectFrom("lessons").select(["code", "course", "started_at", "joined"]);
        return (await lessons.orderBy("started_at", "desc").execute()).map((row) => {
          const { lesson, stage } = courseOf(row);
          const { code, joined } = row;
          return { code, joined, title: lesson.title, startedAt: row.started_at, isEnded: stage.isEnded };
        });
      },
    },
    {
      method: "POST",
      path: "/lessons",
      access: "researcher",
      async handle(c): Promise<object> {
        const lesson = await readBody(c, newLesson, LESSON_BYTES);
        await deleteExpiredLessons(database);
        return { code: await database.write((write) => startLesson(write, lesson)) };
      },
    },
    {
      method: "POST",
      path: "/lessons/:code/projector-link",
      access: "researcher",
      async handle(_c, { code }): Promise<object> {
        const key = typeableKey();
        // This also disconnects the projector of any earlier link.
        const link = { link_hash: hashOf(key), projector_hash: null, projector_expires_at: Date.now() + PROJECTOR_MS };
        await reviseLesson(database, code, () => link);
        return { key };
      },
    },
    {
      method: "DELETE",
      path: "/lessons/:code",
      access: "researcher",
      async handle(_c, { code }): Promise<object> {
        await deleteLessons(database, [code]);
        return {};
      },
    },
  ];
}
