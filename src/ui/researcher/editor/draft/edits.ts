// Changes to a study's structure. Each gives the new study, and the part to show next.
import { isQuestion } from "../../../../study/items.ts";
import type { AnswerTest, Block, Item, Study } from "../../../../study/schema.ts";
import type { Snapshot } from "./draft-store.ts";
import { asKind, type ItemKind } from "./item-kinds.ts";
import { moved, type Path, valueAt, withValue } from "./paths.ts";

export interface Place {
  block: number;
  item: number;
}

export const itemPath = ({ block, item }: Place): Path => ["blocks", block, "items", item];

/** Hands out `stem1`, `stem2`, … and skips those that are taken. */
export function idMaker(taken: Set<string>): (stem: string) => string {
  const reached = new Map<string, number>();
  return (stem) => {
    let number = reached.get(stem) ?? 1;
    while (taken.has(stem + number)) number++;
    reached.set(stem, number);
    taken.add(stem + number);
    return stem + number;
  };
}

const stemOf = (id: string): string => id.replace(/\d+$/, "").slice(0, 58);
const itemIds = (study: Study): Set<string> => new Set(study.blocks.flatMap(({ items }) => items.map(({ id }) => id)));
const blockIds = (study: Study): Set<string> => new Set(study.blocks.map(({ id }) => id));

function spliceItems(study: Study, { block, item }: Place, removed: number, added: Item[]): Study {
  return withValue(study, ["blocks", block, "items"], study.blocks[block].items.toSpliced(item, removed, ...added));
}

export function addBlock({ study, selected }: Snapshot): Snapshot {
  const at = selected[0] === "blocks" ? (selected[1] as number) + 1 : study.blocks.length;
  const block: Block = { id: idMaker(blockIds(study))("block"), items: [] };
  return { study: { ...study, blocks: study.blocks.toSpliced(at, 0, block) }, selected: ["blocks", at] };
}

/** After the selected item, or at the end of the selected block or else of the last one. */
function nextPlace({ study, selected }: Snapshot): Place {
  const block = selected[0] === "blocks" ? (selected[1] as number) : study.blocks.length - 1;
  return { block, item: selected.length === 4 ? (selected[3] as number) + 1 : study.blocks[block].items.length };
}

/** An item with no id, or with one that is taken, gets a new one. */
export function addItems(current: Snapshot, items: Item[]): Snapshot {
  if (current.study.blocks.length === 0) return addItems(addBlock(current), items);
  const taken = itemIds(current.study);
  const newId = idMaker(new Set([...taken, ...items.map(({ id }) => id)]));
  const named = items.map((item) => {
    const stem = stemOf(item.id) || (isQuestion(item) ? "item" : item.kind);
    const id = item.id && !taken.has(item.id) ? item.id : newId(stem);
    taken.add(id);
    return { ...item, id };
  });
  const place = nextPlace(current);
  return { study: spliceItems(current.study, place, 0, named), selected: itemPath(place) };
}

/** The new item takes the scale of the one before it, if that is of the same kind. */
export function addItem(current: Snapshot, kind: ItemKind): Snapshot {
  const place = current.study.blocks.length > 0 ? nextPlace(current) : undefined;
  const before = place && current.study.blocks[place.block].items[place.item - 1];
  const scale = before?.kind === kind && "scale" in before && before.scale;
  return addItems(current, [asKind({ id: "", ...(scale && { scale }) }, kind)]);
}

export function removeItem(study: Study, place: Place): Snapshot {
  const left = study.blocks[place.block].items.length - 1;
  const selected = left > 0 ? itemPath({ ...place, item: Math.min(place.item, left - 1) }) : ["blocks", place.block];
  return { study: spliceItems(study, place, 1, []), selected };
}

/** `to` is where the item ends up. */
export function moveItem(study: Study, from: Place, to: Place): Snapshot {
  const without = spliceItems(study, from, 1, []);
  const place = { ...to, item: Math.min(to.item, without.blocks[to.block].items.length) };
  return {
    study: spliceItems(without, place, 0, [study.blocks[from.block].items[from.item]]),
    selected: itemPath(place),
  };
}

export function moveBlock(study: Study, from: number, to: number): Snapshot {
  return { study: { ...study, blocks: moved(study.blocks, from, to) }, selected: ["blocks", to] };
}

export function duplicateBlock(study: Study, at: number): Snapshot {
  const block = study.blocks[at];
  const newId = idMaker(itemIds(study));
  const items = block.items.map((item) => ({ ...item, id: newId(stemOf(item.id)) }));
  const copy = { ...block, id: idMaker(blockIds(study))(stemOf(block.id)), items };
  return { study: { ...study, blocks: study.blocks.toSpliced(at + 1, 0, copy) }, selected: ["blocks", at + 1] };
}

export function removeBlock(study: Study, at: number): Snapshot {
  const blocks = study.blocks.toSpliced(at, 1);
  return { study: { ...study, blocks }, selected: blocks.length > 0 ? ["blocks", Math.max(0, at - 1)] : [] };
}

function mapShowIf(study: Study, itemId: string, map: (test: NonNullable<Block["showIf"]>) => AnswerTest): Study {
  const follow = (block: Block): Block =>
    block.showIf?.item === itemId ? withValue(block, ["showIf"], map(block.showIf)) : block;
  return { ...study, blocks: study.blocks.map(follow) };
}

/** Blocks that depend on the item follow it. */
export function renameItem(study: Study, path: Path, id: string): Study {
  const { id: before } = valueAt(study, path) as Item;
  const renamed = withValue(study, [...path, "id"], id);
  return itemIds(renamed).has(before) ? renamed : mapShowIf(renamed, before, (test) => ({ ...test, item: id }));
}

/** Renames an option, or with no `id` removes it. The key, the attention check and dependent blocks follow. */
export function replaceOption(study: Study, path: Path, index: number, id?: string): Study {
  const item = valueAt(study, path) as Extract<Item, { options: unknown }>;
  const before = item.options[index];
  const options = id === undefined ? item.options.toSpliced(index, 1) : item.options.with(index, { ...before, id });
  const edited = withValue(study, [...path, "options"], options);
  if (options.some((option) => option.id === before.id)) return edited;
  const follow = (ids: string[]): string[] => ids.flatMap((each) => (each === before.id ? (id ?? []) : each));
  // A test that loses its last option keeps the empty list, and so is reported rather than passed by everyone.
  const followTest = <Test extends AnswerTest>(test: Test): Test =>
    withValue(test, ["anyOf"], test.anyOf && follow(test.anyOf));
  const key = follow([item.correct ?? []].flat());
  const keyed = withValue(edited, [...path, "correct"], item.kind === "multiple" && key.length > 0 ? key : key.at(0));
  return mapShowIf(withValue(keyed, [...path, "expect"], item.expect && followTest(item.expect)), item.id, followTest);
}
