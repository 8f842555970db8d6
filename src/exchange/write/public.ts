// A table for public sharing: without the ids, the free text and the clock times by which someone could be found.
import type { ResponseTable } from "../../study/response-table.ts";
import { isBlank, type Variable } from "./frame.ts";
import { RECORDED } from "./long.ts";

const CLOSED_KINDS = ["accuracy", "likert", "choice", "multiple", "number"];
const RECORDED_BUT_PERSONAL = ["panel_id", "shown_at_ms", "exclusion_reason"];
const PERSONAL_NAME =
  /^url_|(^|[^a-z])(p?id|ip|code|ref|lat|lon)([^a-z]|$)|id$|name|mail|phone|address|zip|post|birth|date|started|stamp|token|serial|reference|latitude|longitude|comment|text/i;
const MOST_CATEGORIES = 12;

/** Of a column that Leeway did not record, only small numbers, and a few short categories that people share. */
function isHarmless(name: string, values: Variable["values"], participant: Uint32Array): boolean {
  if (RECORDED.has(name)) return !RECORDED_BUT_PERSONAL.includes(name);
  if (PERSONAL_NAME.test(name)) return false;
  if (!Array.isArray(values)) return values.every((value) => !(Math.abs(value) >= 10_000));
  const people = new Map<string, Set<number>>();
  for (const [row, text] of values.entries()) {
    if (!isBlank(text)) people.set(text, (people.get(text) ?? new Set<number>()).add(participant[row]));
    if (people.size > MOST_CATEGORIES || text.length > 30) return false;
  }
  return [...people.values()].every(({ size }) => size >= 3);
}

/** Participants are numbered afresh, since an imported id is often the panel's own. */
export function forPublicSharing(table: ResponseTable): { table: ResponseTable; droppedColumns: string[] } {
  const digits = String(table.participants.length).length;
  const participants = table.participants.map((_, index) => `p${String(index + 1).padStart(digits, "0")}`);
  const isClosed = table.items.map(({ kind }) => CLOSED_KINDS.includes(kind));
  const response = table.response.map((text, row) => (isClosed[table.item[row]] ? text : ""));
  const extra = new Map([...table.extra].filter(([name, values]) => isHarmless(name, values, table.participant)));
  const droppedColumns = [...table.extra.keys()].filter((name) => !extra.has(name));
  return { table: { ...table, participants, response, extra }, droppedColumns };
}
