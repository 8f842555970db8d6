// What a researcher does to a study: publish, pause, cap, hand out a resume link, delete.
import { z } from "zod";
import { EXAMPLE_IDS } from "../../study/examples/index.ts";
import { LIMITS } from "../../study/limits.ts";
import { parseStudy } from "../../study/parse-study.ts";
import { eraseSessions, eraseStudy } from "../collection/erasure.ts";
import { changeCollection, storeVersion } from "../collection/publishing.ts";
import { readRecords } from "../collection/session-records.ts";
import { RefusalError } from "../refusal.ts";
import { checked, plainId, type Route, readBody, type Services, versionNumber, wallClock } from "../route.ts";

const publication = z.object({ study: z.unknown(), publishedAt: wallClock });
const collection = z.object({
  state: z.enum(["open", "paused", "closed"]).optional(),
  cap: z.int().min(1).max(1e9).nullable().optional(),
});
const deletions = z.object({ ids: z.array(plainId).max(1000) });

export function studyRoutes({ database, signer }: Services): Route[] {
  return [
    {
      method: "PUT",
      path: "/studies/:study/versions/:version",
      access: "researcher",
      async handle(c, params): Promise<object> {
        const version = checked(versionNumber, Number(params.version));
        const body = await readBody(c, publication, 2 * LIMITS.studyCharacters);
        const study = parseStudy(body.study);
        if (study.id !== params.study) throw new RefusalError("invalid", "The study has another id than its address.");
        await database.write((write) => storeVersion(write, study, version, body.publishedAt));
        return {};
      },
    },
    {
      method: "GET",
      path: "/studies/:study/versions/:version",
      access: "researcher",
      async handle(_c, params): Promise<object> {
        const key = { study_id: params.study, version: checked(versionNumber, Number(params.version)) };
        const row = await database.read
          .selectFrom("versions")
          .selectAll()
          .where((is) => is.and(key))
          .executeTakeFirst();
        if (!row) throw new RefusalError("unknown");
        return { study: JSON.parse(row.content), publishedAt: row.published_at };
      },
    },
    {
      method: "PUT",
      path: "/studies/:study/collection",
      access: "researcher",
      async handle(c, { study }): Promise<object> {
        const change = await readBody(c, collection);
        return database.write((write) => changeCollection(write, study, change));
      },
    },
    {
      method: "POST",
      path: "/studies/:study/sessions/:session/resume-code",
      access: "researcher",
      async handle(_c, { study, session }): Promise<object> {
        const record = (await readRecords(database.read, study, [session])).get(session);
        if (!record || record.status === "deleted")
          throw new RefusalError("unknown", "The server has no such session.");
        return { code: signer.resumeCode(study, session) };
      },
    },
    {
      method: "POST",
      path: "/studies/:study/deletions",
      access: "researcher",
      async handle(c, { study }): Promise<object> {
        await eraseSessions(database, study, (await readBody(c, deletions, 100_000)).ids);
        return {};
      },
    },
    {
      method: "DELETE",
      path: "/studies/:study",
      access: "researcher",
      async handle(_c, { study }): Promise<object> {
        if (EXAMPLE_IDS.includes(study))
          throw new RefusalError("invalid", "An example can be emptied or closed, not deleted.");
        await eraseStudy(database, study);
        return {};
      },
    },
  ];
}
