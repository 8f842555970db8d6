import fc from "fast-check";
import { expect, test } from "vitest";
import { studyProblems } from "../../src/study/parse-study.ts";
import * as edits from "../../src/ui/researcher/editor/draft/edits.ts";
import { asKind, KIND_OPTIONS } from "../../src/ui/researcher/editor/draft/item-kinds.ts";
import { valueAt } from "../../src/ui/researcher/editor/draft/paths.ts";
import { draftProblems } from "../../src/ui/researcher/editor/draft/problems.ts";
import { reworded, withLanguages } from "../../src/ui/researcher/editor/draft/translations.ts";
import { TEMPLATES } from "../../src/ui/researcher/studies/templates.ts";

const dual = (id, fields = {}) => ({ kind: "dual", id, text: id, ...fields });
const studyOf = (...blocks) => ({ format: 1, id: "s", title: "S", blocks });
const options = ["a", "b", "c"].map((id) => ({ id, text: id }));
const branching = studyOf(
  { id: "first", items: [{ kind: "choice", id: "q", text: "Q", options, correct: "b" }] },
  { id: "second", showIf: { item: "q", anyOf: ["b"] }, items: [dual("d")] },
);
const QUESTION = ["blocks", 0, "items", 0];

test.each(TEMPLATES.filter(({ value }) => value !== "empty"))(
  "the template $value can be published",
  async (template) => {
    expect(studyProblems({ ...studyOf(), ...(await template.content()) })).toEqual([]);
  },
);

test("any run of edits keeps ids unique and something selected", () => {
  const step = fc.tuple(fc.nat(6), fc.nat(), fc.nat());
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    let current = { study: branching, selected: [] };
    for (const [action, a, b] of steps) {
      const { study } = current;
      const block = a % study.blocks.length;
      const items = study.blocks[block]?.items ?? [];
      const place = { block, item: b % items.length };
      const possible = [
        () => edits.addBlock(current),
        () => edits.addItem(current, KIND_OPTIONS[a % KIND_OPTIONS.length].value),
        () => edits.addItems(current, [dual("d"), dual("d1"), dual("item1")]),
        study.blocks.length > 0 && (() => edits.duplicateBlock(study, block)),
        study.blocks.length > 0 && (() => edits.removeBlock(study, block)),
        items.length > 0 && (() => edits.removeItem(study, place)),
        items.length > 0 && (() => edits.moveItem(study, place, { block: b % study.blocks.length, item: a })),
      ];
      current = (possible[action] || possible[0])();
      const ids = current.study.blocks.flatMap((each) => each.items.map(({ id }) => id));
      expect(new Set(ids).size).toBe(ids.length);
      expect(valueAt(current.study, current.selected)).toBeDefined();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("an item can become any other kind without a field that the kind lacks", () => {
  const items = [dual("d", { start: [10, 20], reverse: true, step: 5 }), branching.blocks[0].items[0]];
  for (const item of items) {
    for (const { value } of KIND_OPTIONS) {
      const problems = studyProblems(studyOf({ id: "b", items: [asKind(item, value)] }));
      expect(problems.filter(({ problem }) => !problem.startsWith("needs a text"))).toEqual([]);
    }
  }
});

test("keys and branches follow a renamed item or option", () => {
  const renamed = edits.replaceOption(edits.renameItem(branching, QUESTION, "pet"), QUESTION, 1, "cat");
  expect(renamed.blocks[1].showIf).toEqual({ item: "pet", anyOf: ["cat"] });
  expect(renamed.blocks[0].items[0].correct).toBe("cat");
  expect(studyProblems(renamed)).toEqual([]);
});

test("a branch that loses its only option is a problem, and does not open for everyone", () => {
  const without = edits.replaceOption(branching, QUESTION, 1);
  expect(without.blocks[0].items[0]).not.toHaveProperty("correct");
  expect(draftProblems(without).map(({ path }) => path)).toEqual([["blocks", 1, "showIf", "anyOf"]]);
});

test("a fault of a block's slider is reported once, at the block, also beside an empty block", () => {
  const study = studyOf({ id: "a", slider: { step: 7 }, items: [dual("x"), dual("y")] }, { id: "b", items: [] });
  expect(draftProblems(study).map(({ message }) => message)).toEqual([
    'Block "b" has no items.',
    'Block "a": "step" must divide the range from 0 to 100 evenly.',
  ]);
});

test("untranslated wording follows the main language, and translations stay", () => {
  const languages = ["en", "de", "es"];
  expect(reworded("Hi", languages, "en", "Hello")).toBe("Hello");
  const partly = reworded("Hi", languages, "de", "Hallo");
  expect(reworded(partly, languages, "en", "Hello")).toEqual({ en: "Hello", de: "Hallo", es: "Hello" });
});

test("adding and dropping a language leaves a valid study", () => {
  const study = { ...branching, languages: ["en", "de"], title: { en: "Pets", de: "Tiere" } };
  const wider = withLanguages(study, ["en", "de", "id"]);
  expect(wider.title).toEqual({ en: "Pets", de: "Tiere", id: "Pets" });
  expect(studyProblems(wider)).toEqual([]);
  expect(withLanguages(wider, ["de"])).toEqual({ ...branching, languages: ["de"], title: "Tiere" });
});
