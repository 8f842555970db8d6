// One session's rows of the response table, packed so that a million answers can stay in memory.
import type { Codebook, CodebookEntry } from "./codebook.ts";
import type { Answer, EventOf, SessionEvent } from "./events.ts";
import { passes } from "./items.ts";
import { orderOptions } from "./plan.ts";
import type { Question } from "./schema.ts";
import { inOrder, type SessionState, sessionState } from "./session-state.ts";

export const CORE_NUMBERS = [
  ...["item", "value", "lower", "upper", "correct"],
  ...["rtMs", "rtValid", "timedOut", "attempt"],
] as const;
export const EXTRA_NUMBERS = [
  ...["position", "shown_at_ms", "first_touch_ms", "last_move_ms", "hidden_ms", "reshown"],
  ...["moves", "moves_lower", "moves_upper", "width_px", "passed"],
] as const;
export const EXTRA_TEXTS = ["block", "input", "language", "option_order"] as const;
export const ROW_NUMBERS = [...CORE_NUMBERS, ...EXTRA_NUMBERS] as const;
export const ROW_TEXTS = ["response", ...EXTRA_TEXTS] as const;

type Row = Partial<Record<(typeof ROW_NUMBERS)[number], number> & Record<(typeof ROW_TEXTS)[number], string>>;

export interface SessionRows extends Pick<SessionState, "start" | "status" | "lastAt"> {
  rowCount: number;
  /** Row by row, in the order of `ROW_NUMBERS` and `ROW_TEXTS`. */
  numbers: Float64Array;
  texts: string[];
}

/** The page's clock may stop while a device sleeps; a larger gap to the wall clock shows that it did. */
const CLOCK_TOLERANCE_MS = 2000;

function asText(answer: Answer | null): string {
  return Array.isArray(answer) ? answer.join(";") : String(answer ?? "");
}

function answerCells({ answer, timedOut }: EventOf<"answer">, item: Question): Row {
  if (item.expect) return { response: asText(answer), passed: Number(passes(answer, item.expect, "every")) };
  if (item.kind === "single") return typeof answer === "number" ? { value: answer } : {};
  if (item.kind === "dual") return Array.isArray(answer) ? { lower: Number(answer[0]), upper: Number(answer[1]) } : {};
  const key = "correct" in item ? item.correct : undefined;
  if (key === undefined || (answer === null && !timedOut)) return { response: asText(answer) };
  const sorted = (ids: Answer | null): string => [ids].flat().sort().join(";");
  return { response: asText(answer), correct: Number(!timedOut && sorted(answer) === sorted(key)) };
}

function timingCells({ timing, at }: EventOf<"answer">, { block }: CodebookEntry): Row {
  const slept = Math.abs(at - timing.shownAt - timing.submitMs) > CLOCK_TOLERANCE_MS;
  const isClean = !timing.reshown && timing.hiddenMs === 0 && !slept && block.layout !== "block";
  const [first, second] = timing.moves ?? [];
  return {
    rtMs: timing.submitMs,
    rtValid: Number(isClean),
    shown_at_ms: timing.shownAt,
    first_touch_ms: timing.firstTouchMs,
    last_move_ms: timing.lastMoveMs,
    hidden_ms: timing.hiddenMs,
    reshown: timing.reshown ? 1 : 0,
    moves: second === undefined ? first : undefined,
    moves_lower: second === undefined ? undefined : first,
    moves_upper: second,
    width_px: timing.widthPx,
    input: timing.input,
  };
}

function optionOrder(item: Question, seed: number): string | undefined {
  if (!("options" in item) || !item.shuffleOptions) return undefined;
  return asText(orderOptions(item, seed).map((option) => option.id));
}

/** Undefined while the session's start event, or its version of the study, is missing. */
export function sessionRows(codebook: Codebook, events: readonly SessionEvent[]): SessionRows | undefined {
  const state = sessionState(events);
  const entries = state && codebook.versions.get(state.start.version);
  if (!state || !entries) return undefined;
  const { start, status, lastAt } = state;
  const rows: Row[] = [];
  const attempts = new Map<string, number>();
  let { language } = start;
  for (const event of status === "declined" ? [] : inOrder(events)) {
    if (event.type === "language") language = event.language;
    const entry = event.type === "answer" && entries.get(event.item);
    if (!entry) continue;
    const attempt = (attempts.get(event.item) ?? 0) + 1;
    attempts.set(event.item, attempt);
    const row = Object.assign(timingCells(event, entry), answerCells(event, entry.item));
    row.item = entry.index;
    row.attempt = attempt;
    row.timedOut = event.timedOut ? 1 : 0;
    row.position = event.position;
    row.block = entry.block.id;
    row.language = language;
    row.option_order = optionOrder(entry.item, start.seed);
    rows.push(row);
  }
  const numbers = new Float64Array(rows.length * ROW_NUMBERS.length);
  const texts: string[] = [];
  let next = 0;
  for (const row of rows) {
    for (const name of ROW_NUMBERS) numbers[next++] = row[name] ?? Number.NaN;
    for (const name of ROW_TEXTS) texts.push(row[name] ?? "");
  }
  return { start, status, lastAt, rowCount: rows.length, numbers, texts };
}
