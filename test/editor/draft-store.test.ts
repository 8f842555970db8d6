import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { deleteStudy } from "../../src/store/deletion.ts";
import { createStudy, readStudyRow, updateStudy } from "../../src/store/studies.ts";
import { openDraft } from "../../src/ui/researcher/editor/draft/draft-store.ts";
import { addBlock } from "../../src/ui/researcher/editor/draft/edits.ts";

async function open() {
  const row = await readStudyRow(await createStudy({ title: "First" }));
  const { getState: draft } = openDraft(row);
  const saved = () => vi.waitUntil(() => draft().saved === draft().study, { timeout: 60_000 });
  return { row, draft, saved };
}

test("the last of many quick changes is saved", async () => {
  const { row, draft, saved } = await open();
  for (const title of ["A", "AB", "ABC"]) draft().set(["title"], title);
  await saved();
  expect((await readStudyRow(row.studyId)).study.title).toBe("ABC");
});

test("typing is undone as one step, and a new change ends redo", async () => {
  const { draft } = await open();
  draft().change(addBlock);
  for (const title of ["A", "AB"]) draft().set(["title"], title);
  draft().undo();
  expect(draft().study).toMatchObject({ title: "First", blocks: [{ id: "block1" }] });
  draft().undo();
  expect([draft().study.blocks, draft().selected]).toEqual([[], []]);
  draft().redo();
  draft().set(["allowBack"], true);
  draft().redo();
  expect(draft().study).toMatchObject({ title: "First", allowBack: true, blocks: [{ id: "block1" }] });
});

test("another tab's change is taken over and can be undone, but never replaces unsaved work", async () => {
  const { row, draft, saved } = await open();
  const elsewhere = () => ({ ...row, updatedAt: Date.now() + 1000, study: { ...row.study, title: "Theirs" } });
  draft().set(["title"], "Mine");
  draft().adopt(elsewhere());
  expect(draft().study.title).toBe("Mine");
  await saved();
  draft().adopt(elsewhere());
  expect(draft().study.title).toBe("Theirs");
  draft().undo();
  expect(draft().study.title).toBe("Mine");
});

test("saving does not bring a deleted study back", async () => {
  const { row, draft, saved } = await open();
  await deleteStudy(row.studyId);
  draft().set(["title"], "Late");
  await saved();
  expect(await readStudyRow(row.studyId)).toBeUndefined();
});

test("a change from a browser whose clock is behind is taken over", async () => {
  const { row, draft } = await open();
  const clock = vi.spyOn(Date, "now").mockReturnValue(row.updatedAt - 60_000);
  await updateStudy(row.studyId, { study: { ...row.study, title: "Theirs" } });
  clock.mockRestore();
  draft().adopt(await readStudyRow(row.studyId));
  expect(draft().study.title).toBe("Theirs");
});
