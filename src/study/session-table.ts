// Joins sessions' rows into a response table. A participant's id is the id of their session.
import type { Codebook } from "./codebook.ts";
import { blankTable, type ResponseTable } from "./response-table.ts";
import { CORE_NUMBERS, EXTRA_NUMBERS, EXTRA_TEXTS, ROW_NUMBERS, ROW_TEXTS, type SessionRows } from "./session-rows.ts";

function sessionTexts({ start }: SessionRows): [string, string | undefined][] {
  const parameters = (start.parameters ?? []).map(([name, value]): [string, string] => [`url_${name}`, value]);
  return [["condition", start.condition], ["panel_id", start.panelId], ...parameters];
}

/** Columns that no row fills are left out. A later session with an earlier one's panel id is marked as excluded. */
export function tableOfSessions(codebook: Codebook, sessions: readonly SessionRows[]): ResponseTable {
  const answered = sessions
    .filter((session) => session.rowCount > 0)
    .sort((a, b) => a.start.at - b.start.at || (a.start.session < b.start.session ? -1 : 1));
  const rowCount = answered.reduce((sum, session) => sum + session.rowCount, 0);
  const participants = answered.map((session) => session.start.session);
  const table = blankTable(participants, codebook.items, rowCount);
  const { extra } = table;
  const versions = new Float64Array(rowCount);
  extra.set("study_version", versions);
  for (const name of EXTRA_NUMBERS) extra.set(name, new Float64Array(rowCount));
  const textColumn = (name: string): string[] => {
    if (!extra.has(name)) extra.set(name, new Array<string>(rowCount).fill(""));
    return extra.get(name) as string[];
  };
  const numberColumns = [
    ...CORE_NUMBERS.map((name) => table[name]),
    ...EXTRA_NUMBERS.map((name) => extra.get(name) as Float64Array),
  ];
  const textColumns = [table.response, ...EXTRA_TEXTS.map(textColumn)];
  const panelIds = new Set<string>();
  let first = 0;
  for (const [person, session] of answered.entries()) {
    const end = first + session.rowCount;
    for (let row = first, n = 0, t = 0; row < end; row++) {
      for (let k = 0; k < ROW_NUMBERS.length; k++) numberColumns[k][row] = session.numbers[n++];
      for (let k = 0; k < ROW_TEXTS.length; k++) textColumns[k][row] = session.texts[t++];
    }
    table.participant.fill(person, first, end);
    versions.fill(session.start.version, first, end);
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
