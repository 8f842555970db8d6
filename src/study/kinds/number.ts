import { z } from "zod";
import { questionFields, text } from "../fields.ts";
import type { Kind } from "./kind.ts";

export const numberItem = z.strictObject({
  kind: z.literal("number"),
  ...questionFields,
  min: z.number().optional(),
  max: z.number().optional(),
  integer: z.boolean().optional().describe("Takes only whole numbers. Default: false."),
  unit: text.optional().describe("Shown after the field."),
});
export type NumberItem = z.infer<typeof numberItem>;

export const number: Kind<NumberItem> = {
  faults: ({ min = -Infinity, max = Infinity }) => (max < min ? [["max", `must be at least min (${min})`]] : []),
  accepts: (answer, { min = -Infinity, max = Infinity, integer }) =>
    typeof answer === "number" && answer >= min && answer <= max && (!integer || Number.isInteger(answer)),
  column: () => ({}),
  wording: ({ unit, min, max }) => ({ label: unit, min, max }),
};
