import { expect, test } from "vitest";
import { WRITERS } from "../../src/exchange/formats.ts";
import { findOverlap } from "../../src/exchange/overlap.ts";
import { forPublicSharing } from "../../src/exchange/write/public.ts";
import { answers, exported, lines, readFolder, readTable, toBytes } from "./support.ts";

const FILE = lines(
  "participant,item,kind,value,response,min,max,panel_id,url_source,email,condition,position",
  "5f3a,mood,single,-20,,-50,50,5f3a,ad,a@example.org,A,1",
  '5f3a,note,text,,"=HYPERLINK(""x"")",,,5f3a,ad,a@example.org,A,2',
  "9c1b,note,text,,-3,,,9c1b,ad,b@example.org,B,1",
  "9c1b,agree,likert,,4,,,9c1b,ad,b@example.org,B,2",
);

test("text that would run as a formula stays text, and negative numbers stay numbers", async () => {
  const rows = String(await exported("long", await readTable(FILE))).split("\n");
  expect(rows[1]).toMatch(/^5f3a,mood,-20,,/);
  expect(rows[2]).toMatch(/^5f3a,note,,"'=HYPERLINK\(""x""\)",/);
  expect(rows[3]).toMatch(/^9c1b,note,,-3,/);
});

test("only a file with text beyond ASCII starts with a byte-order mark", async () => {
  expect(String(await exported("long", await readTable(FILE)))[0]).toBe("p");
  expect(String(await exported("long", await readTable(FILE.replace("-3", "好"))))[0]).toBe("\uFEFF");
});

test("a table for public sharing has no ids, free text or addresses", async () => {
  const { table, droppedColumns } = forPublicSharing(await readTable(FILE));
  expect(answers(table)).toEqual(["p1 mood -20", "p1 note ", "p2 note ", "p2 agree 4"]);
  expect(droppedColumns).toEqual(["panel_id", "url_source", "email"]);
  expect(String(await exported("wide", table))).not.toMatch(/5f3a|9c1b|HYPERLINK|example/);
});

test("the codebook has a row for each column of the long and the wide file", async () => {
  const table = await readTable(FILE);
  const codebook = String(await exported("codebook", table)).split("\n");
  for (const layout of ["long", "wide"]) {
    const described = codebook.filter((row) => row.startsWith(`${layout},`)).map((row) => row.split(",")[1]);
    expect(described.join()).toBe(String(await exported(layout, table)).split("\n")[0]);
  }
});

test("a Psych-DS folder describes every column, and can be imported", async () => {
  const table = await readTable(FILE);
  const { files } = WRITERS["psych-ds"]({ title: "Mood: pilot 2", table }, () => {});
  const folder = Object.fromEntries(files.map(({ name, pieces }) => [name, String(toBytes(pieces))]));
  const description = JSON.parse(folder["dataset_description.json"]);
  expect(description).toMatchObject({ "@context": "https://schema.org/", "@type": "Dataset", name: "Mood: pilot 2" });
  expect(description.variableMeasured.map(({ name }) => name).join()).toBe(
    folder["data/study-Moodpilot2_data.csv"].split("\n")[0],
  );
  expect(answers((await readFolder(folder)).table)).toEqual(answers(table));
});

test("a wide file is refused where two of its columns would share a name", async () => {
  const table = await readTable(lines("participant,item,value", "a,q,0", "a,q_min,100"));
  await expect(exported("wide", table)).rejects.toThrow("would be named q_min");
});

test("only the answers that a study lacks are fresh, and another value is a conflict", async () => {
  const stored = await readTable(FILE);
  expect(findOverlap(stored, stored)).toMatchObject({ known: 4, conflicts: 0, fresh: { rowCount: 0 } });
  const overlap = findOverlap(await readTable(`${FILE.replace("-20", "-21")}new,mood,single,5,,,,,,,,\n`), stored);
  expect(overlap).toMatchObject({ known: 3, conflicts: 1, firstConflict: { participant: "5f3a", item: "mood" } });
  expect(answers(overlap.fresh)).toEqual(["new mood 5"]);
});
