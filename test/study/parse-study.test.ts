import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { EXAMPLE_IDS, loadExample } from "../../src/study/examples/index.ts";
import { participantCopy } from "../../src/study/items.ts";
import { parseStudy, readStudy, studyProblems } from "../../src/study/parse-study.ts";
import { studySchema } from "../../src/study/schema.ts";
import { choice, dual, single, studyOf } from "./support.ts";

const later = (fields) => ({
  blocks: [
    { id: "one", items: [choice("q")] },
    { id: "two", items: [dual("r")], ...fields },
  ],
});

test.each([
  [studyOf([dual("E1", { step: 7 })]), 'Item "E1": "step" must divide the range from 0 to 100 evenly.'],
  [studyOf([dual("E1", { min: 5, max: 5 })]), 'Item "E1": "max" must be greater than min (5).'],
  [studyOf([dual("E1", { start: [60, 40] })]), 'Item "E1": "start" must be two numbers, the lower first,'],
  [studyOf([single("E1", { max: "7" })]), 'Item "E1": "max" must be a number.'],
  [studyOf([single("E1", { reversed: true })]), 'Item "E1": "reversed" is not a field here.'],
  [studyOf([{ kind: "single", text: "No id" }]), 'Item 1 of block "main": "id" is missing.'],
  [studyOf([{ kind: "range", id: "E1" }]), 'Item "E1": "kind" must be one of "dual", "single"'],
  [studyOf([dual("E1"), single("E1")]), 'Item "E1": "id" repeats "E1"'],
  [studyOf([dual("E1", { text: "  " })]), 'Item "E1": "text" is empty.'],
  [studyOf([choice("Q", { correct: "z" })]), 'Item "Q": "correct" names "z", which is not one of the options.'],
  [studyOf([choice("Q", { image: "gone" })]), 'Item "Q": "image" names "gone"'],
  [studyOf([dual("E1", { text: { en: "Hi" } })], { languages: ["en", "de"] }), 'Item "E1": "text" has no text in "de"'],
  [studyOf([dual("E1", { text: { en: "Hi", de: "" } })], { languages: ["en", "de"] }), 'has no text in "de"'],
  [studyOf([dual("E1")], {}, { pick: 2 }), 'Block "main": "pick" is more than the 1 items'],
  [studyOf([], later({ showIf: { item: "r" } })), 'Block "two": "showIf" needs "r" to be in a block that always comes'],
  [studyOf([], { ...later({ showIf: { item: "q" } }), shuffleBlocks: true }), "always comes earlier"],
  [studyOf([], later({ showIf: { item: "q", anyOf: ["z"] } })), 'names "z", which is not an option of "q"'],
  [studyOf([], later({ conditions: ["x"] })), 'Block "two": "conditions" names "x"'],
  [studyOf([dual("E1")], { panel: { kind: "other", redirect: "javascript:void(0)" } }), "must be an http or https"],
  [studyOf([dual("E1")], { panel: { kind: "other", redirect: "https://example.org/?p={pid}" } }), "has {pid}"],
  [studyOf([dual("E1")], { format: 2 }), "needs a newer Leeway"],
  [null, "Study must be an object."],
])("a fault is named by item and field: %#", (document, message) => {
  expect(() => parseStudy(document)).toThrow(message);
});

test("a file may begin with a byte-order mark, and broken JSON is refused as such", () => {
  const study = studyOf([dual("__proto__", { min: -0.3, max: 0.3, step: 0.1, start: [-0.1, 0.2] })]);
  expect(readStudy(`\uFEFF${JSON.stringify(study)}\r\n`)).toEqual(study);
  expect(() => readStudy('{"format": 1,}')).toThrow("not valid JSON");
});

test("no value in any field makes validation crash", () => {
  const field = fc.constantFrom("id", "text", "min", "step", "anchors", "start", "expect", "options", "kind");
  fc.assert(
    fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, value) => {
      for (const { message } of studyProblems(studyOf([dual("a", { [name]: value })])))
        expect(message).toMatch(/^Item /);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(EXAMPLE_IDS)("the study %s is valid, and so is its participant's copy, which has no key", async (id) => {
  const study = await loadExample(id);
  expect([...studyProblems(study), ...studyProblems(participantCopy(study))]).toEqual([]);
  const keys = /"(correct|expect|reverse|scale)":/;
  expect(JSON.stringify(study)).toMatch(keys);
  expect(JSON.stringify(participantCopy(study))).not.toMatch(keys);
});

test("the published JSON Schema is current (node scripts/study-schema.js rewrites it)", () => {
  const published = JSON.parse(readFileSync("docs/study.schema.json", "utf8"));
  expect(published).toEqual(JSON.parse(JSON.stringify(studySchema.toJSONSchema())));
});

test("the reference page's example is a valid study, and the page names every field", () => {
  const page = readFileSync("docs/study-format.md", "utf8");
  expect(readStudy(page.match(/```json\n(.*?)```/s)[1]).blocks).not.toEqual([]);
  const fields = new Set();
  JSON.stringify(studySchema.toJSONSchema(), (key, value) => {
    if (key === "properties") for (const field of Object.keys(value)) fields.add(field);
    return key === "calibration" ? undefined : value;
  });
  expect([...fields].filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
});
