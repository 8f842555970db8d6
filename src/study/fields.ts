// The fields that studies, blocks and items of every kind are built from.
import { z } from "zod";
import { LIMITS } from "./limits.ts";

// The content security policy forbids the code that zod would otherwise compile.
z.config({ jitless: true });

export const id = z
  .string()
  .regex(/^[\p{L}\p{M}\p{N}_.-]{1,64}$/u, "must be 1 to 64 letters, digits, dots, hyphens or underscores");

export const language = z
  .string()
  .regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/, 'must be a language tag such as "en" or "pt-BR"');

const wording = z.string().max(LIMITS.textLength);

export const text = z
  .union([wording, z.record(language, wording)], 'must be a text, or texts by language such as {"en": "…", "de": "…"}')
  .meta({ id: "text", description: "One text for all languages, or one for each language of the study." });
export type Text = z.infer<typeof text>;

export const seconds = z.number().min(1).max(LIMITS.timeLimitSeconds);

export const answerTestFields = {
  anyOf: z.array(z.string()).min(1).optional().describe("Ids of options, or texts, of which the answer must be one."),
  min: z.number().optional().describe("The smallest number that passes; both ends of a range must pass."),
  max: z.number().optional().describe("The largest number that passes."),
};
const answerTest = z.strictObject(answerTestFields).meta({ id: "answerTest" });
export type AnswerTest = z.infer<typeof answerTest>;

export const questionFields = {
  id,
  text: text.describe("The question or statement."),
  image: id.optional().describe("The id of one of the study's images."),
  required: z.boolean().optional().describe("Whether an answer is needed to go on. Default: true."),
  fixed: z.boolean().optional().describe("Keeps its place when the block is shuffled, and is in every subset."),
  timeLimit: seconds.optional().describe("Seconds for this item."),
  expect: answerTest.optional().describe("Makes this an attention check, passed by these answers."),
};

export const scale = z.string().max(64).optional().describe("The trait or subtest that the item measures.");
export const reverse = z.boolean().optional().describe("Whether a high answer means little of the trait.");
