import { z } from "zod";
import { questionFields } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import type { Kind } from "./kind.ts";

export const textItem = z.strictObject({
  kind: z.literal("text"),
  ...questionFields,
  multiline: z.boolean().optional().describe("Default: false."),
  maxLength: z.int().min(1).max(LIMITS.answerLength).optional(),
});
export type TextItem = z.infer<typeof textItem>;

export const freeText: Kind<TextItem> = {
  faults: () => [],
  accepts: (answer, { maxLength = LIMITS.answerLength }) =>
    typeof answer === "string" && answer !== "" && answer.length <= maxLength,
  column: () => ({}),
  wording: () => null,
};
