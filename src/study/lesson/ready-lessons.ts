// The three lessons that come with Leeway. Each takes about ten minutes.
import type { NewLesson, NewQuestion } from "./schema.ts";

export interface ReadyLesson {
  id: string;
  /** What a class takes away. */
  summary: string;
  lesson: NewLesson;
}

type Wording = Pick<NewQuestion, "text" | "label" | "note" | "typical"> & Partial<NewQuestion>;

const PERCENT = { ask: "range", min: 0, max: 100, step: 1 } as const;

const statement = (wording: Wording): NewQuestion => ({ ...PERCENT, ends: ["Not at all", "Completely"], ...wording });

const personality: NewLesson = {
  format: 1,
  title: "How much does personality vary?",
  prompts: {
    point: "How well does this describe you overall?",
    range: "Think of last week. How well did this describe you, from least to most?",
  },
  poles: { location: ["Reserved", "Outgoing"], expansion: ["Steady", "Changeable"] },
  questions: [
    statement({
      text: "I do a lot of the talking.",
      label: "Doing the talking",
      ask: "both",
      typical: [28, 72],
      note: "The points make people look different. The ranges show how much they overlap. Ask who found the point harder to give.",
    }),
    statement({
      text: "I go looking for company.",
      label: "Looking for company",
      typical: [33, 76],
      note: "Ask someone with a wide range what was going on at each of its ends.",
    }),
    statement({
      text: "I keep my thoughts to myself.",
      label: "Keeping thoughts private",
      reverse: true,
      typical: [30, 66],
      note: "Agreeing means less extraversion here. The map mirrors these ranges, and their widths stay as they are.",
    }),
    statement({
      text: "I am bursting with energy.",
      label: "Bursting with energy",
      typical: [18, 74],
      note: "Energy follows sleep and the hour of the day. Are these ranges wider than the ones before?",
    }),
    statement({
      text: "I like having all eyes on me.",
      label: "All eyes on me",
      typical: [10, 38],
      note: "A range near an end has no room to be wide. The model allows for that, and a mean of widths does not.",
    }),
    statement({
      text: "I wait for others to make the first move.",
      label: "Waiting for others",
      reverse: true,
      typical: [36, 72],
      note: "Before the map, have students guess whether they are steadier or more changeable than the rest.",
    }),
  ],
};

function frequency(word: string, wording: Omit<Wording, "text">): NewQuestion {
  const text = `“The bus is ${word} late.” Out of 100 trips, how many are late?`;
  return { ...PERCENT, text, label: word, ends: ["No trip", "Every trip"], ...wording };
}

const frequencyWords: NewLesson = {
  format: 1,
  title: "What do “often” and “rarely” mean?",
  prompts: { point: "Mark the one number that fits best.", range: "Mark all the numbers that the speaker could mean." },
  poles: { location: ["Hears fewer", "Hears more"], expansion: ["Strict", "Loose"] },
  questions: [
    frequency("often", {
      ask: "both",
      typical: [45, 76],
      note: "The points suggest that people disagree. Do the ranges? Look for a number that nearly all of them include.",
    }),
    frequency("rarely", {
      typical: [4, 17],
      note: "Is “rarely” the mirror image of “often”? Compare their widths, and their distances from the ends.",
    }),
    frequency("sometimes", {
      typical: [18, 46],
      note: "Find two ranges that do not touch. Those two people would tick the same box and mean different things.",
    }),
    frequency("almost always", {
      typical: [84, 97],
      note: "A word that names an end of the scale leaves less room for doubt. Does anyone include 100?",
    }),
    frequency("occasionally", {
      typical: [12, 33],
      note: "Take a vote first: is this more or less than “sometimes”?",
    }),
    frequency("usually", {
      typical: [62, 87],
      note: "Questionnaires number such words 1 to 5 and take the mean. The next slide shows whether the steps are equal.",
    }),
  ],
};

const estimate = (wording: Wording & Pick<NewQuestion, "max" | "truth">): NewQuestion => ({ ...PERCENT, ...wording });

const overconfidence: NewLesson = {
  format: 1,
  title: "Do you know how little you know?",
  prompts: { point: "Mark your best guess.", range: "Mark a range that you are 90% sure holds the answer." },
  confidence: 0.9,
  poles: { location: ["Guesses low", "Guesses high"], expansion: ["Bold", "Cautious"] },
  questions: [
    estimate({
      text: "How many bones are in one human hand, with its wrist?",
      label: "Bones in a hand",
      ask: "both",
      max: 100,
      unit: "bones",
      truth: 27,
      typical: [22, 44],
      note: "8 in the wrist, 5 in the palm and 14 in the fingers. If everyone is rightly 90% sure, nine in ten ranges catch it.",
    }),
    estimate({
      text: "How deep is Lake Baikal, the deepest lake on Earth?",
      label: "Lake Baikal",
      max: 2500,
      step: 10,
      unit: "m",
      truth: 1642,
      typical: [800, 1550],
      note: "See on which side the misses lie. An error that a class shares does not average out.",
    }),
    estimate({
      text: "In which year was the first fax machine patented?",
      label: "The first fax",
      min: 1800,
      max: 2000,
      truth: 1843,
      typical: [1880, 1950],
      note: "By Alexander Bain, 33 years before the telephone. It was picked to surprise. Is that a fair test of confidence?",
    }),
    estimate({
      text: "What is the diameter of the Moon?",
      label: "The Moon",
      max: 10_000,
      step: 25,
      unit: "km",
      truth: 3475,
      typical: [2800, 5800],
      note: "A little over a quarter of the Earth's. Have the ranges grown after three rounds of feedback?",
    }),
    estimate({
      text: "How many Earth days does Venus take to turn once on its axis?",
      label: "A turn of Venus",
      max: 400,
      unit: "days",
      truth: 243,
      typical: [80, 225],
      note: "Longer than its year of 225 days. Someone who has no idea should cover 90% of the scale. Did anyone?",
    }),
    estimate({
      text: "How many minutes does sunlight take to reach Neptune?",
      label: "Light to Neptune",
      max: 600,
      step: 5,
      unit: "minutes",
      truth: 250,
      typical: [130, 330],
      note: "Neptune is 30 times as far from the Sun as we are, and our light takes just over 8 minutes.",
    }),
  ],
};

export const READY_LESSONS: ReadyLesson[] = [
  {
    id: "personality",
    summary:
      "Students rate themselves with a point, then with ranges, and see how much of a person one number leaves out.",
    lesson: personality,
  },
  {
    id: "frequency",
    summary:
      "Students put numbers to six words from questionnaires, and see that the words overlap and are unevenly spaced.",
    lesson: frequencyWords,
  },
  {
    id: "overconfidence",
    summary: "Overconfidence: students give ranges that they are 90% sure of, and see how many catch the true value.",
    lesson: overconfidence,
  },
];
