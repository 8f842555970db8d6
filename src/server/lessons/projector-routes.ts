// What a projector may do, with the researcher's sign-in or with a token that opens one lesson and nothing else.
import { z } from "zod";
import { type Course, withQuestion, withStage } from "../../study/lesson/course.ts";
import type { BoardUpdate } from "../../study/lesson/messages.ts";
import { LESSON_LIMITS } from "../../study/lesson/questions.ts";
import { newQuestion, stage } from "../../study/lesson/schema.ts";
import { RefusalError } from "../refusal.ts";
import { longPoll, plainId, type Request, type Route, readBody, type Services } from "../route.ts";
import { isSignedIn } from "../routes/account.ts";
import { hashOf, randomToken } from "../tokens.ts";
import { boardTopic, courseOf, findLesson, type LessonRow, mapOf, readLesson, reviseLesson } from "./records.ts";

export const PROJECTOR_MS = 86_400_000;
const MAP_BYTES = 200_000;
const trait = z.number().min(-100).max(100);
const classMap = z.object({
  basis: z.int().min(0),
  dots: z.array(z.tuple([plainId, z.tuple([trait, trait])])).max(LESSON_LIMITS.students),
});
const pairing = z.object({ key: z.string().max(64) });

function opens(secret: string | undefined, hash: string | null, row: LessonRow): boolean {
  return secret !== undefined && hashOf(secret) === hash && row.projector_expires_at > Date.now();
}

/** The lesson, if the caller may present it. */
export async function presentedLesson(c: Request, services: Services, code: string): Promise<LessonRow> {
  const { read } = services.database;
  const token = c.req.header("leeway-token");
  const row = token === undefined ? undefined : await findLesson(read, code);
  if (row && opens(token, row.projector_hash, row)) return row;
  if (await isSignedIn(c, services)) return readLesson(read, code);
  throw new RefusalError("sign-in", "This screen is not connected to the lesson.");
}

export function projectorRoutes(services: Services): Route[] {
  const { database, limits } = services;

  async function lookAtBoard(c: Request, code: string, cursor: number): Promise<BoardUpdate | undefined> {
    // A token can be withdrawn while its request waits.
    const row = await presentedLesson(c, services, code);
    if (row.changes === cursor) return undefined;
    const rows = await database.read
      .selectFrom("lesson_answers")
      .select(["student", "item", "content"])
      .where("code", "=", code)
      .where("change", ">", cursor)
      .where("change", "<=", row.changes)
      .execute();
    return {
      cursor: row.changes,
      joined: row.joined,
      answers: rows.map(({ student, item, content }) => ({ student, item, values: JSON.parse(content) })),
      ...(row.revision > cursor && { course: courseOf(row), map: mapOf(row) }),
      addresses: services.addresses(),
    };
  }

  function reviseCourse(code: string, change: (course: Course) => Course): Promise<object> {
    return reviseLesson(database, code, (row) => ({ course: JSON.stringify(change(courseOf(row))) }));
  }

  return [
    {
      method: "POST",
      path: "/lessons/:code/projector",
      access: "anyone",
      async handle(c, { code }): Promise<object> {
        limits.starts.spend(c.get("connection").address);
        const { key } = await readBody(c, pairing);
        const token = randomToken();
        await reviseLesson(database, code, (row) => {
          if (!opens(key.toLowerCase(), row.link_hash, row)) {
            throw new RefusalError("token", "This address is mistyped, has been used, or is more than a day old.");
          }
          return { link_hash: null, projector_hash: hashOf(token), projector_expires_at: Date.now() + PROJECTOR_MS };
        });
        return { token };
      },
    },
    {
      method: "GET",
      path: "/lessons/:code/board",
      access: "presenter",
      async handle(c, { code }): Promise<object> {
        const cursor = z.coerce.number().int().catch(0).parse(c.req.query("cursor"));
        return { update: await longPoll(c, services, boardTopic(code), () => lookAtBoard(c, code, cursor)) };
      },
    },
    {
      method: "PUT",
      path: "/lessons/:code/stage",
      access: "presenter",
      async handle(c, { code }): Promise<object> {
        const next = await readBody(c, stage);
        return reviseCourse(code, (course) => withStage(course, next));
      },
    },
    {
      method: "POST",
      path: "/lessons/:code/questions",
      access: "presenter",
      async handle(c, { code }): Promise<object> {
        const question = await readBody(c, newQuestion);
        return reviseCourse(code, (course) => withQuestion(course, question));
      },
    },
    {
      method: "PUT",
      path: "/lessons/:code/map",
      access: "presenter",
      async handle(c, { code }): Promise<object> {
        const map = await readBody(c, classMap, MAP_BYTES);
        return reviseLesson(database, code, (row) => {
          // The instructor's page and the projector may both have fitted it.
          const isNewer = map.basis > (mapOf(row)?.basis ?? -1) && map.basis <= row.changes;
          return isNewer ? { map: JSON.stringify(map) } : undefined;
        });
      },
    },
  ];
}
