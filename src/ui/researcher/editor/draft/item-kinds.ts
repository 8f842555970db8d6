// What the editor calls each kind of item, and how one begins.
import { itemSchema } from "../../../../study/kinds/index.ts";
import { sliderFields } from "../../../../study/kinds/slider.ts";
import type { Item } from "../../../../study/schema.ts";

export type ItemKind = Item["kind"];

const TWO_OPTIONS = {
  options: [
    { id: "a", text: "" },
    { id: "b", text: "" },
  ],
};
const SHAPED_BY_KIND = ["correct", "start", "expect"];
const AGREEMENT = ["Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree"];

export const ITEM_KINDS: Record<ItemKind, { label: string; start?: object }> = {
  dual: { label: "Range (dual slider)" },
  single: { label: "Point (single slider)" },
  choice: { label: "Single choice", start: TWO_OPTIONS },
  multiple: { label: "Multiple choice", start: TWO_OPTIONS },
  likert: { label: "Rating scale", start: { labels: AGREEMENT } },
  number: { label: "Number" },
  text: { label: "Free text" },
  instructions: { label: "Instructions" },
  practice: { label: "Slider practice" },
};

export const KIND_OPTIONS = (Object.keys(ITEM_KINDS) as ItemKind[]).map((value) => ({
  value,
  label: ITEM_KINDS[value].label,
}));

/** Keeps every field that means the same in the new kind. */
export function asKind(item: Partial<Item>, kind: ItemKind): Item {
  const shape = itemSchema.options.find((option) => option.shape.kind.value === kind)?.shape ?? {};
  const fields = Object.entries({ text: "", ...ITEM_KINDS[kind].start, ...item, kind });
  const carriesOver = (field: string): boolean => item.kind === kind || !SHAPED_BY_KIND.includes(field);
  return Object.fromEntries(fields.filter(([field]) => field in shape && carriesOver(field))) as Item;
}

export const SLIDER_FIELDS: PropertyKey[] = Object.keys(sliderFields.shape);

export function hasOwnSlider(item: Item): boolean {
  return SLIDER_FIELDS.some((field) => field in item);
}

export function withoutOwnSlider(item: Item): Item {
  return Object.fromEntries(Object.entries(item).filter(([field]) => !SLIDER_FIELDS.includes(field))) as Item;
}
