import type { Answer } from "../../../study/events.ts";
import type { Block, Question } from "../../../study/schema.ts";
import type { SliderActivity } from "../../slider/slider.tsx";

/** What a participant has entered so far. */
export interface Draft {
  answer: Answer | null;
  /** Why what they typed is not an answer. */
  problem?: string;
}

export interface FieldProps<Kind extends Question = Question> {
  item: Kind;
  block: Block;
  seed: number;
  answer: Answer | null;
  onChange(draft: Draft, activity?: SliderActivity): void;
  /** The participant tried to go on, and this item stopped them. */
  isFaulty: boolean;
  /** The ids of the elements that hold the question and the note below the field. */
  labelId: string;
  noteId: string;
}
