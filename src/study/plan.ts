// The pages of one session, in order. The study, the seed and the condition decide them.
import { isQuestion } from "./items.ts";
import type { ChoiceItem, Option } from "./kinds/choice.ts";
import type { Block, Item, Study } from "./schema.ts";
import { seededDraws, shuffled } from "./seeded.ts";

export interface Page {
  block: Block;
  items: Item[];
}

export function isFixed(item: Item): boolean {
  return !isQuestion(item) || Boolean(item.fixed);
}

function orderItems(block: Block, seed: number): Item[] {
  const draw = seededDraws(seed, `items ${block.id}`);
  const movable = block.items.filter((item) => !isFixed(item));
  const picked = new Set(block.pick ? shuffled(movable, draw).slice(0, block.pick) : movable);
  const items = block.items.filter((item) => isFixed(item) || picked.has(item));
  return block.shuffle === false ? items : shuffled(items, draw, isFixed);
}

function paginate(block: Block, items: Item[]): Page[] {
  const pages: Page[] = [];
  const standsAlone = (item: Item): boolean => block.layout !== "block" || item.kind === "practice";
  for (const item of items) {
    const last = pages.at(-1);
    if (last && !standsAlone(item) && !standsAlone(last.items[0])) last.items.push(item);
    else pages.push({ block, items: [item] });
  }
  return pages;
}

/** Includes the blocks that an answer may yet open or close. */
export function planPages(study: Study, seed: number, condition?: string): Page[] {
  const { blocks, shuffleBlocks } = study;
  const ordered = shuffleBlocks ? shuffled(blocks, seededDraws(seed, "blocks"), (block) => block.fixed) : blocks;
  return ordered
    .filter((block) => !block.conditions || block.conditions.includes(condition ?? ""))
    .flatMap((block) => paginate(block, orderItems(block, seed)));
}

export function orderOptions(item: ChoiceItem, seed: number): Option[] {
  if (!item.shuffleOptions) return item.options;
  return shuffled(item.options, seededDraws(seed, `options ${item.id}`), (option) => option.fixed);
}
