// What a student's phone may do: join, answer, and follow the lesson. It is known only by the hash of its own secret.
import { z } from "zod";
import type { Course } from "../../study/lesson/course.ts";
import type { Dot, StudentView } from "../../study/lesson/messages.ts";
import { LESSON_LIMITS } from "../../study/lesson/questions.ts";
import { batched } from "../database/batcher.ts";
import { RefusalError } from "../refusal.ts";
import { longPoll, type Request, type Route, readBody, type Services, wallClock } from "../route.ts";
import { hashOf } from "../tokens.ts";
import { type Delivery, type Receipt, storeDeliveries } from "./answers.ts";
import { courseOf, findLesson, type LessonRow, mapOf, noSuchLesson, phonesTopic } from "./records.ts";

/** A phone's map shows no more of the class than this, so that a full hall's maps stay small. */
const DOTS_ON_A_PHONE = 300;
const UPLOAD_BYTES = 16_000;
const answer = z.object({ item: z.string().max(32), values: z.array(z.number()).min(1).max(2), turn: wallClock });
const upload = z.object({ answers: z.array(answer).max(2 * LESSON_LIMITS.questions) });

function studentOf(c: Request): string {
  const secret = c.req.header("leeway-token") ?? "";
  if (secret.length < 7) throw new RefusalError("token", "The request lacks the phone's secret.");
  return hashOf(secret).slice(0, 16);
}

function visiblePart({ lesson, stage, closed }: Course): Pick<StudentView, "lesson" | "numbers"> {
  const visible = lesson.questions.filter(
    ({ id }) => stage.pace === "own" || id === stage.slide || closed.includes(id),
  );
  const questions = visible.map(({ note: _note, typical: _typical, truth, label, ...question }) => ({
    ...question,
    ...(closed.includes(question.id) && { truth, label }),
  }));
  return { lesson: { ...lesson, questions }, numbers: visible.map((each) => lesson.questions.indexOf(each) + 1) };
}

/** What every phone sees, and each student's own dot. */
interface Views {
  shared: StudentView;
  dots: Map<string, Dot>;
}

function viewsOf(row: LessonRow): Views {
  const course = courseOf(row);
  const { slide, pace, isEnded } = course.stage;
  const dots = new Map(slide === "map" || isEnded ? mapOf(row)?.dots : []);
  const map = dots.size > 0 ? { dots: [...dots.values()].slice(0, DOTS_ON_A_PHONE) } : undefined;
  const questionCount = course.lesson.questions.length;
  return { shared: { revision: row.revision, slide, pace, isEnded, questionCount, map, ...visiblePart(course) }, dots };
}

export function studentRoutes(services: Services): Route[] {
  const { database, limits } = services;
  const deliver = batched<Delivery, Receipt>((deliveries) =>
    database.write((write) => storeDeliveries(write, deliveries)),
  );
  // A click wakes every phone at once, and they share one query.
  const readViews = batched<string, Views>(async (codes) => {
    const views = new Map<string, Views>();
    for (const code of new Set(codes)) {
      const row = await findLesson(database.read, code);
      if (row) views.set(code, viewsOf(row));
    }
    return codes.map((code) => views.get(code) ?? noSuchLesson());
  });

  async function follow(c: Request, code: string): Promise<object> {
    const student = studentOf(c);
    limits.uploads.spend(`${code} ${student}`);
    const known = Number(c.req.query("revision"));
    const view = await longPoll(c, services, phonesTopic(code), async () => {
      const { shared, dots } = await readViews(code);
      if (shared.revision === known) return undefined;
      return { ...shared, map: shared.map && { ...shared.map, own: dots.get(student) } };
    });
    return { view };
  }

  return [
    {
      method: "POST",
      path: "/lessons/:code/students",
      access: "anyone",
      async handle(c, { code }): Promise<object> {
        limits.starts.spend(c.get("connection").address);
        return deliver({ code, student: studentOf(c) });
      },
    },
    {
      method: "POST",
      path: "/lessons/:code/answers",
      access: "anyone",
      async handle(c, { code }): Promise<object> {
        const student = studentOf(c);
        limits.uploads.spend(`${code} ${student}`);
        const { answers } = await readBody(c, upload, UPLOAD_BYTES);
        return deliver({ code, student, answers });
      },
    },
    {
      method: "GET",
      path: "/lessons/:code/view",
      access: "anyone",
      handle: (c, { code }) => follow(c, code),
    },
  ];
}
