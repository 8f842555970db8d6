// The browser's half of sync against a real server. The test plays a second browser through the API.
import "fake-indexeddb/auto";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { apiBase } from "../../src/store/api.ts";
import { correctKey, readCorrectedKeys } from "../../src/store/corrected-keys.ts";
import { db, documents, readSetting } from "../../src/store/database.ts";
import { mergeSessions, readEvents } from "../../src/store/events.ts";
import { decide, readDecisions } from "../../src/store/exclusions.ts";
import { countUnsent, signOut } from "../../src/store/sync/account.ts";
import { pushDocuments } from "../../src/store/sync/documents.ts";
import { storePage } from "../../src/store/sync/pull.ts";
import { pushSessions } from "../../src/store/sync/push.ts";
import { seal, unseal } from "../../src/store/sync/seal.ts";
import { CURSOR, Reporter, readSyncStatus } from "../../src/store/sync/status.ts";
import { studyOf, Writer } from "./support/client.js";
import { testServer } from "./support/test-server.ts";

const realFetch = fetch;
const imports = documents("imports");

afterEach(async () => {
  vi.unstubAllGlobals();
  await Promise.all(db.tables.map((table) => table.clear()));
});

async function signedIn() {
  const { url, researcher } = await testServer();
  apiBase.href = url;
  vi.stubGlobal("fetch", (address, init) =>
    realFetch(address, { ...init, headers: { ...init.headers, ...researcher.headers } }),
  );
  vi.stubGlobal("navigator", { locks: { request: (_name, work) => work() } });
  const { id: studyId } = await researcher.publish(studyOf());
  const reporter = new Reporter();
  const nextPage = async () => researcher.page(await readSetting(CURSOR));
  const store = (page) => storePage(page, reporter);
  await store(await nextPage());
  return {
    researcher,
    studyId,
    reporter,
    nextPage,
    store,
    pull: async () => store(await nextPage()),
    push: () => pushDocuments(reporter).then(() => pushSessions(reporter)),
    row: (updatedAt, fields = {}) => ({ studyId, id: "a/ü", updatedAt, ...fields }),
    here: () => imports.get([studyId, "a/ü"]),
    async onServer() {
      const { content } = await researcher.must("GET", `studies/${studyId}/document?key=imports/a%252F%25C3%25BC`);
      return content && unseal(content);
    },
    writeElsewhere: (row, isDeleted = false, table = "imports") =>
      researcher.must("POST", "documents", {
        documents: [{ ...row, key: `${table}/${encodeURIComponent(row.id)}`, content: isDeleted ? null : seal(row) }],
      }),
  };
}

test("a large document goes up and comes down, and so does its deletion", async () => {
  const { row, here, onServer, writeElsewhere, pull, push } = await signedIn();
  const [mine, theirs] = [1, 2].map((at) => row(at, { column: new Uint8Array(randomBytes(20_000)) }));
  await imports.put(mine);
  await push();
  expect(await onServer()).toEqual(mine);
  await writeElsewhere(theirs);
  await pull();
  expect([await here(), await countUnsent()]).toEqual([theirs, 0]);
  await imports.clear();
  await push();
  expect(await onServer()).toBeNull();
  await writeElsewhere(row(3, { table: { participants: [] } }));
  await pull();
  await writeElsewhere(row(4), true);
  await pull();
  expect([await here(), await countUnsent()]).toEqual([undefined, 0]);
});

test("of two changes at once the later wins, but a change made in turn wins even from a slow clock", async () => {
  const { row, here, onServer, writeElsewhere, pull, push } = await signedIn();
  for (const [mine, theirs] of [
    [20, 10],
    [30, 40],
  ]) {
    await imports.put(row(mine));
    await writeElsewhere(row(theirs));
    await pull();
    await push();
    expect([await here(), await onServer()]).toEqual([row(Math.max(mine, theirs)), row(Math.max(mine, theirs))]);
  }
  await writeElsewhere(row(5));
  await pull();
  expect(await here()).toEqual(row(5));
});

test("of a draft that two browsers changed, the earlier is kept as a study of its own", async () => {
  const { studyId, writeElsewhere, nextPage, store, push } = await signedIn();
  const drafts = documents("studies");
  const draft = (updatedAt, title) => ({ studyId, id: studyId, updatedAt, study: { id: studyId, title, blocks: [] } });
  await drafts.put(draft(1, "Shared"));
  await push();
  for (const [mine, theirs] of [
    [20, 10],
    [30, 40],
  ]) {
    await drafts.put(draft(mine, `Mine ${mine}`));
    await writeElsewhere(draft(theirs, `Theirs ${theirs}`), false, "studies");
    const page = await nextPage();
    for (const _ of ["once", "again"]) await store(page);
    await push();
  }
  const titles = (await drafts.toArray()).map(({ study }) => study.title).sort();
  expect(titles).toEqual(["Mine 30 (other draft)", "Theirs 10 (other draft)", "Theirs 40"]);
  expect((await readSyncStatus()).problems.at(-1).message).toContain("Mine 30 (other draft)");
  expect(await countUnsent()).toBe(0);
});

test("keys and exclusions that two browsers changed are merged", async () => {
  const { studyId, writeElsewhere, pull, push } = await signedIn();
  await correctKey(studyId, "undone", true);
  await push();
  const theirs = await documents("exclusions").get([studyId, ""]);
  await sleep(2);
  await correctKey(studyId, "undone", undefined);
  await correctKey(studyId, "mine", ["a"]);
  await decide(studyId, true, new Map([["p", "Too fast"]]));
  const updatedAt = Date.now() + 1000;
  theirs.reverse.set("theirs", true);
  theirs.changedAt.set("theirs", updatedAt);
  await writeElsewhere({ ...theirs, updatedAt }, false, "exclusions");
  const decisions = [{ excluded: true, reason: "A trial run", at: 5 }];
  await writeElsewhere({ studyId, id: "p", updatedAt: 5, decisions }, false, "exclusions");
  await pull();
  const keys = { reverse: new Map([["theirs", true]]), right: new Map([["mine", ["a"]]]) };
  expect(await readCorrectedKeys(studyId)).toEqual(keys);
  expect((await readDecisions(studyId, "p")).map(({ reason }) => reason)).toEqual(["A trial run", "Too fast"]);
  expect(await countUnsent()).toBe(2);
});

test("the late echo of an earlier change does not undo a later one", async () => {
  const { row, here, nextPage, store, push } = await signedIn();
  await imports.put(row(1));
  await push();
  const echo = await nextPage();
  await imports.put(row(2));
  await push();
  await store(echo);
  expect(await here()).toEqual(row(2));
});

test("hundreds of exclusions arrive in one page", async () => {
  const { researcher, studyId, pull } = await signedIn();
  const rows = Array.from({ length: 300 }, (_, k) => ({ studyId, id: `p${k}`, updatedAt: 1 }));
  await researcher.must("POST", "documents", {
    documents: rows.map((row) => ({ ...row, key: `exclusions/${row.id}`, content: seal(row) })),
  });
  await pull();
  expect(await documents("exclusions").count()).toBe(300);
});

test("a session at odds with the server's is reported, and holds up no other", async () => {
  const { researcher, studyId, pull, push } = await signedIn();
  const [odd, fine] = [new Writer(studyId), new Writer(studyId)];
  for (const writer of [odd, fine]) writer.start();
  await mergeSessions(studyId, [{ ...odd.log, events: [{ ...odd.events[0], seed: 99 }] }]);
  await researcher.must("POST", `studies/${studyId}/sessions`, { sessions: [odd.log, fine.log] });
  await pull();
  await push();
  expect(await readEvents(studyId, fine.id)).toEqual(fine.events);
  expect((await readSyncStatus()).problems.map(({ message }) => message.includes(odd.id))).toEqual([true, true]);
});

test("signing out keeps only what the server lacks", async () => {
  const { studyId, row, push } = await signedIn();
  const [sent, unsent] = [new Writer(studyId), new Writer(studyId)];
  for (const writer of [sent, unsent]) writer.start();
  await mergeSessions(studyId, [sent.log]);
  await imports.put(row(1, { id: "sent" }));
  await push();
  await mergeSessions(studyId, [unsent.log]);
  await imports.put(row(2));
  await signOut();
  expect((await db.eventPages.toArray()).flatMap(({ events }) => events)).toEqual(unsent.events);
  expect(await imports.toArray()).toEqual([row(2)]);
  expect(await db.versions.toCollection().primaryKeys()).toEqual([[studyId, 1]]);
});
