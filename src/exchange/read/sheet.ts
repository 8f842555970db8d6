// The cells of one or more files under their header, before any meaning is given to them.

/** A text that recurs is kept, and later parsed, only once. */
export interface Column {
  /** Distinct within the sheet: a repeated name is numbered, as in "Q1 (2)". */
  name: string;
  /** From a second header row, where there is one. */
  label?: string;
  /** The cells, distinct unless there are very many. The first, and no other, is "". */
  levels: string[];
  /** Per row, the index of its cell in `levels`. */
  codes: Uint32Array;
}

export interface Sheet {
  columns: Column[];
  rowCount: number;
  files: string[];
  /** Per row, its index in `files`, and its number there as a spreadsheet shows it. */
  file: Uint32Array;
  line: Uint32Array;
  /** Null for a workbook. */
  delimiter: string | null;
  /** The names of a workbook's sheets. */
  sheetNames: string[];
  /** Sentences on what was skipped. */
  notes: string[];
}

/** A name without letter case, spaces or punctuation: "RT (ms)" and "rt_ms" are the same. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The column with the first of these names that the sheet has. */
export function findColumn(sheet: Pick<Sheet, "columns">, ...names: string[]): Column | undefined {
  for (const name of names) {
    const key = nameKey(name);
    const column =
      sheet.columns.find((candidate) => candidate.name === name) ??
      sheet.columns.find((candidate) => nameKey(candidate.name) === key);
    if (column) return column;
  }
  return undefined;
}

export function cellAt(column: Column, row: number): string {
  return column.levels[column.codes[row]];
}

/** "row 12", or "p3.csv, row 12" among several files. */
export function placeOf(sheet: Sheet, row: number): string {
  return `${sheet.files.length > 1 ? `${sheet.files[sheet.file[row]]}, ` : ""}row ${sheet.line[row]}`;
}

/** A column computed from another's cells. */
export function derivedColumn(name: string, source: Column, derive: (cell: string) => string): Column {
  const codeOf = new Map([["", 0]]);
  const recoded = source.levels.map((level) => {
    const cell = derive(level);
    if (!codeOf.has(cell)) codeOf.set(cell, codeOf.size);
    return codeOf.get(cell) as number;
  });
  return { name, levels: [...codeOf.keys()], codes: source.codes.map((code) => recoded[code]) };
}
