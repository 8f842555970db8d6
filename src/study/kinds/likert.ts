// A row of labelled points. The answer is the point's number, counted from 1.
import { z } from "zod";
import { questionFields, reverse, scale, text } from "../fields.ts";
import type { Kind } from "./kind.ts";

export const likertItem = z.strictObject({
  kind: z.literal("likert"),
  ...questionFields,
  scale,
  reverse,
  labels: z.array(text).min(2).max(11).describe("One for each point, lowest first. An empty one shows its number."),
});
export type LikertItem = z.infer<typeof likertItem>;

export const likert: Kind<LikertItem> = {
  faults: () => [],
  accepts: (answer, item) => item.labels.some((_, index) => answer === index + 1),
  column: (item) => ({ scale: item.scale ?? "", reverse: item.reverse ?? false }),
  wording: (item) => item.labels.map((label) => ({ label })),
};
