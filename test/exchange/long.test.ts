import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readResponses } from "../../src/cli/read-responses.ts";
import { answers, inFolder, lines, readFile, readFolder, readTable } from "./support.ts";

const HEADER = "participant,item,lower,upper,rt_ms";
const CLEAN = lines(HEADER, "007,E1,0,12.5,812.5", "007,É2,40,100,1500", "7,E1,0,0,950");
const EXPECTED = ["007 E1 0..12.5 @812.5", "007 É2 40..100 @1500", "7 E1 0..0 @950"];
const german = CLEAN.replaceAll(",", ";").replaceAll(".", ",");
const utf16 = Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t")}`, "utf16le");

describe("a re-saved file gives the clean file's answers", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "semicolons and decimal commas": german,
      "thousands points": german.replace("1500", "1.500"),
      "tabs in UTF-16": utf16,
      "big-endian UTF-16": Buffer.from(utf16).swap16(),
      "Windows-1252": Buffer.from(german, "latin1"),
      "a byte-order mark": `\uFEFF${CLEAN}`,
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      CR: CLEAN.replaceAll("\n", "\r"),
      "mixed line ends": CLEAN.replace("\n", "\r\n"),
      "a header in other words": CLEAN.replace(HEADER, "Subject ID, ITEM ,Lower Bound,Upper Bound,RT (ms)"),
      "empty rows": `\n${CLEAN.replaceAll("\n", "\n,,,,\n\n")}`,
      "a title": `Pilot study, spring\n\n${CLEAN}`,
      "a padded title": `Pilot study;;;;\n${german}`,
      "Excel's separator line": `sep=;\n${german}`,
      "quoted cells": CLEAN.replace(/[^,\n]+/g, '"$&"'),
      "spaces after commas": CLEAN.replaceAll(",", ", "),
      "a repeated header": CLEAN.replace("\n7,", `\n${HEADER}\n7,`),
      seconds: lines("participant,item,lower,upper,rt", "007,E1,0,12.5,0.8125", "007,É2,40,100,1.5", "7,E1,0,0,0.95"),
    }),
  )("%s", async (_, content) => expect(answers(await readTable(content))).toEqual(EXPECTED));

  test("Windows-1252 keeps the euro sign", async () => {
    const table = await readTable(Buffer.from("participant,item,value\n\x80,a,0\nb,a,100\n", "latin1"));
    expect(table.participants).toEqual(["€", "b"]);
  });
});

describe("nothing is misread in silence", () => {
  test.each([
    ["p,E1,60,40,1", "row 5, column lower: the lower bound 60 is above the upper bound 40"],
    ["p,E1,60,,1", "row 5, column upper: half an interval"],
    ["p,E1,60,140,1", "row 5, column upper: 140 is outside the range 0 to 100"],
    ["p,E1,some,40,1", 'row 5, column lower: "some" is not a number'],
    ["7,E1,1,2,1", "row 5, column item: 7 already answered E1 in row 4"],
    [",E1,1,2,1", "row 5, column participant: no participant is named"],
    ["p,,1,2,1", "row 5, column item: no item is named"],
    ["p,E1,1,5,2,5,1", "row 5 has 7 cells, and the header has 5"],
    ['p,"E1,1,2,1', "row 5: a quotation mark"],
  ])("%s", (row, message) => expect(readFile(CLEAN + row, { range: [0, 100] })).rejects.toThrow(message));

  test("a number that reads two ways is asked about", async () => {
    const file = lines("participant;item;correct;rt_ms", "a;q;1;1.250");
    await expect(readFile(file)).rejects.toThrow("1.250 could mean 1.250 or 1250");
    expect(answers(await readTable(file, { decimal: "comma" }))).toEqual(["a q 1 @1250"]);
  });

  test("an item keeps one definition and one kind", async () => {
    const keys = lines("participant,item,value,reverse", "a,q,0,1", "b,q,100,0");
    await expect(readFile(keys)).rejects.toThrow('row 3, column reverse: "0" differs from "1" in row 2');
    const kinds = lines("participant,item,value,lower,upper", "a,q,,0,100", "b,q,,5,9", "c,q,50,,");
    await expect(readFile(kinds)).rejects.toThrow("row 4, column value: item q has its answers in lower and upper");
  });

  test.each([
    ["item,value\nq,0\nr,100", "No column names the participants"],
    ["participant,value\na,0\na,100", "No column names the items"],
    ["participant,item,other\na,q,1", "No answers were found"],
    ["participant,item,value,value\na,q,0,100", "more than one column named value"],
    ["participant,item,value\n", "no rows under it"],
    ["", "is empty"],
    ["a,q,0\na,r,50\nb,q,100", "starts with answers"],
    ["55,0,20\n100,3,4", "starts with answers"],
    ['[{"participant": 1}]', "is JSON"],
  ])("%j is refused", (file, message) => expect(readFile(file)).rejects.toThrow(message));

  test("faults can be settled", async () => {
    const file = `${CLEAN}p,E1,60,40,1\n7,E1,1,2,1\nq,E1,x,2,1\n`;
    const table = await readTable(file, { swapBounds: true, keepRepeats: true, skipFaults: true });
    expect(answers(table)).toEqual([...EXPECTED, "p E1 40..60 @1", "7 E1 1..2 @1"]);
    expect([...table.attempt]).toEqual([1, 1, 1, 1, 2]);
  });

  test("an impossible time is flagged and kept", async () => {
    const table = await readTable(`${CLEAN}p,E1,1,2,-4`);
    expect([table.rtMs[3], ...table.rtValid]).toEqual([-4, 1, 1, 1, 0]);
  });
});

describe("an undeclared range", () => {
  const file = (...values) => lines("participant,item,value", ...values.map((value, k) => `p${k},q,${value}`));

  test("is 0 to 100 when the answers come within 5 of both ends, and that is said", async () => {
    const { table, understood } = await readFile(file(5, 95));
    expect(table.items[0]).toMatchObject({ min: 0, max: 100 });
    expect(understood.join("\n")).toContain("0 to 100, judged from the answers");
  });

  test.each([[[6, 100]], [[0, 94]], [[1, 101]], [[-9, 100]], [[1, 7]]])("is asked for with %j", async (values) => {
    await expect(readFile(file(...values))).rejects.toThrow(`the answers run from ${values.join(" to ")}`);
  });

  test("is asked for when one item is plainly on another scale", async () => {
    const ratings = [1, 3, 4, 7, 2].map((value, k) => `p${k},rating,${value}\n`).join("");
    await expect(readFile(file(0, 100) + ratings)).rejects.toThrow("those to rating only run from 1 to 7");
  });

  test("is judged scale by scale", async () => {
    const scales = lines("participant,item,scale,value", "a,q,A,0", "b,q,A,100", "a,r,B,20", "b,r,B,45");
    await expect(readFile(scales)).rejects.toThrow("sliders of scale B");
  });

  test("is not overruled by --range where the file declares it", async () => {
    const declared = lines("participant,item,value,min,max", "a,q,3,1,7");
    await expect(readFile(declared, { range: [0, 100] })).rejects.toThrow("declared to run from 1 to 7");
  });
});

test("a long file under unknown names is not taken for a wide one, and reads once they are given", async () => {
  const file = lines("Wer,Frage,Wert", "1,q,0", "1,r,20", "2,q,100", "2,r,30", "3,q,55", "3,r,60");
  await expect(readFile(file)).rejects.toThrow("No column names the participants");
  const table = await readTable(file, { participant: "wer", column: { item: "Frage", value: "Wert" } });
  expect(answers(table).slice(0, 3)).toEqual(["1 q 0", "1 r 20", "2 q 100"]);
});

test("a folder with one file per person names people after their files", async () => {
  const files = {
    "ann.csv": "item,value\nq,0\n",
    "more/bo.csv": "VALUE;Item\n100;q\n",
    "README.txt": "Notes",
    ".hidden.csv": "x",
  };
  expect(answers((await readFolder(files)).table)).toEqual(["ann q 0", "bo q 100"]);
  await expect(readFolder({ ...files, "cy.csv": "item,value\nq,x\n" })).rejects.toThrow("cy.csv, row 2, column value");
});

test("a saved mapping reads the next file in the same way, new items included", async () => {
  const files = {
    "a.csv": "who,item,value\na,q,3\nb,q,99\n",
    "b.csv": "who,item,value,min,max\nc,q,99,,\nc,r,2,0,5\nd,q,4,,\n",
  };
  await inFolder(files, async (folder) => {
    const map = join(folder, "map.json");
    const flags = { participant: "who", range: [1, 7], missing: ["99"], reverse: "q", saveMap: map };
    await readResponses(join(folder, "a.csv"), flags);
    expect(JSON.parse(readFileSync(map, "utf8")).format).toBe(1);
    const { table } = await readResponses(join(folder, "b.csv"), { map, range: [0, 5] });
    expect(table.items).toMatchObject([
      { id: "q", min: 1, max: 7, reverse: true },
      { id: "r", max: 5, reverse: false },
    ]);
    expect(answers(table)).toEqual(["c q ", "c r 2", "d q 4"]);
  });
});

test.each([
  ['{"format": 2, "layout": "long"}', "saved by a newer Leeway"],
  ['{"layout": "long", "participant": "nobody", "columns": {"item": "item"}}', 'names a column "nobody"'],
  ['{"layout": "long",\n}', "not valid JSON"],
])("the mapping %s is refused", (mapping, message) =>
  inFolder({ "a.csv": CLEAN, "map.json": mapping }, (folder) =>
    expect(readResponses(join(folder, "a.csv"), { map: join(folder, "map.json") })).rejects.toThrow(message),
  ),
);
