// Addresses short enough to type from a screen: /123456 for a phone, and /123456-<key> for a projector.
import type { Context } from "hono";
import { CODE_LENGTH } from "../../study/lesson/messages.ts";

export const SHORT_ADDRESS = `/:address{[0-9]{${CODE_LENGTH}}[-a-zA-Z]*}`;

/** The target is relative, so that it holds behind a proxy too. A phone's page is the one that loads no database. */
export function followShortAddress(c: Context): Response {
  const [code, key] = c.req.path.slice(1).split("-");
  return c.redirect(key ? `./#/projector/${code}/${key}` : `./lesson.html#/join/${code}`);
}
