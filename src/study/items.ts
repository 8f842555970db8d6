// Finding a study's items and reading its texts. Free of the schema, so that participants need not load it.
import type { Answer } from "./events.ts";
import type { AnswerTest, Block, Item, Question, Study, Text } from "./schema.ts";

export interface PlacedItem<Kind extends Item = Item> {
  item: Kind;
  block: Block;
}

export function isQuestion(item: Item): item is Question {
  return item.kind !== "instructions" && item.kind !== "practice";
}

export function questionsOf(study: Study): PlacedItem<Question>[] {
  return study.blocks.flatMap((block) => block.items.filter(isQuestion).map((item) => ({ item, block })));
}

const indexes = new WeakMap<Study, Map<string, PlacedItem>>();

/** The study must not be changed in place afterwards. */
export function findItem(study: Study, id: string): PlacedItem | undefined {
  let index = indexes.get(study);
  if (!index) {
    index = new Map(study.blocks.flatMap((block) => block.items.map((item) => [item.id, { item, block }])));
    indexes.set(study, index);
  }
  return index.get(id);
}

export function languagesOf(study: Study): string[] {
  return study.languages ?? ["en"];
}

export function localise(text: Text | undefined, language = "en"): string {
  return typeof text === "object" ? (text[language] ?? Object.values(text)[0] ?? "") : (text ?? "");
}

/** Of several chosen options, `some` must be named to open a block, and `every` one to pass an attention check. */
export function passes(
  answer: Answer | null | undefined,
  test: AnswerTest,
  quantifier: "some" | "every" = "some",
): boolean {
  if (answer === null || answer === undefined) return false;
  const { anyOf, min = -Infinity, max = Infinity } = test;
  const parts = [answer].flat();
  const plain = (part: string | number): string => String(part).trim().toLowerCase();
  const isNamed = !anyOf || parts[quantifier]((part) => anyOf.some((wanted) => plain(wanted) === plain(part)));
  return isNamed && parts.every((part) => typeof part !== "number" || (part >= min && part <= max));
}

const KEY_FIELDS = new Set(["correct", "expect", "reverse", "scale"]);

/** The study without anything that tells how an answer is scored. It is itself a valid study. */
export function participantCopy(study: Study): Study {
  const withoutKey = (item: Item): Item =>
    Object.fromEntries(Object.entries(item).filter(([field]) => !KEY_FIELDS.has(field))) as Item;
  return { ...study, blocks: study.blocks.map((block) => ({ ...block, items: block.items.map(withoutKey) })) };
}
