// What the name of a wide file's column says: which item it belongs to, and what it holds.
import type { AnswerField } from "../mapping.ts";

export interface NamedPart {
  stem: string;
  field: AnswerField;
}

const WORDS: [AnswerField, string][] = [
  ["lower", "lower(?:[_. ]?bound)?|low|lo|lb|min|left|from"],
  ["upper", "upper(?:[_. ]?bound)?|up|high|hi|ub|max|right|to"],
  ["rt_valid", "rt[_. ]valid"],
  ["rt", "(?:rt|time|latency|response[_. ]?time)(?:[_. ]?\\(?(?:ms|s|sec)\\)?)?"],
  ["timed_out", "timed[_. ]out"],
  ["correct", "correct"],
  ["value", "value"],
];

const PATTERNS = WORDS.flatMap(([field, words]): [AnswerField, RegExp][] => [
  // E1_lower, E1.lower, E1[lower] and E1lower
  [field, new RegExp(`^(.+?)(?:[_. -]+|\\[|(?<=\\d))(?:${words})\\]?$`, "i")],
  // lower_E1 and RT1
  [field, new RegExp(`^(?:${words})(?:[_. -]+|(?=\\d))(.+)$`, "i")],
]);
// A single letter says too little to stand anywhere but at the end.
PATTERNS.push(["lower", /^(.+?)(?:[_. -]|(?<=\d))l$/i], ["upper", /^(.+?)(?:[_. -]|(?<=\d))u$/i]);

export function namedPart(name: string): NamedPart | undefined {
  for (const [field, pattern] of PATTERNS) {
    const stem = pattern.exec(name)?.[1];
    if (stem) return { stem, field };
  }
  return undefined;
}

/** Columns of one question or scale differ only in their numbers, or in what stands in brackets. */
export function familyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\[.*\]/, "[]")
    .replace(/ \(\d+\)$/, "")
    .replace(/\d+/g, "#");
}

const ABOUT_THE_PERSON = new RegExp(
  "^(age|alter|sex|gender|geschlecht|education|income|year|birth|height|weight|group|condition|cond|wave|session|" +
    "duration|progress|finished|consent|order|seed|total|sum|mean|score|zip|column \\d+$|x$|\\.\\.\\.\\d|unnamed)([^a-z\\d]|$)",
  "i",
);

/** Age, condition, a row number and the like: numbers, but no answers to a slider. */
export function isAboutThePerson(name: string): boolean {
  return ABOUT_THE_PERSON.test(name) || /[_. ](id|age|total|sum|mean)$/i.test(name);
}
