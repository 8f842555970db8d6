// Finds the header among a file's first rows: under any title, and above any further header rows.
import { nameKey } from "./sheet.ts";

export interface Header {
  /** Indexes among the rows given. */
  index: number;
  firstData: number;
  labels?: string[];
}

function filled(cells: string[]): number {
  return cells.filter((cell) => cell.trim() !== "").length;
}

/** How far to the right a row's content goes. */
export function reach(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** SoSci Survey may put the questions' wording under the names; a row of data has a number for its CASE. */
function isSosciLabelRow(names: string[], cells: string[]): boolean {
  const keys = names.map(nameKey);
  const caseCell = cells[keys.indexOf("case")] ?? "";
  return (keys.includes("questnnr") || keys.includes("started")) && /^\D+$/.test(caseCell);
}

/** Qualtrics repeats each name in words; a row of data has a date for its StartDate. */
function isQualtricsLabelRow(names: string[], cells: string[]): boolean {
  return names.some((name, k) => ["startdate", "responseid"].includes(nameKey(name)) && isInWords(name, cells[k]));
}

function isInWords(name: string, cell: string = ""): boolean {
  return nameKey(cell) === nameKey(name);
}

function isQualtricsIdRow(cells: string[] = []): boolean {
  return cells.some((cell) => /^\s*\{"ImportId":/i.test(cell));
}

/** `rows` are the first rows that are not empty. */
export function findHeader(rows: string[][]): Header {
  const reaches = rows.map(reach).sort((a, b) => a - b);
  const usual = reaches[Math.floor(reaches.length / 2)];
  const isWideEnough = (cells: string[]): boolean =>
    filled(cells) >= Math.max(3, 0.75 * usual) ||
    (reach(cells) >= usual && filled(cells) >= Math.max(Math.min(2, usual), usual / 2));
  const isComment = (cells: string[]): boolean => /^(#\s|sep=)/i.test(cells[0]);
  const found = rows.findIndex((cells) => isWideEnough(cells) && !isComment(cells));
  const index = Math.max(0, found);
  const [names, second, third] = rows.slice(index);
  if (isQualtricsIdRow(third)) return { index, firstData: index + 3, labels: second };
  if (isQualtricsIdRow(second)) return { index, firstData: index + 2 };
  const hasLabels = second && (isQualtricsLabelRow(names, second) || isSosciLabelRow(names, second));
  return hasLabels ? { index, firstData: index + 2, labels: second } : { index, firstData: index + 1 };
}
