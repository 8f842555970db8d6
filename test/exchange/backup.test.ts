import "fake-indexeddb/auto";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { beforeEach, expect, test } from "vitest";
import { simulateSessions } from "../../src/analysis/simulate-sessions.ts";
import { openBackup, packBackup } from "../../src/exchange/backup-archive.ts";
import { backupParts } from "../../src/store/backup.ts";
import { readCorrectedKeys } from "../../src/store/corrected-keys.ts";
import { DOCUMENT_TABLES, db, within } from "../../src/store/database.ts";
import { deleteSessions, deleteStudy } from "../../src/store/deletion.ts";
import { mergeSessions } from "../../src/store/events.ts";
import { decide } from "../../src/store/exclusions.ts";
import { addImport } from "../../src/store/imports.ts";
import { StudyResponses } from "../../src/store/responses.ts";
import { checkBackup, restoreBackup } from "../../src/store/restore.ts";
import { createStudy, readStudyRow } from "../../src/store/studies.ts";
import { content } from "./support.ts";
import { responseTables } from "./tables.ts";

const ignore = () => {};
const emptyBrowser = () => Promise.all(db.tables.map((table) => table.clear()));
beforeEach(emptyBrowser);

async function fillStudy(sessionCount, seed = 1) {
  const items = ["dual", "single"].map((kind) => ({ kind, id: `own-${kind}`, text: "I like parties." }));
  const studyId = await createStudy({ title: "Feste 🎉", blocks: [{ id: "main", items }] });
  const { study } = await readStudyRow(studyId);
  await db.versions.put({ studyId, version: 1, study, publishedAt: 5 });
  await db.collections.put({ studyId, state: "paused", cap: 80 });
  const ids = Array.from({ length: sessionCount }, (_, k) => `session${k}`);
  const logs = simulateSessions(study, ids, seed, 1e12).map((events, k) => ({
    studyId,
    id: ids[k],
    version: 1,
    events,
  }));
  await mergeSessions(studyId, logs);
  await decide(studyId, true, new Map([["session0", "Too fast"]]));
  return studyId;
}

const backUp = async (studyId) => new Uint8Array(await (await packBackup(backupParts(studyId, ignore))).arrayBuffer());
const check = (bytes) => checkBackup(openBackup({ name: "backup.zip", bytes }), ignore);
const restore = async (bytes, asCopy = false) => restoreBackup(await check(bytes), asCopy, ignore);

async function responsesOf(studyId) {
  const responses = new StudyResponses(studyId);
  await responses.refresh();
  return content(responses.detailedTable());
}

async function everything(studyId) {
  const tables = [...DOCUMENT_TABLES, "versions", "eventPages"].map((name) =>
    within(db.table(name), studyId).toArray(),
  );
  return Promise.all([...tables, db.collections.get(studyId), responsesOf(studyId)]);
}

test("a backup restores a study whole in another browser, and restoring it again adds nothing", async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 6 }),
    fc.nat(),
    responseTables,
    async (sessions, seed, table) => {
      const studyId = await fillStudy(sessions, seed);
      await addImport(studyId, "pilot.csv", table);
      const [before, bytes] = [await everything(studyId), await backUp(studyId)];
      await emptyBrowser();
      for (const _ of ["first", "again"]) {
        expect((await restore(bytes)).studyId).toBe(studyId);
        expect(await everything(studyId)).toEqual(before);
      }
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 15 });
});

test("a deleted study comes back under a new id, with all of its many sessions", async () => {
  const studyId = await fillStudy(230);
  const [before, bytes] = [await responsesOf(studyId), await backUp(studyId)];
  await deleteStudy(studyId);
  const restored = await restore(bytes);
  expect(restored.studyId).not.toBe(studyId);
  expect(await responsesOf(restored.studyId)).toEqual(before);
  // The copy is sound in its turn: its events name the new study.
  expect((await check(await backUp(restored.studyId))).manifest.sessionCount).toBe(230);
});

test("a session that was deleted since stays deleted", async () => {
  const studyId = await fillStudy(3);
  const bytes = await backUp(studyId);
  await deleteSessions(studyId, ["session1"]);
  expect(await restore(bytes)).toEqual({ studyId, keptDeleted: 1 });
  expect(await within(db.sessions, studyId).count()).toBe(2);
  const copy = await restore(bytes, true);
  expect([copy.keptDeleted, await within(db.sessions, copy.studyId).count()]).toEqual([1, 2]);
});

test("a backup of format 1, whose corrected keys are those of sliders alone, restores whole", async () => {
  const studyId = await fillStudy(2);
  await db.table("exclusions").put({ studyId, id: "", updatedAt: 1, reverse: new Map([["own-dual", true]]) });
  const [before, files] = [await everything(studyId), unzipSync(await backUp(studyId))];
  const manifest = { ...JSON.parse(strFromU8(files["leeway-backup.json"])), format: 1 };
  await emptyBrowser();
  await restore(zipSync({ ...files, "leeway-backup.json": strToU8(JSON.stringify(manifest)) }));
  expect(await everything(studyId)).toEqual(before);
  expect(await readCorrectedKeys(studyId)).toEqual({ reverse: new Map([["own-dual", true]]), right: new Map() });
});

test.each([
  ["leeway-backup.json", (text) => text.replace('"format": 2', '"format": 3'), "newer Leeway"],
  ["leeway-backup.json", (text) => text.replace("sessions/1", "sessions/9"), "lacks sessions/9.json"],
  ["sessions/1.json", (text) => text.slice(0, -9), "sessions/1.json is damaged"],
  ["sessions/1.json", (text) => text.replace('"item":"own-dual"', '"item":"other"'), 'no question "other"'],
])("a backup with a changed %s is refused", async (name, change, message) => {
  const files = unzipSync(await backUp(await fillStudy(2)));
  await expect(check(zipSync({ ...files, [name]: strToU8(change(strFromU8(files[name]))) }))).rejects.toThrow(message);
});
