// Keeps a researcher's browser and the server alike: the feed goes down, sessions and documents come up.
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { z } from "zod";
import { DOCUMENT_CHARACTERS, type Rejection } from "../../study/feed.ts";
import { isInputError } from "../../study/input-error.ts";
import { checkedLog } from "../../study/session-check.ts";
import { readFeed } from "../collection/feed.ts";
import { storeUploads, type Upload } from "../collection/uploads.ts";
import { CHANGES, type Write } from "../database/database.ts";
import { RefusalError } from "../refusal.ts";
import {
  checked,
  longPoll,
  plainId,
  type Request,
  type Route,
  readBody,
  type Services,
  versionNumber,
  wallClock,
} from "../route.ts";
import { hashOf } from "../tokens.ts";
import { isSignedIn } from "./account.ts";

const COMPRESSED_FROM = 100_000;
const BATCH_BYTES = DOCUMENT_CHARACTERS + 8_000_000;

const feedQuery = z.object({ epoch: plainId.default(""), position: z.coerce.number().int().min(0).default(0) });
const documentKey = z.string().regex(/^[ -~]{1,2000}$/);
const documentBatch = z.object({
  documents: z
    .array(
      z.object({
        studyId: plainId,
        key: documentKey,
        updatedAt: wallClock,
        content: z
          .string()
          .regex(/^[\w+/=]+$/)
          .nullable(),
      }),
    )
    .max(1000),
});
const sessionBatch = z.object({
  sessions: z
    .array(
      z.object({ id: plainId, version: versionNumber, secret: z.string().optional(), events: z.array(z.unknown()) }),
    )
    .max(1000),
});

async function sendFeed(c: Request, services: Services): Promise<Response> {
  const cursor = checked(feedQuery, c.req.query());
  const { read } = services.database;
  const news = c.req.query("wait") && (await longPoll(c, services, CHANGES, () => readFeed(read, cursor, false)));
  const page = news || ((await readFeed(read, cursor, true)) as string);
  // The browser may have been signed out while it waited.
  if (!(await isSignedIn(c, services))) throw new RefusalError("sign-in");
  const headers = { "content-type": "application/json" };
  if (page.length < COMPRESSED_FROM || !c.req.header("accept-encoding")?.includes("gzip"))
    return new Response(page, { headers });
  const body = await promisify(gzip)(page, { level: 1 });
  return new Response(body, { headers: { ...headers, "content-encoding": "gzip" } });
}

async function storeDocuments({ tx, next }: Write, { documents }: z.infer<typeof documentBatch>): Promise<number> {
  const position = next();
  const deleted = await tx.selectFrom("studies").select("id").where("state", "=", "deleted").execute();
  for (const { studyId, key, updatedAt, content } of documents) {
    if (deleted.some(({ id }) => id === studyId)) continue;
    const change = { updated_at: updatedAt, content, position };
    await tx
      .insertInto("documents")
      .values({ study_id: studyId, key, ...change })
      .onConflict((conflict) => conflict.columns(["study_id", "key"]).doUpdateSet(change))
      .execute();
  }
  return position;
}

/** Takes sessions that a researcher's browser holds, whatever the study's state. One bad session stops no other. */
async function takeSessions(c: Request, studyId: string, { database, studies }: Services): Promise<object> {
  const uploads: Upload[] = [];
  const rejections: Rejection[] = [];
  for (const { events, secret, ...name } of (await readBody(c, sessionBatch, BATCH_BYTES)).sessions) {
    const { study } = await studies.get(studyId, name.version);
    try {
      const log = checkedLog({ studyId, ...name }, events, study);
      uploads.push({ ...log, secretHash: secret && hashOf(secret), isFromResearcher: true });
    } catch (error) {
      if (!isInputError(error)) throw error;
      rejections.push({ id: name.id, refusal: "invalid", message: error.message });
    }
  }
  for (const [at, outcome] of (await database.write((write) => storeUploads(write, uploads))).entries()) {
    if (!(outcome instanceof RefusalError)) continue;
    rejections.push({ id: uploads[at].id, refusal: outcome.refusal, message: outcome.message });
  }
  return { rejections };
}

export function syncRoutes(services: Services): Route[] {
  const { database } = services;
  return [
    { method: "GET", path: "/feed", access: "researcher", handle: (c) => sendFeed(c, services) },
    {
      method: "POST",
      path: "/studies/:study/sessions",
      access: "researcher",
      handle: (c, { study }) => takeSessions(c, study, services),
    },
    {
      method: "POST",
      path: "/documents",
      access: "researcher",
      async handle(c): Promise<object> {
        const batch = await readBody(c, documentBatch, BATCH_BYTES);
        const position = await database.write((write) => storeDocuments(write, batch));
        // A saved fit is replaced only to erase someone's estimates.
        const erases = batch.documents.some(({ key, content }) => content === null || key.startsWith("fits/"));
        if (erases) await database.driver.scrub();
        return { position };
      },
    },
    {
      method: "GET",
      path: "/studies/:study/document",
      access: "researcher",
      async handle(c, { study }): Promise<object> {
        const key = { study_id: study, key: checked(documentKey, c.req.query("key")) };
        const query = database.read.selectFrom("documents").select(["updated_at as updatedAt", "position", "content"]);
        return (await query.where((is) => is.and(key)).executeTakeFirst()) ?? { content: null };
      },
    },
  ];
}
