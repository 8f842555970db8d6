// A lesson's questions as the slider items of a study, so that one slider, one check and one model serve both.
import type { SliderItem } from "../kinds/slider.ts";
import type { Block } from "../schema.ts";
import { snap } from "../slider-settings.ts";
import type { Lesson, LessonQuestion } from "./schema.ts";

export const LESSON_LIMITS = {
  questions: 40,
  students: 2000,
  textLength: 240,
  labelLength: 40,
  lessons: 100,
  keptDays: 30,
} as const;

export type Form = "point" | "range";

/** A lesson's items have no settings in common. */
export const NO_BLOCK: Block = { id: "lesson", items: [] };

export const itemId = (question: Pick<LessonQuestion, "id">, form: Form): string => `${question.id}-${form}`;

export function formsOf({ ask }: Pick<LessonQuestion, "ask">): Form[] {
  return ask === "both" ? ["point", "range"] : [ask];
}

/** The ends, and round values between them where there are any. */
export function ticksOf(question: Pick<LessonQuestion, "min" | "max" | "step">): number[] {
  const { min, max, step } = question;
  const steps = Math.round((max - min) / step);
  const isRound = (parts: number): boolean => {
    const gap = (max - min) / parts;
    return steps % parts === 0 && /^(1|2|25|5)e/.test(Number(gap.toPrecision(6)).toExponential().replace(".", ""));
  };
  const round = [4, 5, 6, 3, 2].filter(isRound);
  const parts = round.find((count) => (max - min) % count === 0) ?? round[0] ?? (steps % 2 === 0 ? 2 : 1);
  return Array.from({ length: parts + 1 }, (_, k) => snap(min + ((max - min) * k) / parts, question));
}

export function itemOf(question: LessonQuestion, form: Form): SliderItem {
  const { text, min, max, step, reverse, ends } = question;
  const labelAt = (value: number): string | undefined => ends?.[[min, max].indexOf(value)] || undefined;
  const anchors = ticksOf(question).map((value) => ({ value, label: labelAt(value) }));
  const kind = form === "range" ? "dual" : "single";
  return { kind, id: itemId(question, form), text, min, max, step, reverse, anchors, showNumbers: true };
}

export function itemsOf(question: LessonQuestion): SliderItem[] {
  return formsOf(question).map((form) => itemOf(question, form));
}

const PLAIN_PROMPTS = { point: "Mark one point.", range: "Mark a range." };

export function promptOf(lesson: Pick<Lesson, "prompts">, question: LessonQuestion, form: Form): string {
  return (question.isAside ? PLAIN_PROMPTS : (lesson.prompts ?? PLAIN_PROMPTS))[form];
}

/** The range questions that the closing slides sum up. */
export function rangeQuestions({ questions }: Pick<Lesson, "questions">): LessonQuestion[] {
  return questions.filter(({ ask, isAside }) => ask !== "point" && !isAside);
}

/** Both ends count. */
export const catches = ([lower, upper]: number[], truth: number): boolean => lower <= truth && truth <= upper;
