// A server inside the test's process: on SQLite, or on PostgreSQL where LEEWAY_TEST_POSTGRES names a cluster.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startServer } from "../../../src/server/server.ts";
import { issueLink } from "../../../src/server/sign-ins.ts";
import { Caller, Participant, Researcher } from "./client.js";
import { createDatabase } from "./postgres-cluster.js";

export const POSTGRES = process.env.LEEWAY_TEST_POSTGRES;

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "leeway-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export async function newLocation() {
  return { data: temporaryFolder(), database: POSTGRES && (await createDatabase(POSTGRES)) };
}

export async function testServer(options = {}) {
  const appFolder = temporaryFolder();
  mkdirSync(join(appFolder, "assets"));
  writeFileSync(join(appFolder, "index.html"), "<html><head></head></html>");
  writeFileSync(join(appFolder, "assets", "app.js"), "export {};");
  const location = options.location ?? (await newLocation());
  const server = await startServer({ port: 0, host: "127.0.0.1", appFolder, ...location, ...options });
  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= server.close();
    return closed;
  };
  onTestFinished(close);
  const { url, services } = server;
  const newLink = () => issueLink(services.database);
  return {
    url,
    services,
    location,
    close,
    newLink,
    stranger: new Caller(url),
    researcher: await new Researcher(url).signIn(await newLink()),
    participant: (studyId, session?) => new Participant(url, studyId, session),
  };
}
