// A lesson: a few slider questions that a class answers together. Phones import only the types.
import { z } from "zod";
import { reverse } from "../fields.ts";
import { slider, sliderFields } from "../kinds/slider.ts";
import { itemsOf, LESSON_LIMITS, NO_BLOCK } from "./questions.ts";

const line = z.string().trim().min(1, "must not be empty").max(LESSON_LIMITS.textLength);
const word = z.string().trim().min(1).max(LESSON_LIMITS.labelLength);
const poles = z.tuple([word, word]);

const questionFields = z.strictObject({
  text: line,
  /** With "both", a student gives a point first and then a range. */
  ask: z.enum(["range", "point", "both"]),
  min: sliderFields.shape.min.unwrap(),
  max: sliderFields.shape.max.unwrap(),
  step: sliderFields.shape.step.unwrap(),
  /** The words at the scale's two ends. */
  ends: z.tuple([word.or(z.literal("")), word.or(z.literal(""))]).optional(),
  unit: word.optional(),
  reverse,
  /** Names the question on the closing slides. */
  label: word.optional(),
  truth: z.number().optional(),
  /** For the instructor's eyes. */
  note: line.optional(),
  /** The range around which a simulated class answers. */
  typical: z.tuple([z.number(), z.number()]).optional(),
});

export type NewQuestion = z.infer<typeof questionFields>;

function checkScale(question: NewQuestion, context: z.RefinementCtx): void {
  const { min, max, truth = min } = question;
  const faults = slider.faults(itemsOf({ ...question, id: "q" })[0], NO_BLOCK);
  if (faults.length === 0 && (truth < min || truth > max)) faults.push(["truth", `must lie from ${min} to ${max}`]);
  for (const [field, message] of faults) context.addIssue({ code: "custom", path: [field], message });
}

export const newQuestion = questionFields.superRefine(checkScale);

export const newLesson = z.strictObject({
  format: z.literal(1),
  title: line,
  prompts: z.strictObject({ point: line, range: line }).optional(),
  /** The share of ranges that students are asked to make catch the truth. */
  confidence: z.number().min(0).max(1).optional(),
  /** What low and high values mean on the class map. */
  poles: z.strictObject({ location: poles, expansion: poles }).optional(),
  questions: z.array(newQuestion).min(1).max(LESSON_LIMITS.questions),
});

export type NewLesson = z.infer<typeof newLesson>;

export interface LessonQuestion extends NewQuestion {
  id: string;
  /** Typed into a ready lesson, whose closing slides it would distort. */
  isAside?: boolean;
}

export interface Lesson extends Omit<NewLesson, "questions"> {
  questions: LessonQuestion[];
}

export const stage = z.strictObject({
  /** A question's id, "join", "overview", "score" or "map". */
  slide: z.string().max(16),
  reveal: z.enum(["nothing", "answers", "truth"]),
  pace: z.enum(["instructor", "own"]),
  /** Whether a question opens with its answers showing. */
  isLive: z.boolean(),
  isEnded: z.boolean(),
  /** Which of the server's addresses the projector shows, where it has several. */
  address: z.string().max(200).optional(),
});

/** All that the instructor controls. */
export type Stage = z.infer<typeof stage>;
