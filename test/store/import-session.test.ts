import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { correctKey } from "../../src/store/corrected-keys.ts";
import { deleteSessions } from "../../src/store/deletion.ts";
import { StudyResponses } from "../../src/store/responses.ts";
import { ImportSession } from "../../src/ui/researcher/data/import-session.ts";

async function importAnswers(studyId, participants) {
  const rows = participants.flatMap((id) => [`${id},E1,20,60,0,100`, `${id},E2,30,90,0,100`]);
  const bytes = new TextEncoder().encode(["participant,item,lower,upper,min,max", ...rows].join("\n"));
  const session = new ImportSession([{ name: "answers.csv", bytes }], studyId);
  const view = await session.propose({}, () => {});
  await session.store("answers.csv", "Answers");
  const responses = new StudyResponses(studyId);
  await responses.refresh();
  return { view, table: responses.table };
}

test("an earlier export does not bring back someone who has been deleted", async () => {
  await deleteSessions("withdrawn", ["b"]);
  const { view, table } = await importAnswers("withdrawn", ["a", "b", "c"]);
  expect([view.deleted, view.overlap.fresh, table.participants]).toEqual([1, 4, ["a", "c"]]);
});

test("a file that is added after a key was corrected joins that item", async () => {
  await importAnswers("turned", ["a"]);
  await correctKey("turned", "E1", true);
  const { table } = await importAnswers("turned", ["b"]);
  expect(table.items.map(({ id, reverse }) => `${id} ${reverse}`)).toEqual(["E1 true", "E2 false"]);
  expect(table.participants).toEqual(["a", "b"]);
});
