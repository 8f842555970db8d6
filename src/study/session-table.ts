// Joins sessions' rows into a response table. A participant's id is the id of their session.
import type { Codebook } from "./codebook.ts";
import { blankTable, type ResponseTable } from "./response-table.ts";
import { CORE_NUMBERS, EXTRA_NUMBERS, EXTRA_TEXTS, ROW_NUMBERS, ROW_TEXTS, type SessionRows } from "./session-rows.ts";

function sessionTexts({ start }: SessionRows): [string, string | undefined][] {
  const parameters = (start.parameters ?? []).map(([name, value]): [string, string] => [`url_${name}`, value]);
  return [["condition", start.condition], ["panel_id", start.panelId], ...parameters];
}

type Column = ResponseTable[(typeof CORE_NUMBERS)[number]];

/** Of the columns on how an answer was given, those that quality checks read. */
const CHECKED: string[] = ["position", "passed"];

function copyNumbers(session: SessionRows, columns: (Column | undefined)[], first: number): void {
  const { numbers, rowCount } = session;
  for (const [k, column] of columns.entries()) {
    if (column) for (let row = 0; row < rowCount; row++) column[first + row] = numbers[row * ROW_NUMBERS.length + k];
  }
}

function copyTexts({ texts, rowCount }: SessionRows, columns: (string[] | undefined)[], first: number): void {
  for (const [k, column] of columns.entries()) {
    if (column) for (let row = 0; row < rowCount; row++) column[first + row] = texts[row * ROW_TEXTS.length + k];
  }
}

/**
 * Columns that no row fills are left out. A later session with an earlier one's panel id is marked as excluded.
 * A `lean` table lacks the details that only exports show, which are more than half of its size.
 */
export function tableOfSessions(
  codebook: Codebook,
  sessions: readonly SessionRows[],
  { lean = false } = {},
): ResponseTable {
  const answered = sessions
    .filter((session) => session.rowCount > 0)
    .sort((a, b) => a.start.at - b.start.at || (a.start.session < b.start.session ? -1 : 1));
  const rowCount = answered.reduce((sum, session) => sum + session.rowCount, 0);
  const participants = answered.map((session) => session.start.session);
  const table = blankTable(participants, codebook.items, rowCount);
  const { extra } = table;
  const isWanted = (name: string): boolean => !lean || CHECKED.includes(name);
  const numberColumn = (name: string): Float64Array | undefined => {
    if (isWanted(name)) extra.set(name, new Float64Array(rowCount));
    return extra.get(name) as Float64Array | undefined;
  };
  const textColumn = (name: string): string[] => {
    if (!extra.has(name)) extra.set(name, new Array<string>(rowCount).fill(""));
    return extra.get(name) as string[];
  };
  const versions = numberColumn("study_version");
  const numberColumns = [...CORE_NUMBERS.map((name) => table[name]), ...EXTRA_NUMBERS.map(numberColumn)];
  const textColumns = [table.response, ...EXTRA_TEXTS.map((name) => (isWanted(name) ? textColumn(name) : undefined))];
  const panelIds = new Set<string>();
  let first = 0;
  for (const [person, session] of answered.entries()) {
    const end = first + session.rowCount;
    copyNumbers(session, numberColumns, first);
    copyTexts(session, textColumns, first);
    table.participant.fill(person, first, end);
    versions?.fill(session.start.version, first, end);
    for (const [name, value] of sessionTexts(session)) if (value) textColumn(name).fill(value, first, end);
    const { panelId } = session.start;
    if (panelId && panelIds.has(panelId)) table.excluded.fill(1, first, end);
    if (panelId) panelIds.add(panelId);
    first = end;
  }
  for (const [name, column] of extra) {
    const isEmpty = Array.isArray(column) ? column.every((cell) => cell === "") : column.every(Number.isNaN);
    if (isEmpty) extra.delete(name);
  }
  return table;
}
