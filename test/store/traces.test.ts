import "fake-indexeddb/auto";
import { beforeEach, expect, test } from "vitest";
import { fitModel } from "../../src/analysis/fit.ts";
import { simulate } from "../../src/analysis/simulate.ts";
import { personFrame } from "../../src/exchange/fit-files.ts";
import { keepRows } from "../../src/exchange/table-rows.ts";
import { chaptersOf } from "../../src/report/chapters.ts";
import { chaptersHtml, headingOf } from "../../src/report/report.ts";
import { correctKey, readCorrectedKeys } from "../../src/store/corrected-keys.ts";
import { db, documents } from "../../src/store/database.ts";
import { deleteSessions, deleteStudy } from "../../src/store/deletion.ts";
import { decide, readExclusions } from "../../src/store/exclusions.ts";
import { readFit, saveFit } from "../../src/store/fits.ts";
import { addImport, deleteImport, listImports } from "../../src/store/imports.ts";
import { storePage } from "../../src/store/sync/pull.ts";
import { seal } from "../../src/store/sync/seal.ts";
import { Reporter } from "../../src/store/sync/status.ts";
import { file } from "../../src/ui/researcher/analyse/analyse-jobs.ts";

const [EXCLUDED, LEAVER] = ["person-a", "person-d"];
const { table } = simulate({ model: "joint", persons: 13, items: 6, seed: 2 });
table.participants = table.participants.map((_, k) => `person-${"abcdefghijklm"[k]}`);
table.excluded = table.excluded.map((_, row) => Number(table.participant[row] === 0));

const fit = await fitModel(table, { draws: 50, chains: 2 });
const chapters = chaptersOf(table, fit, new Map([[EXCLUDED, "Rang to complain"]]));

beforeEach(() => Promise.all(db.tables.map((each) => each.clear())));

const nothing = { deletedStudies: [], versions: [], collections: [], deletedSessions: [], sessions: [] };
const storedFits = () => documents("fits").toArray();
const storedText = async () => JSON.stringify(await storedFits());

function estimateRows(scores) {
  const frame = personFrame(scores);
  return scores.participants.map((_, person) => frame.map(({ values }) => values[person]));
}

test("a deleted participant leaves a saved fit, and everyone else's estimates stay", async () => {
  const { fitId } = await saveFit("study", fit, chapters);
  expect(await storedText()).toContain(LEAVER);
  await deleteSessions("study", [LEAVER]);
  expect(await storedText()).not.toContain(LEAVER);
  const after = await readFit("study", fitId);
  expect(estimateRows(after.fit)).toEqual(estimateRows(fit).filter(([id]) => id !== LEAVER));
  const html = await chaptersHtml(after.chapters, headingOf("Trial", after.fit, new Date()));
  expect(html).toContain("have been deleted since this fit");
  expect(html).not.toMatch(/NaN|undefined/);
});

test("a fit whose participants have all been deleted can still be reported", async () => {
  const { fitId } = await saveFit("study", fit, chapters);
  await deleteSessions("study", table.participants);
  const after = await readFit("study", fitId);
  expect(await chaptersHtml(after.chapters, headingOf("Trial", after.fit, new Date()))).not.toMatch(/NaN|person-\w\b/);
});

test("a note on convergence no longer names a deleted participant", async () => {
  const notes = [`R-hat is too high for tau[dual1], eta[${LEAVER}] and eta[person-e].`];
  const { fitId } = await saveFit("study", { ...fit, notes }, chaptersOf(table, { ...fit, notes }));
  await deleteSessions("study", [LEAVER]);
  expect(await storedText()).not.toContain(LEAVER);
  expect((await readFit("study", fitId)).fit.notes[0]).toContain("tau[dual1], eta[deleted] and eta[person-e].");
});

test("the reason for excluding a deleted participant goes, and no other decision", async () => {
  await saveFit("study", fit, chapters);
  await decide("study", true, new Map([EXCLUDED, "other"].map((id) => [id, "Rang to complain"])));
  await correctKey("study", "q1", true);
  await deleteSessions("study", [EXCLUDED]);
  expect(await storedText()).not.toContain("Rang to complain");
  expect((await readExclusions("study")).map(({ participant }) => participant)).toEqual(["other"]);
  expect((await readCorrectedKeys("study")).reverse.size).toBe(1);
});

test("a fit that is open, or is saved after the deletion, does not show the participant either", async () => {
  const persons = async ({ fitId }) => (await file({ studyId: "study", table }, fitId, "persons.csv")).text();
  const earlier = await saveFit("study", fit, chapters);
  expect(await persons(earlier)).toContain(LEAVER);
  await deleteSessions("study", [LEAVER]);
  expect(await persons(earlier)).not.toContain(LEAVER);
  expect(await persons(await saveFit("study", fit, chapters))).not.toContain(LEAVER);
});

test("emptying an example takes its fits too", async () => {
  await saveFit("example", fit, chapters);
  await deleteStudy("example");
  expect(await storedFits()).toEqual([]);
});

test("a fit that arrives after the deletion is cleared too, and only once", async () => {
  await saveFit("study", fit, chapters);
  const sealed = (await storedFits()).map((row) => ({
    ...row,
    key: `fits/${row.id}`,
    position: 1,
    content: seal(row),
  }));
  await documents("fits").clear();
  await deleteSessions("study", [LEAVER]);
  await storePage({ ...nothing, documents: sealed }, new Reporter());
  const once = await storedText();
  expect([once.includes("person-e"), once.includes(LEAVER)]).toEqual([true, false]);
  await deleteSessions("study", ["never fitted"]);
  expect(await storedText()).toBe(once);
});

const removals = {
  here: (id) => deleteImport("study", id),
  "in another browser": (id) => {
    const removal = { studyId: "study", key: `imports/${id}`, updatedAt: Date.now() + 1, position: 1, content: null };
    return storePage({ ...nothing, documents: [removal] }, new Reporter());
  },
};

test.for(Object.entries(removals))("an import removed %s takes its people out of saved fits", async ([, remove]) => {
  const personOf = (row) => table.participants[table.participant[row]];
  const isRemoved = (row) => [EXCLUDED, LEAVER].includes(personOf(row)) || row === table.rowCount - 1;
  await addImport("study", "removed.csv", keepRows(table, isRemoved));
  await addImport(
    "study",
    "kept.csv",
    keepRows(table, (row) => !isRemoved(row)),
  );
  await decide("study", true, new Map([[EXCLUDED, "Rang to complain"]]));
  const { fitId } = await saveFit("study", fit, chapters);
  await remove((await listImports("study")).find(({ name }) => name === "removed.csv").id);
  expect(await storedText()).not.toMatch(new RegExp(`${LEAVER}|Rang to complain`));
  expect(await readExclusions("study")).toEqual([]);
  expect((await readFit("study", fitId)).fit.participants).toEqual(fit.participants.filter((id) => id !== LEAVER));
});
