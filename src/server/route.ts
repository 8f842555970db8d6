// What a route is. Each one states who may call it, and `api.ts` enforces that before the route runs.
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { z } from "zod";
import type { SessionName } from "../study/collection.ts";
import type { StudyCache } from "./collection/study-cache.ts";
import type { Connection } from "./connection.ts";
import type { Database } from "./database/database.ts";
import type { rateLimits } from "./rate-limit.ts";
import { RefusalError } from "./refusal.ts";
import type { Signer } from "./tokens.ts";

export interface Services {
  database: Database;
  signer: Signer;
  studies: StudyCache;
  limits: ReturnType<typeof rateLimits>;
  behindProxy: boolean;
  /** Where other devices reach the app. */
  addresses(): string[];
  /** Aborts when the server begins to shut down. */
  closing: AbortSignal;
}

/** `session` is set on routes whose access is "session". */
export type Request = Context<{ Bindings: HttpBindings; Variables: { connection: Connection; session: SessionName } }>;

export interface Route {
  method: "GET" | "PUT" | "POST" | "DELETE";
  /** Below `/api`. Every parameter is an id of letters, digits, hyphens and underscores. */
  path: string;
  /**
   * "session": the holder of the token of the session `:session` in the study `:study`.
   * "presenter": the researcher, or the projector that holds the token of the lesson `:code`.
   */
  access: "anyone" | "session" | "presenter" | "researcher";
  /** Returns a response, or a value to send as JSON. */
  handle(c: Request, params: Record<string, string>): Promise<object>;
}

export const plainId = z.string().regex(/^[\w-]{1,64}$/);
export const versionNumber = z.int().min(1).max(1e6);
export const wallClock = z.int().min(0);

export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new RefusalError("invalid", z.prettifyError(result.error).slice(0, 500));
}

/** Reads a JSON body of the given shape, and stops reading at `maxBytes`. */
export async function readBody<Body>(c: Request, schema: z.ZodType<Body>, maxBytes = 4096): Promise<Body> {
  const { incoming } = c.env;
  const tooLarge = (): Error => new RefusalError("too-large", `The server accepts at most ${maxBytes} bytes here.`);
  if (Number(incoming.headers["content-length"]) > maxBytes) throw tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  await new Promise((resolve, reject) => {
    const brokenOff = (): void => (incoming.readableEnded ? undefined : reject(new RefusalError("invalid")));
    if (incoming.destroyed) brokenOff();
    incoming.on("end", resolve).on("close", brokenOff);
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else reject(tooLarge());
    });
  });
  let body: unknown;
  try {
    body = JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new RefusalError("invalid", "The request is not JSON.");
  }
  return checked(schema, body);
}

const LONG_POLL_MS = 25_000;

/** Holds a request until `look` finds something; after a while, or at shutdown, it resolves to nothing. */
export async function longPoll<Found>(
  c: Request,
  { database, closing }: Services,
  topic: string,
  look: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  const waiting = new AbortController();
  const stop = (): void => waiting.abort();
  const timer = setTimeout(stop, closing.aborted ? 0 : LONG_POLL_MS);
  closing.addEventListener("abort", stop);
  c.env.outgoing.once("close", stop);
  try {
    return await database.watch(topic, waiting.signal, look);
  } finally {
    clearTimeout(timer);
    closing.removeEventListener("abort", stop);
  }
}
