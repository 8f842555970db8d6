// The study document. Defaults are never written into it: a field that is left out means its default.
import { z } from "zod";
import type { Calibration } from "../analysis/fit-result.ts";
import { answerTestFields, id, language, seconds, text } from "./fields.ts";
import { itemSchema } from "./kinds/index.ts";
import { sliderFields } from "./kinds/slider.ts";
import { LIMITS } from "./limits.ts";

export type { AnswerTest, Text } from "./fields.ts";

const blockSchema = z.strictObject({
  id,
  prompt: text.optional().describe("A line above each of the block's questions."),
  items: z.array(itemSchema).min(1).max(LIMITS.items),
  shuffle: z.boolean().optional().describe("Puts the items in random order. Default: true."),
  pick: z.int().min(1).optional().describe("Shows a random subset of this many items, beside the fixed ones."),
  fixed: z.boolean().optional().describe("Keeps its place when the blocks are shuffled."),
  layout: z.enum(["item", "block"]).optional().describe('What one page holds. Default: "item".'),
  timeLimit: seconds.optional().describe("Seconds for the block, from its first question."),
  conditions: z.array(id).min(1).optional().describe("Shows the block only in these conditions."),
  showIf: z
    .strictObject({ item: id, ...answerTestFields })
    .optional()
    .describe("Shows the block only after such an answer to an earlier item."),
  slider: sliderFields.optional().describe("Settings for all the block's sliders; an item's own come first."),
});

const imageSchema = z.strictObject({
  id,
  data: z
    .string()
    .max(LIMITS.imageCharacters)
    .regex(/^data:image\/(png|jpeg|gif|webp|avif|svg\+xml)[;,]/, "must be a data address of an image"),
  alt: text.describe("What a screen reader says in its place."),
});

const parameterName = z.string().regex(/^[\w.-]{1,64}$/, "must be the name of an address parameter");
const address = z
  .string()
  .max(2000)
  .regex(/^https?:\/\/[^\s/{}]+(\/\S*)?$/, "must be an http or https address");
const code = z.string().min(1).max(100);

const panelSchema = z.strictObject({
  kind: z.enum(["prolific", "sona", "other"]),
  idParameter: parameterName.optional().describe('Holds the person\'s id. Default: "PROLIFIC_PID", or else "id".'),
  parameters: z.array(parameterName).max(LIMITS.parameters).optional().describe("Further parameters to record."),
  completionCode: code.optional(),
  declineCode: code.optional(),
  redirect: address.optional().describe("May hold {id}, {code}, {session} and any recorded {parameter}."),
  declineRedirect: address.optional(),
});

const calibrationSchema = z.looseObject({
  format: z.literal(1),
  spec: z.looseObject({ model: z.string(), items: z.array(z.looseObject({ id: z.string(), kind: z.string() })) }),
  participants: z.number(),
  variables: z.array(z.string()),
  draws: z.array(z.array(z.number())).min(1),
}) as unknown as z.ZodType<Calibration>;

export const studySchema = z
  .strictObject({
    $schema: z.string().optional(),
    format: z.literal(1),
    id: z.string().regex(/^[\w-]{1,64}$/, "must be 1 to 64 letters (a to z), digits, hyphens or underscores"),
    title: text,
    languages: z.array(language).min(1).max(LIMITS.languages).optional().describe('Main one first. Default: ["en"].'),
    consent: text.optional().describe("Markdown. Participants agree or decline before anything else."),
    blocks: z.array(blockSchema).min(1).max(LIMITS.blocks),
    shuffleBlocks: z.boolean().optional().describe("Default: false."),
    conditions: z.array(id).min(2).max(LIMITS.conditions).optional().describe("Each participant gets one."),
    allowBack: z.boolean().optional().describe("Default: false."),
    progressBar: z.boolean().optional().describe("Default: true."),
    timeLimit: seconds.optional().describe("Seconds for the whole study, from its first question."),
    ending: text.optional().describe("Markdown, shown on the last page."),
    panel: panelSchema.optional(),
    feedback: z
      .strictObject({
        calibration: calibrationSchema.describe("From a fit of a slider model to these items."),
        scales: z
          .array(z.strictObject({ scale: z.string(), label: text }))
          .optional()
          .describe("Names to show."),
      })
      .optional()
      .describe("Ends the study with the participant's own estimates."),
    images: z.array(imageSchema).max(LIMITS.images).optional(),
  })
  .meta({ title: "Leeway study" });

export type Study = z.infer<typeof studySchema>;
export type Block = z.infer<typeof blockSchema>;
export type Item = z.infer<typeof itemSchema>;
export type Question = Exclude<Item, { kind: "instructions" | "practice" }>;
export type StudyImage = z.infer<typeof imageSchema>;
export type Panel = z.infer<typeof panelSchema>;

/** A study as it was published. Versions count from 1 and never change. */
export interface StudyVersion {
  version: number;
  study: Study;
}
