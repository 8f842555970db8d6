import "fake-indexeddb/auto";
import Dexie from "dexie";
import { expect, test } from "vitest";
import { correctKey, readCorrectedKeys } from "../../src/store/corrected-keys.ts";
import { db } from "../../src/store/database.ts";

const DOCUMENT = "[studyId+id], studyId, updatedAt";
const VERSION_1 = {
  studies: DOCUMENT,
  exclusions: DOCUMENT,
  imports: DOCUMENT,
  fits: DOCUMENT,
  versions: "[studyId+version], studyId",
  copies: "[studyId+version], studyId",
  collections: "studyId",
  sessions: "[studyId+id], [studyId+revision], [studyId+panelId], [unsent+studyId]",
  eventPages: "[studyId+sessionId+page]",
  tombstones: "[studyId+sessionId], [studyId+revision], unsent",
  revisions: "studyId",
  agreements: "[studyId+table+id]",
  passes: "[studyId+id]",
  settings: "key",
};

test("a database of version 1 opens with every row, and its turned keys hold", async () => {
  const old = new Dexie("leeway");
  old.version(1).stores(VERSION_1);
  const everyKey = { studyId: "s", id: "", version: 1, sessionId: "a", page: 0, table: "fits", key: "k" };
  const row = { ...everyKey, updatedAt: 1, reverse: new Map([["q1", true]]) };
  for (const table of old.tables) await table.put(row);
  old.close();

  for (const name of Object.keys(VERSION_1)) expect(await db.table(name).toArray()).toEqual([row]);
  await correctKey("s", "q2", ["b"]);
  expect(await readCorrectedKeys("s")).toEqual({ reverse: row.reverse, right: new Map([["q2", ["b"]]]) });
});
