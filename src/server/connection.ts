// Where a request comes from, and whether others can listen in on it.
import type { IncomingMessage } from "node:http";
import { isLoopback } from "../study/feed.ts";

export interface Connection {
  /** Keys the rate limits. */
  address: string;
  isHttps: boolean;
  /** On loopback or over HTTPS. */
  isPrivate: boolean;
}

/** A proxy's headers count if it runs on this machine, or with `--behind-proxy`. Its own entry is the last. */
export function connectionOf({ socket, headers }: IncomingMessage, behindProxy: boolean): Connection {
  const peer = socket.remoteAddress ?? "";
  const forwarded = (name: string): string | undefined =>
    behindProxy || isLoopback(peer) ? (headers[name] as string | undefined)?.split(",").at(-1)?.trim() : undefined;
  const address = forwarded("x-forwarded-for") ?? peer;
  const isHttps = forwarded("x-forwarded-proto") === "https";
  const names = [`http://${headers.host}`, headers.origin].filter((name) => name !== undefined);
  const isLocal =
    isLoopback(peer) && isLoopback(address) && names.every((name) => isLoopback(URL.parse(name)?.hostname ?? ""));
  return { address, isHttps, isPrivate: isHttps || isLocal };
}
