// Single and multiple choice. With a key, either is an ability item.
import { z } from "zod";
import type { Answer } from "../events.ts";
import { id, questionFields, scale, text } from "../fields.ts";
import { localise } from "../items.ts";
import { LIMITS } from "../limits.ts";
import type { Fault, Kind } from "./kind.ts";

const option = z.strictObject({
  id,
  text: text.optional(),
  image: id.optional(),
  fixed: z.boolean().optional().describe("Keeps its place when the options are shuffled."),
});
export type Option = z.infer<typeof option>;

const fields = {
  ...questionFields,
  scale,
  options: z.array(option).min(2).max(LIMITS.options),
  shuffleOptions: z.boolean().optional().describe("Default: false."),
};

export const choiceItem = z.strictObject({
  kind: z.literal("choice"),
  ...fields,
  correct: id.optional().describe("The id of the right option."),
});

export const multipleItem = z.strictObject({
  kind: z.literal("multiple"),
  ...fields,
  maxChoices: z.int().min(1).optional(),
  correct: z.array(id).min(1).optional().describe("The ids of the options that together are right."),
});

export type ChoiceItem = z.infer<typeof choiceItem | typeof multipleItem>;

export const choice: Kind<ChoiceItem> = {
  faults(item: ChoiceItem): Fault[] {
    const faults: Fault[] = [];
    const ids = new Set<string>();
    for (const option of item.options) {
      if (ids.has(option.id)) faults.push(["options", `has the id "${option.id}" twice`]);
      if (!localise(option.text).trim() && !option.image)
        faults.push(["options", `needs a text or an image for "${option.id}"`]);
      ids.add(option.id);
    }
    const key = [item.correct ?? []].flat();
    const unknown = key.find((id) => !ids.has(id));
    if (unknown !== undefined) faults.push(["correct", `names "${unknown}", which is not one of the options`]);
    if (item.kind === "multiple" && key.length > (item.maxChoices ?? key.length)) {
      faults.push(["correct", "has more options than maxChoices allows"]);
    }
    return faults;
  },
  accepts(answer: Answer, item: ChoiceItem): boolean {
    const isOption = (chosen: unknown): boolean => item.options.some((option) => option.id === chosen);
    if (item.kind === "choice") return isOption(answer);
    if (!Array.isArray(answer) || new Set<unknown>(answer).size < answer.length) return false;
    return answer.length >= 1 && answer.length <= (item.maxChoices ?? answer.length) && answer.every(isOption);
  },
  column: (item) => ({ kind: item.correct === undefined ? item.kind : "accuracy", scale: item.scale ?? "" }),
  wording: (item) => item.options.map(({ id, text, image }) => ({ id, label: text, image })),
};
