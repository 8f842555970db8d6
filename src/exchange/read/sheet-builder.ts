// Gathers rows of text into a sheet. Several files are stacked, with their columns matched by name.

import { InputError } from "../../study/input-error.ts";
import { counted } from "../../study/words.ts";
import { unguardFormula } from "../formula-guard.ts";
import { checkCount } from "../limits.ts";
import { nameGiver } from "../write/frame.ts";
import { findHeader, reach } from "./header.ts";
import type { Column, Sheet } from "./sheet.ts";

/** How many rows are looked at to find the header. */
const HEAD_ROWS = 40;
/** In a column with more distinct cells, such as one of times, looking for repeats costs more than it saves. */
const MOST_SHARED_LEVELS = 25_000;

function isEmpty(cell: string): boolean {
  return cell.trim() === "";
}

class ColumnBuilder {
  private readonly levels = [""];
  private readonly codeOf = new Map<string, number>();
  private codes = new Uint32Array(16);
  private lastCell = "";
  private lastCode = 0;

  constructor(
    readonly name: string,
    readonly label?: string,
  ) {}

  set(row: number, cell: string): void {
    if (cell !== this.lastCell) {
      this.lastCell = cell;
      this.lastCode = this.codeFor(cell);
    }
    if (row >= this.codes.length) this.resize(2 * row);
    this.codes[row] = this.lastCode;
  }

  private codeFor(cell: string): number {
    if (this.levels.length > MOST_SHARED_LEVELS) return this.levels.push(cell) - 1;
    let code = this.codeOf.get(cell);
    if (code === undefined) {
      code = this.levels.push(cell) - 1;
      this.codeOf.set(cell, code);
    }
    return code;
  }

  private resize(length: number): void {
    const codes = new Uint32Array(length);
    codes.set(this.codes.subarray(0, length));
    this.codes = codes;
  }

  finish(rowCount: number): Column {
    this.resize(rowCount);
    return {
      name: this.name,
      label: this.label,
      levels: this.levels.map(unguardFormula),
      codes: this.codes,
    };
  }
}

/** Calls `onRow` with each row of one file, empty ones included. */
export type RowSource = (onRow: (cells: string[]) => void) => void;

export class SheetBuilder {
  private readonly columns = new Map<string, ColumnBuilder>();
  private readonly files: string[] = [];
  private readonly file: number[] = [];
  private readonly line: number[] = [];
  private titleRows = 0;
  private readonly shortRows: string[] = [];

  addFile(name: string, source: RowSource): void {
    this.files.push(name);
    const head: { cells: string[]; line: number }[] = [];
    let addRow: ((cells: string[], line: number) => void) | undefined;
    const start = (): void => {
      const { index, firstData, labels } = findHeader(head.map(({ cells }) => cells));
      this.titleRows += index;
      addRow = this.rowAdder(name, head[index].cells, labels);
      for (const { cells, line } of head.slice(firstData)) addRow(cells, line);
    };
    let line = 0;
    source((cells) => {
      line++;
      checkCount("columns", cells.length);
      if (cells.every(isEmpty)) return;
      if (addRow) addRow(cells, line);
      else if (head.push({ cells, line }) === HEAD_ROWS) start();
    });
    if (head.length === 0) throw new InputError(`${name} is empty.`);
    if (!addRow) start();
  }

  private rowAdder(file: string, header: string[], labels: string[] = []): (cells: string[], line: number) => void {
    const giveName = nameGiver((name, copy) => `${name} (${copy})`);
    const columns = header.map((cell, k) => {
      const name = giveName(unguardFormula(cell).trim() || `column ${k + 1}`);
      const column = this.columns.get(name.toLowerCase()) ?? new ColumnBuilder(name, labels[k]?.trim() || undefined);
      this.columns.set(name.toLowerCase(), column);
      return column;
    });
    checkCount("columns", this.columns.size);
    const named = reach(header);
    return (cells, line) => {
      // Files that were pasted together repeat their header.
      if (cells[0] === header[0] && header.every((name, k) => cells[k] === name)) return;
      if (cells.length > columns.length && reach(cells) > columns.length) {
        const cause = "Does a cell hold the separator without quotation marks, or does a column lack its name?";
        throw new InputError(`${file}, row ${line} has ${reach(cells)} cells, and the header has ${named}. ${cause}`);
      }
      if (cells.length < named) this.shortRows.push(`${file}, row ${line}`);
      const row = this.line.length;
      checkCount("cells", (row + 1) * this.columns.size);
      const width = Math.min(cells.length, columns.length);
      for (let k = 0; k < width; k++) if (cells[k] !== "") columns[k].set(row, cells[k]);
      this.line.push(line);
      this.file.push(this.files.length - 1);
    };
  }

  finish(delimiter: string | null, sheetNames: string[]): Sheet {
    const rowCount = this.line.length;
    const notes = [];
    if (this.titleRows > 0) notes.push(`Skipped ${counted(this.titleRows, "row")} above the header.`);
    if (this.shortRows.length > 0) {
      const rows = counted(this.shortRows.length, "row has", "rows have");
      notes.push(`${rows} fewer cells than the header, first ${this.shortRows[0]}. The last cells count as empty.`);
    }
    return {
      columns: Array.from(this.columns.values(), (column) => column.finish(rowCount)),
      rowCount,
      files: this.files,
      file: Uint32Array.from(this.file),
      line: Uint32Array.from(this.line),
      delimiter,
      sheetNames,
      notes,
    };
  }
}
