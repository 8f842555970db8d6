// Simulated participants who do not answer in earnest: for demo studies, and to measure what the flags find.
import { recordedPosition } from "../../models/responses/shares.ts";
import type { Random } from "../../stats/random.ts";
import type { ResponseTable } from "../../study/response-table.ts";

export const CARELESS_STYLES = ["random", "hurried", "distracted", "one spot", "full width", "zero width"] as const;
export type CarelessStyle = (typeof CARELESS_STYLES)[number];

/** A range as the participant sees it, in percent of the slider, given the range that they would honestly mark. */
type Marking = (honest: [number, number]) => [number, number];

function markingOf(style: CarelessStyle, random: Random): Marking | undefined {
  const [spot, halfWidth] = [random.between(20, 80), random.between(3, 20)];
  const anywhere = (): number => random.between(0, 100);
  const near = (aim: number): number => aim + 1.5 * random.normal();
  switch (style) {
    case "random":
      return () => [anywhere(), anywhere()];
    case "one spot":
      return () => [near(spot - halfWidth), near(spot + halfWidth)];
    case "full width":
      // The slider must be moved before one can go on.
      return () => (random.uniform() < 0.5 ? [1, 100] : [0, 99]);
    case "zero width":
      return ([lower, upper]) => [(lower + upper) / 2, (lower + upper) / 2];
    default:
      return undefined;
  }
}

/** Rewrites one person's rows in place. "Hurried" and "distracted" change only the times. */
export function answerCarelessly(
  table: ResponseTable,
  rows: Iterable<number>,
  style: CarelessStyle,
  random: Random,
): void {
  const mark = markingOf(style, random);
  const pace = random.between(3, 8);
  for (const row of rows) {
    if (style === "hurried") table.rtMs[row] /= pace;
    if (style === "distracted") table.rtMs[row] *= pace;
    const item = { ...table.items[table.item[row]], reverse: false };
    if (!mark) continue;
    const percent = (raw: number): number => (100 * (raw - item.min)) / (item.max - item.min);
    if (item.kind === "dual") {
      const ends = mark([percent(table.lower[row]), percent(table.upper[row])]).map((end) =>
        recordedPosition(end, item),
      );
      [table.lower[row], table.upper[row]] = [Math.min(...ends), Math.max(...ends)];
    } else if (item.kind === "single") {
      const [lower, upper] = mark([percent(table.value[row]), percent(table.value[row])]);
      table.value[row] = recordedPosition(style === "random" ? lower : (lower + upper) / 2, item);
    }
  }
}
