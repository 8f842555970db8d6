// Answers and ends of the map in words, the same on the projector and on phones.
import type { Lesson, LessonQuestion } from "../../study/lesson/schema.ts";
import { numberFormat } from "../participant/language.ts";

export const numeral = (value: number): string => numberFormat("en")(value).replace("-", "−");

/** "27 bones", "20 to 40". */
export function inWords(values: number[], { unit }: Pick<LessonQuestion, "unit">): string {
  const numbers = values.map(numeral).join(" to ");
  return unit ? `${numbers}${unit === "%" ? "" : "\u00a0"}${unit}` : numbers;
}

export function polesOf({ poles }: Pick<Lesson, "poles">): NonNullable<Lesson["poles"]> {
  return poles ?? { location: ["Low", "High"], expansion: ["Narrow", "Wide"] };
}
