import { expect, test } from "vitest";
import { readItemList } from "../../src/exchange/item-list.ts";
import { readStudyFile } from "../../src/exchange/study-file.ts";
import { parseStudy } from "../../src/study/parse-study.ts";
import { lines } from "./support.ts";

const LIST = lines("id,text,scale,keyed", 'E1,"I talk a lot, often loudly.",Wärme,+', "E2,I keep quiet.,Wärme,-");
const ITEMS = [
  { kind: "dual", id: "E1", text: "I talk a lot, often loudly.", scale: "Wärme" },
  { kind: "dual", id: "E2", text: "I keep quiet.", scale: "Wärme", reverse: true },
];
const studyOf = (items) => ({ format: 1, id: "s", title: "Größe", blocks: [{ id: "b", items }] });
const fileOf = (content) => new File([content], "items.csv");
const tabs = lines(
  "ID\tText\tScale\tReversed",
  "E1\tI talk a lot, often loudly.\tWärme\tno",
  "E2\tI keep quiet.\tWärme\tYES",
);

test.each(
  Object.entries({
    pasted: LIST,
    "a title and empty rows": fileOf(`My items\n\n${LIST.replaceAll("\n", "\r\n,,,\r\n")}`),
    "tabs in UTF-16": fileOf(Buffer.from(`\uFEFF${tabs}`, "utf16le")),
    "semicolons in Windows-1252": fileOf(Buffer.from(tabs.replaceAll("\t", ";"), "latin1")),
  }),
)("an item list: %s", async (_, source) => expect((await readItemList(source)).items).toEqual(ITEMS));

test("plain lines are items, commas and all", async () => {
  const { items } = await readItemList('1. I talk, a "lot".\n\n2. I keep quiet, mostly. (R)', "single");
  expect(items).toEqual([
    { kind: "single", id: "item1", text: 'I talk, a "lot".' },
    { kind: "single", id: "item2", text: "I keep quiet, mostly.", reverse: true },
  ]);
});

test("kinds, ranges, anchors, options and translations give a valid study", async () => {
  const { items, languages } = await readItemList(
    lines(
      "kind;text_en;text_de;min;max;step;left;right;options;correct",
      "RS1;Sure?;Sicher?;0;1;0,1;No;Yes;;",
      "choice;2 + 2;2 + 2;;;;;;3 | 4;4",
      "likert;Fine?;Gut?;;;;;;No|Yes;",
    ),
  );
  expect(languages).toEqual(["en", "de"]);
  expect(items[0]).toMatchObject({
    kind: "single",
    text: { de: "Sicher?" },
    step: 0.1,
    anchors: [
      { value: 0, label: "No" },
      { value: 1, label: "Yes" },
    ],
  });
  expect(items[1].correct).toBe("o2");
  expect(parseStudy({ ...studyOf(items), languages }).blocks[0].items).toHaveLength(3);
});

test.each([
  [`${LIST}E1,Again.,,+`, "row 4: the id E1 is already in row 2"],
  [`${LIST}E3,,,+`, "row 4, column text: the item has no wording"],
  [`${LIST}E3,Fine.,,maybe`, 'row 4, column keyed: "maybe" does not say whether the item is reversed'],
  ["id,scale\nE1,A", "No column holds the items' wording"],
])("a faulty item list is refused: %#", (list, message) => expect(readItemList(list)).rejects.toThrow(message));

test.each([
  ["utf8", "\uFEFF"],
  ["utf16le", "\uFEFF"],
  ["latin1", ""],
])("a study file in %s", async (encoding, mark) => {
  const json = JSON.stringify(studyOf(ITEMS), null, 2).replaceAll("\n", "\r\n");
  expect(await readStudyFile(fileOf(Buffer.from(mark + json, encoding)))).toEqual(studyOf(ITEMS));
});
