import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Refusal } from "../study/collection.ts";

const REFUSALS: Record<Refusal, [ContentfulStatusCode, string]> = {
  paused: [409, "This study is paused."],
  closed: [409, "This study is closed."],
  full: [409, "This study has all the participants it needs."],
  duplicate: [409, "This panel id has already taken part."],
  deleted: [410, "This has been deleted."],
  unknown: [404, "The server has no such thing."],
  gap: [409, "The server lacks earlier events of this session."],
  token: [401, "This is not the session's token."],
  conflict: [409, "This is already stored with different content."],
  invalid: [400, "The request is malformed."],
  "too-large": [413, "This is larger than the server accepts."],
  "sign-in": [401, "Sign in first."],
  insecure: [403, "Signing in works only on the server's own computer or over HTTPS."],
  rate: [429, "Too many requests. Wait a minute and try again."],
  unavailable: [503, "The server cannot use its database just now. Try again in a moment."],
};

/** Thrown to turn a request down. */
export class RefusalError extends Error {
  readonly status: ContentfulStatusCode;

  constructor(
    readonly refusal: Refusal,
    message = REFUSALS[refusal][1],
  ) {
    super(message);
    this.status = REFUSALS[refusal][0];
  }
}
