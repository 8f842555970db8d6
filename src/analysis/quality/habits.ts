// Ways of answering that ignore the question. They need no comparison with other people.
import type { Answers } from "./answers.ts";
import { FEWEST_ANSWERS, type Flag } from "./flag.ts";
import { medianOf } from "./robust.ts";

/** In percent of the slider: a hand that aims at one spot lands this close to it. */
const SAME_SPOT = 3;
const MOSTLY = 0.8;
const NEARLY_ALWAYS = 0.9;
const LONG_RUN = 12;
const FEWEST_CHOICES = 10;
/** In percent of the slider. */
const WIDTH_TOLERANCE = 2;

/** Where the sliders were left, as the participant saw them, so without mirroring; in the order of answering. */
function sliderSpots(answers: Answers, person: number): number[] {
  const { table, level, width } = answers;
  const rows: number[] = [];
  for (const row of answers.of(person)) if (!Number.isNaN(table.value[row]) || width[row] >= 0) rows.push(row);
  const position = table.extra.get("position");
  if (position) rows.sort((a, b) => Number(position[a]) - Number(position[b]));
  return rows.map((row) => (table.items[table.item[row]].reverse ? 100 - level[row] : level[row]));
}

function longestRun(spots: number[]): number {
  let longest = 0;
  for (let first = 0; first + longest < spots.length; first++) {
    let [low, high, end] = [spots[first], spots[first], first];
    for (; end < spots.length; end++) {
      low = Math.min(low, spots[end]);
      high = Math.max(high, spots[end]);
      if (high - low > 2 * SAME_SPOT) break;
    }
    longest = Math.max(longest, end - first);
  }
  return longest;
}

function unchangingSliders(answers: Answers, person: number): string | undefined {
  const spots = sliderSpots(answers, person);
  if (spots.length < FEWEST_ANSWERS) return undefined;
  const usual = medianOf(spots);
  const near = spots.filter((spot) => Math.abs(spot - usual) <= SAME_SPOT).length;
  // A few honest answers often agree, so that in a short study all of them must.
  if (near >= (spots.length < FEWEST_CHOICES ? spots.length : MOSTLY * spots.length)) {
    return `${near} of ${spots.length} slider answers lie at one spot, ${Math.round(usual)}% along the slider.`;
  }
  const run = longestRun(spots);
  return run >= LONG_RUN ? `${run} slider answers in a row lie at one spot.` : undefined;
}

function unchangingChoices(answers: Answers, person: number): string | undefined {
  const { table } = answers;
  let [first, count] = ["", 0];
  for (const row of answers.of(person)) {
    if (table.items[table.item[row]].kind !== "likert") continue;
    if (count++ === 0) first = table.response[row];
    if (table.response[row] !== first) return undefined;
  }
  return count >= FEWEST_CHOICES ? `Chose the same point on all ${count} rating items.` : undefined;
}

function widthFlags(answers: Answers, person: number): Flag[] {
  let [count, full, zero] = [0, 0, 0];
  for (const row of answers.of(person)) {
    const width = answers.width[row];
    if (width >= 0) count++;
    if (width >= 100 - WIDTH_TOLERANCE) full++;
    if (width <= WIDTH_TOLERANCE) zero++;
  }
  if (count < FEWEST_ANSWERS || Math.max(full, zero) < NEARLY_ALWAYS * count) return [];
  return full > zero
    ? [{ person, kind: "full-width", reason: `${full} of ${count} ranges cover the whole slider.` }]
    : [{ person, kind: "zero-width", reason: `${zero} of ${count} ranges have next to no width.` }];
}

function attentionFlags(answers: Answers, person: number): Flag[] {
  const { table } = answers;
  const passed = table.extra.get("passed");
  if (!passed) return [];
  const checks = answers.of(person).filter((row) => table.items[table.item[row]].kind === "attention");
  const failed = Array.from(checks).filter((row) => String(passed[row]) === "0");
  if (failed.length === 0) return [];
  const names = failed.map((row) => table.items[table.item[row]].id).join(", ");
  return [{ person, kind: "attention", reason: `Failed ${failed.length} of ${checks.length} checks: ${names}.` }];
}

export function habitFlags(answers: Answers): Flag[] {
  return answers.table.participants.flatMap((_, person) => {
    const reason = unchangingSliders(answers, person) ?? unchangingChoices(answers, person);
    const unchanging: Flag[] = reason ? [{ person, kind: "unchanging", reason }] : [];
    return [...unchanging, ...widthFlags(answers, person), ...attentionFlags(answers, person)];
  });
}
