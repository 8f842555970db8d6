// People who answer much faster or slower than the others do on the same items.
import type { Answers } from "./answers.ts";
import { FEWEST_ANSWERS, type Flag } from "./flag.ts";
import { medianOf } from "./robust.ts";

const UNUSUAL_FACTOR = 3;
/** Less than it takes to read a statement and move a slider. */
const SHORTEST_SLIDER_MS = 1000;
const FEWEST_TIMES_PER_ITEM = 10;

function cleanTime({ table }: Answers, row: number): number {
  return table.rtValid[row] && table.rtMs[row] > 0 ? table.rtMs[row] : Number.NaN;
}

/** Each person's median time per answer, in milliseconds. */
export function medianTimes(answers: Answers): number[] {
  return answers.table.participants.map((_, person) =>
    medianOver(answers.of(person), (row) => cleanTime(answers, row)),
  );
}

function medianOver(rows: Uint32Array, valueAt: (row: number) => number, fewest = 1): number {
  const values: number[] = [];
  for (const row of rows) {
    const value = valueAt(row);
    if (!Number.isNaN(value)) values.push(value);
  }
  return values.length < fewest ? Number.NaN : medianOf(values);
}

function usualTimes(answers: Answers): number[] {
  const times = answers.table.items.map((): number[] => []);
  for (const row of answers.rows) {
    const time = cleanTime(answers, row);
    if (time > 0) times[answers.table.item[row]].push(time);
  }
  return times.map((ofItem) => (ofItem.length < FEWEST_TIMES_PER_ITEM ? Number.NaN : medianOf(ofItem)));
}

export function paceFlags(answers: Answers): Flag[] {
  const { table } = answers;
  const usual = usualTimes(answers);
  const isSlider = table.items.map(({ kind }) => kind === "single" || kind === "dual");
  const relativeTime = (row: number): number => cleanTime(answers, row) / usual[table.item[row]];
  const sliderTime = (row: number): number => (isSlider[table.item[row]] ? cleanTime(answers, row) : Number.NaN);
  return table.participants.flatMap((_, person): Flag[] => {
    const ratio = medianOver(answers.of(person), relativeTime, FEWEST_ANSWERS);
    if (ratio >= UNUSUAL_FACTOR) {
      return [
        { person, kind: "slow", reason: `Took ${ratio.toFixed(1)} times as long as is usual on the same items.` },
      ];
    }
    if (ratio <= 1 / UNUSUAL_FACTOR) {
      const reason = `Answered ${(1 / ratio).toFixed(1)} times as fast as is usual on the same items.`;
      return [{ person, kind: "fast", reason }];
    }
    const time = medianOver(answers.of(person), sliderTime, FEWEST_ANSWERS);
    if (!(time < SHORTEST_SLIDER_MS)) return [];
    return [{ person, kind: "fast", reason: `Took a median of ${(time / 1000).toFixed(2)} seconds per slider.` }];
  });
}
