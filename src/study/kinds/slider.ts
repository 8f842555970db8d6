// Single sliders (RS1), answered with a point, and dual sliders (RS2), answered with a range.
import { z } from "zod";
import { questionFields, reverse, scale, text } from "../fields.ts";
import { LIMITS } from "../limits.ts";
import type { TableItem } from "../response-table.ts";
import type { Block } from "../schema.ts";
import { isOnGrid, sliderSettings } from "../slider-settings.ts";
import type { Fault, Kind } from "./kind.ts";

const position = z.number().min(-1e6).max(1e6);

export const sliderFields = z.strictObject({
  min: position.optional().describe("Default: 0."),
  max: position.optional().describe("Default: 100."),
  step: z.number().min(1e-6).optional().describe("Default: 1."),
  anchors: z
    .array(z.strictObject({ value: position, label: text.optional() }))
    .max(21)
    .optional()
    .describe("Ticks. One without a label shows its number. Default: the two ends."),
  start: z
    .union([position, z.tuple([position, position])], "must be a number, or two for a dual slider")
    .optional()
    .describe("Where the handles wait. Default: the middle, or the two ends."),
  showNumbers: z.boolean().optional().describe("Shows the chosen values, and all anchors' numbers. Default: false."),
  movement: z.enum(["any", "each", "touched"]).optional().describe('What counts as an answer. Default: "any".'),
});
export type SliderFields = z.infer<typeof sliderFields>;

const fields = { ...questionFields, ...sliderFields.shape, scale, reverse };
export const singleItem = z.strictObject({ kind: z.literal("single"), ...fields });
export const dualItem = z.strictObject({ kind: z.literal("dual"), ...fields });
export type SliderItem = z.infer<typeof singleItem | typeof dualItem>;

function fits(values: unknown[], item: SliderItem, block: Block): boolean {
  const settings = sliderSettings(item, block);
  if (!values.every((value) => isOnGrid(value, settings))) return false;
  return item.kind === "single" ? values.length === 1 : values.length === 2 && values[0] <= values[1];
}

export const slider: Kind<SliderItem> = {
  faults(item: SliderItem, block: Block): Fault[] {
    const { min, max, step, anchors, start } = sliderSettings(item, block);
    if (max <= min) return [["max", `must be greater than min (${min})`]];
    const steps = (max - min) / step;
    if (steps > LIMITS.sliderSteps) return [["step", `gives more than ${LIMITS.sliderSteps} positions`]];
    if (steps < 1 || Math.abs(steps - Math.round(steps)) > 1e-6) {
      return [["step", `must divide the range from ${min} to ${max} evenly`]];
    }
    const faults: Fault[] = [];
    const values = anchors.map((anchor) => anchor.value);
    const outside = values.find((value) => value < min || value > max);
    if (outside !== undefined) faults.push(["anchors", `has ${outside}, which is outside ${min} to ${max}`]);
    if (new Set(values).size < values.length) faults.push(["anchors", "has two anchors at one value"]);
    const shape = item.kind === "single" ? "one number" : "two numbers, the lower first,";
    if (!fits(start, item, block)) faults.push(["start", `must be ${shape} from ${min} to ${max} in steps of ${step}`]);
    return faults;
  },
  accepts: (answer, item, block) =>
    Array.isArray(answer) === (item.kind === "dual") && fits([answer].flat(), item, block),
  column(item: SliderItem, block: Block): Partial<TableItem> {
    const { min, max, step } = sliderSettings(item, block);
    return { min, max, step, scale: item.scale ?? "", reverse: item.reverse ?? false };
  },
  wording: (item, block) => sliderSettings(item, block).anchors.filter((anchor) => anchor.label),
};
