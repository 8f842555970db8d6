// Items that ask nothing. They keep their place in a shuffled block and leave no row in the response table.
import { z } from "zod";
import { id, text } from "../fields.ts";

export const instructionsItem = z.strictObject({
  kind: z.literal("instructions"),
  id,
  text: text.describe("Markdown. ![description](id) shows one of the study's images."),
});

export const practiceItem = z
  .strictObject({ kind: z.literal("practice"), id })
  .describe("A short exercise with the dual slider, in the interface's language.");
