// Turns what an instructor types in a hurry into a question, or says which field is at fault.
import { type NewQuestion, newQuestion } from "../../study/lesson/schema.ts";
import { typedNumber } from "../participant/answers/typed-number.ts";

export const BLANK_QUESTION = { text: "", ask: "range", min: "0", max: "100", low: "", high: "", unit: "", truth: "" };
export type TypedQuestion = typeof BLANK_QUESTION;
export type Faults = Partial<Record<keyof TypedQuestion, string>>;

const MOST_STEPS = 1000;
const FEWEST_STEPS = { whole: 10, decimal: 20 };

/** Whole numbers where they give enough positions and not too many, and otherwise another power of ten. */
function stepFor(min: number, max: number): number {
  function isTooCoarse(step: number): boolean {
    const steps = (max - min) / step;
    const fewest = step < 1 ? FEWEST_STEPS.decimal : FEWEST_STEPS.whole;
    return Math.round(steps) < fewest || Math.abs(steps - Math.round(steps)) > 1e-6;
  }
  let exponent = Math.max(0, Math.ceil(Math.log10((max - min) / MOST_STEPS)));
  while (exponent > -6 && isTooCoarse(Number(`1e${exponent}`))) exponent--;
  return Number(`1e${exponent}`);
}

const FIELDS: Record<string, keyof TypedQuestion> = { step: "max", "ends.0": "low", "ends.1": "high" };

export function readQuestion(typed: TypedQuestion, language = "en"): { question?: NewQuestion; faults: Faults } {
  const faults: Faults = {};
  const [min, max, truth] = (["min", "max", "truth"] as const).map((field) => {
    if (field === "truth" && typed.truth.trim() === "") return undefined;
    const number = typedNumber(typed[field], language);
    if (Number.isNaN(number)) faults[field] = "Type a number, with no separator between thousands.";
    else if (Math.abs(number) > 1e6) faults[field] = "Stay within a million. For more, use a unit such as “million”.";
    return number;
  }) as [number, number, number | undefined];
  if (typed.text.trim() === "") faults.text = "Type the question.";
  if (max <= min) faults.max = "The scale must end above its start.";
  if (Object.keys(faults).length > 0) return { faults };

  const ends = [typed.low.trim(), typed.high.trim()];
  const { data, error } = newQuestion.safeParse({
    text: typed.text,
    ask: typed.ask,
    min,
    max,
    step: stepFor(min, max),
    truth,
    ends: ends.some(Boolean) ? ends : undefined,
    unit: typed.unit.trim() || undefined,
  });
  for (const { path, message } of error?.issues ?? []) {
    const field = FIELDS[path.join(".")] ?? path[0];
    faults[field] = `This ${message}.`;
  }
  return { question: data, faults };
}
