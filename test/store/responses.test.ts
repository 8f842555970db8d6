import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { simulate } from "../../src/analysis/simulate.ts";
import { correctKey } from "../../src/store/corrected-keys.ts";
import { db, documents } from "../../src/store/database.ts";
import { deleteSessions } from "../../src/store/deletion.ts";
import { appendEvents } from "../../src/store/events.ts";
import { decide } from "../../src/store/exclusions.ts";
import { StudyResponses } from "../../src/store/responses.ts";

async function openStudy(studyId, fields = { kind: "single", min: 0, max: 10 }) {
  const items = [{ id: "single1", text: "I like parties.", ...fields }];
  const study = { format: 1, id: studyId, title: "Parties", blocks: [{ id: "main", items }] };
  await db.versions.put({ studyId, version: 1, study, publishedAt: 0 });
  const responses = new StudyResponses(studyId);
  await responses.refresh();
  const changes = [];
  responses.subscribe((change) => changes.push(change));
  const answer = async (session, value, { at = 0, panelId } = {}) => {
    const key = (seq) => ({ session, writer: "w", seq, step: seq, at });
    const timing = { shownAt: at, submitMs: 900, hiddenMs: 0 };
    await appendEvents({ studyId, id: session, version: 1 }, [
      { ...key(0), type: "start", format: 1, study: studyId, version: 1, seed: 1, language: "en", panelId },
      { ...key(1), type: "answer", item: "single1", position: 1, answer: value, timing },
    ]);
    await responses.refresh();
  };
  return { responses, changes, answer };
}

test("names the sessions that changed, and keeps the table while nothing does", async () => {
  const { responses, changes, answer } = await openStudy("growing");
  await answer("a", 0);
  await answer("b", 7);
  const { table } = responses;
  expect([...table.value]).toEqual([0, 7]);
  await responses.refresh();
  expect(responses.table).toBe(table);
  await deleteSessions("growing", ["a"]);
  await responses.refresh();
  expect(responses.table.participants).toEqual(["b"]);
  expect(changes).toEqual([["a"], ["b"], "all"]);
});

test("exclusions hold in the whole table and in a part, and can be undone", async () => {
  const { responses, answer } = await openStudy("excluding");
  await answer("a", 1, { at: 1, panelId: "same" });
  await answer("b", 2, { at: 2, panelId: "same" });
  expect([...responses.tableOf(["b"]).excluded]).toEqual([0, 1]);
  await decide("excluding", true, new Map([["a", "Test run"]]));
  await decide("excluding", false, new Map([["b", "The real one"]]));
  await responses.refresh();
  expect([...responses.table.excluded]).toEqual([1, 0]);
});

test("an imported item with a collected item's id but another range stays apart", async () => {
  const { responses, answer } = await openStudy("mixed");
  await answer("a", 3);
  const { table: imported } = simulate({ model: "brm", persons: 2, items: 2, seed: 1 });
  await documents("imports").put({ studyId: "mixed", id: "file", updatedAt: 1, table: imported });
  await responses.refresh();
  const { table } = responses;
  expect(table.participants).toEqual(["a", "p1", "p2"]);
  expect([...table.item].map((item) => table.items[item].id).slice(0, 3)).toEqual(["single1", "single1@2", "single2"]);
  expect([...table.value]).toEqual([3, ...imported.value]);
  expect(responses.detailedTable().extra.get("block")).toEqual(["main", "", "", "", ""]);
});

test("a corrected key turns the item and leaves its answers as they were", async () => {
  const { responses, changes, answer } = await openStudy("turning");
  await answer("a", 3);
  await correctKey("turning", "single1", true);
  await responses.refresh();
  for (const { items, value } of [responses.table, responses.tableOf(["a"])]) {
    expect([items[0].reverse, value[0]]).toEqual([true, 3]);
  }
  expect(changes.at(-1)).toBe("all");
});

test("corrected right options score past and later answers anew, in any order, until they are taken back", async () => {
  const options = ["x", "y", "z"].map((id) => ({ id, text: id }));
  const { responses, answer } = await openStudy("rescoring", { kind: "multiple", options, correct: ["x"] });
  await answer("a", ["x"]);
  await answer("b", ["z", "y"]);
  await correctKey("rescoring", "single1", ["y", "z"]);
  await answer("c", ["y", "z"]);
  await answer("d", ["y"]);
  expect([...responses.table.correct]).toEqual([0, 1, 1, 0]);
  expect([...responses.tableOf(["b"]).correct]).toEqual([1]);
  await correctKey("rescoring", "single1", undefined);
  await responses.refresh();
  expect([...responses.table.correct]).toEqual([1, 0, 0, 0]);
});

test("corrections that hold only directions, as first stored, still apply", async () => {
  const { responses, answer } = await openStudy("older");
  await documents("exclusions").put({ studyId: "older", id: "", updatedAt: 1, reverse: new Map([["single1", true]]) });
  await answer("a", 3);
  expect(responses.table.items[0].reverse).toBe(true);
});
