// One running server: the API and the app's files on a port.
import { setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { isLoopback } from "../study/feed.ts";
import { InputError } from "../study/input-error.ts";
import { createApi } from "./api.ts";
import { appFiles } from "./app-files.ts";
import { finishErasures } from "./collection/erasure.ts";
import { publishExamples } from "./collection/publishing.ts";
import { StudyCache } from "./collection/study-cache.ts";
import { type Location, openDatabase } from "./database/open.ts";
import { keepDeletingExpiredLessons } from "./lessons/records.ts";
import { followShortAddress, SHORT_ADDRESS } from "./lessons/short-address.ts";
import { rateLimits } from "./rate-limit.ts";
import type { Services } from "./route.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";
import { Signer } from "./tokens.ts";

export interface ServerOptions extends Location {
  port: number;
  host: string;
  appFolder: string;
  publicUrl?: string;
  behindProxy?: boolean;
}

export interface RunningServer {
  /** The app's address on this machine. */
  url: string;
  services: Services;
  /** Finishes the requests that have begun, and closes the database. */
  close(): Promise<void>;
}

/** Longer than a participant takes over an item, and than a proxy keeps an idle connection. */
const KEEP_ALIVE_MS = 125_000;
const SHUTDOWN_GRACE_MS = 10_000;
const BACKLOG = 4096;

const isWildcard = (host: string): boolean => host === "0.0.0.0" || host === "::";
const urlOf = (host: string, port: number): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;

function outsideAddresses({ address, port }: AddressInfo): string[] {
  if (!isWildcard(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  const cards = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return cards.filter((card) => !card.internal && card.family === "IPv4").map((card) => urlOf(card.address, port));
}

function listen(http: Server, { port, host }: ServerOptions): Promise<AddressInfo> {
  return new Promise((resolve, reject) => {
    http.once("error", ({ code, message }: NodeJS.ErrnoException) => {
      const inUse = `Port ${port} is in use, perhaps by Leeway itself. Choose another with --port.`;
      reject(new InputError(code === "EADDRINUSE" ? inUse : `Cannot listen on ${host}, port ${port}: ${message}`));
    });
    http.listen({ port, host, backlog: BACKLOG }, () => resolve(http.address() as AddressInfo));
  });
}

async function drain(http: Server): Promise<void> {
  const sweep = setInterval(() => http.closeIdleConnections(), 50);
  const deadline = setTimeout(() => http.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await new Promise((resolve) => http.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const files = appFiles(options.appFolder);
  const database = await openDatabase(options);
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  async function close(): Promise<void> {
    closing.abort();
    await drain(http);
    await database.driver.close();
  }
  try {
    await database.serve();
    await database.write(publishExamples);
    await finishErasures(database);
    await keepDeletingExpiredLessons(database, closing.signal);
    const services: Services = {
      database,
      signer: await Signer.of(database),
      studies: new StudyCache(database.read),
      limits: rateLimits(),
      behindProxy: options.behindProxy ?? false,
      addresses: () => (options.publicUrl ? [options.publicUrl] : outsideAddresses(bound)),
      closing: closing.signal,
    };
    const answer = getRequestListener(createApi(services).get(SHORT_ADDRESS, followShortAddress).get("*", files).fetch);
    http.on("request", (request, response) => answer(request, response.setHeaders(SECURITY_HEADERS)));
    const bound = await listen(http, options);
    return { url: urlOf(isWildcard(bound.address) ? "127.0.0.1" : bound.address, bound.port), services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
