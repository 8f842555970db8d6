// What a participant's device may do: fetch a study, begin, append to its own session, and withdraw.
import { z } from "zod";
import { LIMITS } from "../../study/limits.ts";
import { checkedLog } from "../../study/session-check.ts";
import { type Applicant, admit } from "../collection/admissions.ts";
import { eraseSessions } from "../collection/erasure.ts";
import { readRecords, readStoredEvents } from "../collection/session-records.ts";
import { latestVersion } from "../collection/study-cache.ts";
import { panelHashOf, storeUploads, type Upload } from "../collection/uploads.ts";
import { batched } from "../database/batcher.ts";
import type { SessionRecord } from "../database/tables.ts";
import { RefusalError } from "../refusal.ts";
import { checked, type Route, readBody, type Services, versionNumber } from "../route.ts";
import { hashOf } from "../tokens.ts";

const UNHEALTHY_MS = 30_000;
const UPLOAD_BYTES = 1_000_000;
const application = z.object({
  version: versionNumber,
  secret: z.string().min(7).max(100),
  panelId: z.string().max(LIMITS.parameterLength).optional(),
});
const upload = z.object({ events: z.array(z.unknown()).min(1).max(1000) });
const resumption = z.object({ code: z.string() });

export function participantRoutes({ database, signer, studies, limits }: Services): Route[] {
  const admitOne = batched<Applicant, SessionRecord>((applicants) =>
    database.write((write) => admit(write, applicants)),
  );
  const storeOne = batched<Upload, { epoch: string }>((uploads) =>
    database.write((write) => storeUploads(write, uploads)),
  );
  return [
    {
      method: "GET",
      path: "/health",
      access: "anyone",
      async handle(): Promise<object> {
        const { epoch } = await database.read.selectFrom("clock").select("epoch").executeTakeFirstOrThrow();
        if (Date.now() - database.failedAt < UNHEALTHY_MS) throw new RefusalError("unavailable");
        return { status: "ok", version: LEEWAY_VERSION, epoch };
      },
    },
    {
      method: "GET",
      path: "/studies/:study",
      access: "anyone",
      async handle(c, { study }): Promise<Response> {
        const latest = await latestVersion(database.read, study);
        const version = checked(versionNumber, Number(c.req.query("version") ?? latest));
        return (await studies.get(study, version)).copy.send(c);
      },
    },
    {
      method: "PUT",
      path: "/studies/:study/sessions/:session",
      access: "anyone",
      async handle(c, { study: studyId, session: id }): Promise<object> {
        limits.starts.spend(c.get("connection").address);
        const { version, secret, panelId } = await readBody(c, application);
        const { conditions } = (await studies.get(studyId, version)).study;
        const panelHash = panelId ? panelHashOf(studyId, panelId) : undefined;
        const record = await admitOne({ studyId, id, version, secretHash: hashOf(secret), panelHash, conditions });
        const token = signer.sessionToken({ studyId, id, version: record.version });
        return { token, condition: record.condition ?? undefined };
      },
    },
    {
      method: "POST",
      path: "/studies/:study/sessions/:session/events",
      access: "session",
      async handle(c): Promise<object> {
        const session = c.get("session");
        const size = Number(c.env.incoming.headers["content-length"] ?? UPLOAD_BYTES);
        limits.uploads.spend(`${session.studyId} ${session.id}`);
        limits.bytes.spend(c.get("connection").address, Math.min(size, UPLOAD_BYTES));
        const { events } = await readBody(c, upload, UPLOAD_BYTES);
        const { study } = await studies.get(session.studyId, session.version);
        return storeOne(checkedLog(session, events, study));
      },
    },
    {
      method: "DELETE",
      path: "/studies/:study/sessions/:session",
      access: "session",
      async handle(c, { study, session }): Promise<object> {
        limits.starts.spend(c.get("connection").address);
        await eraseSessions(database, study, [session]);
        return {};
      },
    },
    {
      method: "POST",
      path: "/studies/:study/sessions/:session/resume",
      access: "anyone",
      async handle(c, { study: studyId, session: id }): Promise<object> {
        const { code } = await readBody(c, resumption);
        if (!signer.isResumeCode(studyId, id, code)) throw new RefusalError("token", "This link is wrong or too old.");
        limits.uploads.spend(`${studyId} ${id}`);
        const record = (await readRecords(database.read, studyId, [id])).get(id);
        if (!record || record.status === "deleted") throw new RefusalError("deleted");
        const session = { studyId, id, version: record.version };
        const events = await readStoredEvents(database.read, studyId, id);
        return { ...session, events, token: signer.sessionToken(session) };
      },
    },
  ];
}
