// Signing this browser in and out. While it is signed in, sync runs.
import { liveQuery } from "dexie";
import type { Account } from "../../study/feed.ts";
import { api, refusalOf } from "../api.ts";
import { DOCUMENT_TABLES, db, documents, readSetting, within, writeSetting } from "../database.ts";
import { forgetStudy } from "../deletion.ts";
import { type Change, changedDocuments } from "./documents.ts";
import { unsentVersions } from "./published.ts";
import { unsentSessions } from "./push.ts";
import { CURSOR, SIGNED_IN, STATUS, SYNC_LOCK } from "./status.ts";

/** The setting holds the time of signing in, so that signing in again restarts sync in every tab. */
export async function isSignedIn(): Promise<boolean> {
  return Boolean(await readSetting(SIGNED_IN));
}

export async function readAccount(): Promise<Account> {
  const account = await api<Account>("GET", "account");
  // The cookie outlives a database that the browser has evicted.
  if (account.isSignedIn && !(await isSignedIn())) await writeSetting(SIGNED_IN, Date.now());
  return account;
}

/** Runs sync in this tab's worker whenever the browser is signed in. Returns a function that ends it. */
export function keepInSync(): () => void {
  let worker: Worker | undefined;
  const watch = liveQuery(() => readSetting(SIGNED_IN)).subscribe((signedInAt) => {
    worker?.terminate();
    worker = signedInAt ? new Worker(new URL("./sync-worker.ts", import.meta.url), { type: "module" }) : undefined;
    worker?.postMessage(location.href);
  });
  readAccount().catch(() => {});
  return () => {
    watch.unsubscribe();
    worker?.terminate();
  };
}

export async function signIn(credentials: { code: string } | { password: string }): Promise<void> {
  await api("POST", "account/sign-in", { body: credentials });
  await db.settings.delete(STATUS);
  await writeSetting(SIGNED_IN, Date.now());
}

/** How many sessions, documents, versions and deletions the server does not have yet. */
export async function countUnsent(studyId?: string): Promise<number> {
  const tombstones = await db.tombstones.where({ unsent: 1 }).toArray();
  const others = [...tombstones, ...(await changedDocuments()), ...(await unsentVersions())];
  return (await unsentSessions(studyId).count()) + others.filter((row) => !studyId || row.studyId === studyId).length;
}

/** Removes what the server has of a study. What only this browser has stays, with the versions that it needs. */
async function forgetSynced(studyId: string, changes: Change[]): Promise<void> {
  const sessions = await unsentSessions(studyId).toArray();
  const changed = changes.filter((change) => change.studyId === studyId);
  const kept = new Map<string, unknown[]>([
    ["sessions", sessions],
    ["eventPages", (await Promise.all(sessions.map(({ id }) => within(db.eventPages, studyId, id).toArray()))).flat()],
    ["passes", await db.passes.bulkGet(sessions.map(({ id }) => [studyId, id]))],
    [
      "tombstones",
      await within(db.tombstones, studyId)
        .filter((tombstone) => tombstone.unsent === 1)
        .toArray(),
    ],
    ["agreements", await db.agreements.bulkGet(changed.map(({ table, id }) => [studyId, table, id]))],
  ]);
  for (const name of DOCUMENT_TABLES) {
    const keys = changed.filter(({ table }) => table === name).map(({ id }): [string, string] => [studyId, id]);
    kept.set(name, await documents(name).bulkGet(keys));
  }
  const hasUnsentVersion = (await unsentVersions()).some((version) => version.studyId === studyId);
  if (sessions.length > 0 || hasUnsentVersion) kept.set("versions", await within(db.versions, studyId).toArray());
  if (kept.has("versions") || changed.some((change) => !change.isDeleted)) {
    kept.set("studies", await within(documents("studies"), studyId).toArray());
  }
  await forgetStudy(studyId);
  for (const [name, rows] of kept) await db.table(name).bulkPut(rows.filter(Boolean));
}

export async function signOut(): Promise<void> {
  await api("POST", "account/sign-out").catch((error) => {
    if (refusalOf(error) !== "sign-in") throw error;
  });
  await writeSetting(SIGNED_IN, false);
  // The lock is free once every tab has ended its worker, so nothing arrives after the clearing.
  await navigator.locks.request(SYNC_LOCK, () =>
    db.transaction("rw", db.tables, async () => {
      const studyIds = new Set((await db.agreements.toCollection().primaryKeys()).map(([studyId]) => studyId));
      const changes = await changedDocuments();
      for (const studyId of studyIds) await forgetSynced(studyId, changes);
      await db.settings.delete(CURSOR);
    }),
  );
}
