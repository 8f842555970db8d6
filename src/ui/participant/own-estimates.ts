// A participant's own location and expansion, as shares of the calibration's population.
import type { Calibration } from "../../analysis/fit-result.ts";
import { scorePersons } from "../../analysis/score.ts";
import { normalCdf } from "../../stats/normal.ts";
import { calibratedItems } from "../../study/calibrated-items.ts";
import { blankTable, type ResponseTable } from "../../study/response-table.ts";
import type { SessionState } from "../../study/session-state.ts";

export interface OwnEstimate {
  scale: string;
  role: "location" | "expansion";
  /** Of 100 people, how many lie below the median and the ends of the 95% interval. */
  share: number;
  low: number;
  high: number;
}

/** First attempts, as in every analysis. Times are left out. */
function ownTable(calibration: Calibration, { attempts }: SessionState): ResponseTable {
  const answers = [...calibratedItems(calibration)].flatMap(([id, item]) => {
    const answer = attempts.get(id)?.find((attempt) => attempt.answer !== null)?.answer;
    return answer === undefined ? [] : [{ item, values: [answer].flat() as number[] }];
  });
  const items = answers.map(({ item }) => item);
  const table = blankTable(["you"], items, answers.length);
  for (const [row, { values }] of answers.entries()) {
    table.item[row] = row;
    if (values.length === 1) table.value[row] = values[0];
    else [table.lower[row], table.upper[row]] = values;
  }
  return table;
}

/** Only for what the participant's answers measure directly; with both formats, the location is that of the ranges. */
export function ownEstimates(calibration: Calibration, state: SessionState): OwnEstimate[] {
  const table = ownTable(calibration, state);
  if (table.rowCount === 0) return [];
  const { dimensions, summary } = scorePersons(calibration, table);
  // The models fix each trait's population at the standard normal. No one is told 0 or 100 in 100.
  const inHundred = (z: number): number => Math.min(99, Math.max(1, Math.round(100 * normalCdf(z))));
  return dimensions.flatMap(({ family, scale, role }, d) => {
    const items = table.items.filter((item) => scale === null || item.scale === scale);
    const hasRanges = items.some((item) => item.kind === "dual");
    const isMeasured = family === "theta_brm" ? items.length > 0 && !hasRanges : hasRanges;
    if (!isMeasured || (role !== "location" && role !== "expansion")) return [];
    const [share, low, high] = [summary.median[d], summary["q2.5"][d], summary["q97.5"][d]].map(inHundred);
    return [{ scale: items[0].scale, role, share, low, high }];
  });
}
