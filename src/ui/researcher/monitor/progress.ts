// How far each participant got, and where those who left were.
import type { Codebook } from "../../../study/codebook.ts";
import type { Answer } from "../../../study/events.ts";
import { isQuestion, passes } from "../../../study/items.ts";
import { planPages } from "../../../study/plan.ts";
import type { ResponseTable } from "../../../study/response-table.ts";
import type { Question } from "../../../study/schema.ts";
import type { SessionRows } from "../../../study/session-rows.ts";

function answerIn(table: ResponseTable, row: number, question: Question): Answer | null {
  if (question.expect === undefined && question.kind === "dual")
    return Number.isNaN(table.lower[row]) ? null : [table.lower[row], table.upper[row]];
  if (question.expect === undefined && question.kind === "single")
    return Number.isNaN(table.value[row]) ? null : table.value[row];
  const text = table.response[row];
  if (text === "" || question.kind === "text") return text || null;
  return "options" in question ? text.split(";") : (text.split(";").map(Number) as Answer);
}

/** The question that a session would have been asked next, given its rows in the order of answering. */
export function nextQuestion(
  { start }: SessionRows,
  codebook: Codebook,
  table: ResponseTable,
  rows: Uint32Array,
): Question | undefined {
  const entries = codebook.versions.get(start.version);
  const [first] = entries?.values() ?? [];
  if (!entries || !first) return undefined;
  const rowOfItem = new Map(Array.from(rows, (row) => [table.item[row], row]));
  function answerTo(id: string): Answer | null | undefined {
    const entry = entries?.get(id);
    const row = entry && rowOfItem.get(entry.index);
    return entry && row !== undefined ? answerIn(table, row, entry.item) : undefined;
  }
  const questions = planPages(first.study, start.seed, start.condition)
    .filter(({ block: { showIf } }) => !showIf || passes(answerTo(showIf.item), showIf))
    .flatMap(({ items }) => items.filter(isQuestion));
  return questions[questions.findLastIndex(({ id }) => answerTo(id) !== undefined) + 1];
}

/** Entry k is the number of people who gave at least k answers. */
export function stillAnswering(answerCounts: ArrayLike<number> & Iterable<number>): number[] {
  const remaining: number[] = [];
  for (const count of answerCounts) remaining[count] = (remaining[count] ?? 0) + 1;
  for (let count = remaining.length - 2; count >= 0; count--)
    remaining[count] = (remaining[count] ?? 0) + remaining[count + 1];
  return remaining;
}
