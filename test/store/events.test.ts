import "fake-indexeddb/auto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readChanges } from "../../src/store/changes.ts";
import { db } from "../../src/store/database.ts";
import { deleteSessions, deleteStudy, forgetStudy } from "../../src/store/deletion.ts";
import { appendEvents, mergeSessions, readEvents } from "../../src/store/events.ts";
import { handInFile } from "../../src/store/hand-in.ts";
import { startSession } from "../../src/store/joining.ts";
import { seal, unseal } from "../../src/store/sync/seal.ts";
import { takeHandIn } from "../../src/store/take-hand-in.ts";
import { randomId, studyOf, Writer } from "../server/support/client.js";

function logOf(studyId, answers = 1, start = {}) {
  const writer = new Writer(studyId);
  writer.start(start);
  for (let k = 0; k < answers; k++) writer.answer();
  return writer.log;
}

test("events come back in order and once, however the appends overlap", async () => {
  const cuts = fc.array(fc.tuple(fc.nat(30), fc.integer({ min: 1, max: 100 })), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(cuts, async (steps) => {
    const log = logOf(randomId(), 600);
    let end = 0;
    for (const [back, forward] of steps) {
      await appendEvents(log, log.events.slice(Math.max(0, end - back), end + forward));
      end += forward;
    }
    expect(await readEvents(log.studyId, log.id)).toEqual(log.events.slice(0, end));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a conflict or a gap stores nothing of its batch", async () => {
  const studyId = randomId();
  const [first, second] = [logOf(studyId), logOf(studyId)];
  await mergeSessions(studyId, [first]);
  const altered = { ...first, events: [{ ...first.events[1], answer: [0, 0] }] };
  await expect(mergeSessions(studyId, [second, altered])).rejects.toThrow("different content");
  await expect(appendEvents(second, second.events.slice(1))).rejects.toThrow("missing");
  expect((await readChanges(studyId, 0)).sessions).toEqual([first]);
});

test("hundreds of sessions merge at once, and changes are read in pages and then one by one", async () => {
  const studyId = randomId();
  const logs = Array.from({ length: 300 }, () => logOf(studyId));
  expect(await mergeSessions(studyId, logs)).toEqual({ addedEvents: 600, deleted: [] });
  const first = await readChanges(studyId, 0, 200);
  const rest = await readChanges(studyId, first.revision, 200);
  expect([first.more, rest.more, [...first.sessions, ...rest.sessions]]).toEqual([true, false, logs]);
  await deleteSessions(studyId, [logs[7].id]);
  expect(await readChanges(studyId, rest.revision)).toMatchObject({ sessions: [], deleted: [logs[7].id] });
  await forgetStudy(studyId);
  expect((await readChanges(studyId, rest.revision)).reset).toBe(true);
});

test("nothing returns to a deleted session or study, but an emptied example takes new sessions", async () => {
  const log = logOf(randomId());
  await deleteSessions(log.studyId, [log.id]);
  expect(await appendEvents(log, log.events)).toBe(false);
  for (const [studyId, isTaken] of [
    [log.studyId, false],
    ["example", true],
  ]) {
    await deleteStudy(studyId);
    const later = logOf(studyId);
    expect(await appendEvents(later, later.events)).toBe(isTaken);
  }
});

test("a lone device balances conditions, and keeps to the cap and to one entry per panel id", async () => {
  const study = studyOf({ conditions: ["a", "b"] });
  await db.collections.put({ studyId: study.id, state: "open", cap: 6 });
  const enter = async (panelId) => {
    const start = await startSession({ study, version: 1, destination: "device" }, {}, panelId);
    if (!start.refusal) await mergeSessions(study.id, [logOf(study.id, 0, { ...start, panelId })]);
    return start.condition ?? start.refusal;
  };
  const outcomes = [];
  for (const panelId of "11234567") outcomes.push(await enter(panelId));
  expect(outcomes.sort()).toEqual(["a", "a", "a", "b", "b", "b", "duplicate", "full"]);
});

test("a file that is handed in adds its answers once, and a wrong one says what is wrong", async () => {
  const study = studyOf();
  await db.versions.put({ studyId: study.id, version: 1, study, publishedAt: 0 });
  const take = (log, spoil = (text) => text) => takeHandIn(study.id, new Blob([spoil(handInFile(log).text)]));
  const log = logOf(study.id, 3, { panelId: "007" });
  await appendEvents(log, log.events.slice(0, 2));
  expect(await take(log, (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, 1)}\r\n`)).toBe("added");
  expect(await take(log)).toBe("known");
  expect(await readEvents(study.id, log.id)).toEqual(log.events);
  expect(await take(logOf(study.id, 1, { panelId: "007" }))).toBe("second-entry");
  await expect(take(log, (text) => text.slice(0, -9))).rejects.toThrow("cut short");
  await expect(take(log, (text) => text.replace("[20,60]", "[20,600]"))).rejects.toThrow("no such answer");
  await expect(take(log, (text) => text.replace('"formatVersion":1', '"formatVersion":2'))).rejects.toThrow("newer");
  await expect(take(logOf("other"))).rejects.toThrow("another study");
  await deleteSessions(study.id, [log.id]);
  expect(await take(log)).toBe("deleted");
});

test("sealing keeps a document as it is", () => {
  const columns = new Map([
    ["__proto__", new Float64Array([9, Number.NaN, -1.5]).subarray(1)],
    ["text", ["中文", ""]],
  ]);
  const document = {
    columns,
    min: Number.NaN,
    max: -Infinity,
    ids: new Set(["a"]),
    odd: { $: "Map", of: 1 },
    none: new Uint8Array(),
  };
  expect(unseal(seal(document))).toEqual(document);
  expect(() => seal(document, 10)).toThrow("too large");
});

test("a database from a newer Leeway is refused", async () => {
  db.close();
  const newer = indexedDB.open("leeway", 990);
  await new Promise((resolve) => newer.addEventListener("success", resolve));
  newer.result.close();
  await expect(db.open()).rejects.toThrow("newer version of Leeway");
});
