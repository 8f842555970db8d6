// The list of item kinds. Their looks are listed in ui/participant/answers/answer-field.tsx.
import { z } from "zod";
import type { Question } from "../schema.ts";
import { choice, choiceItem, multipleItem } from "./choice.ts";
import type { Kind } from "./kind.ts";
import { likert, likertItem } from "./likert.ts";
import { number, numberItem } from "./number.ts";
import { instructionsItem, practiceItem } from "./pages.ts";
import { dualItem, singleItem, slider } from "./slider.ts";
import { freeText, textItem } from "./text.ts";

export const itemSchema = z.discriminatedUnion("kind", [
  dualItem,
  singleItem,
  choiceItem,
  multipleItem,
  likertItem,
  numberItem,
  textItem,
  instructionsItem,
  practiceItem,
]);

const KINDS: { [Name in Question["kind"]]: Kind<Extract<Question, { kind: Name }>> } = {
  dual: slider,
  single: slider,
  choice,
  multiple: choice,
  likert,
  number,
  text: freeText,
};

export function kindOf(item: Question): Kind<Question> {
  return KINDS[item.kind] as Kind<Question>;
}
