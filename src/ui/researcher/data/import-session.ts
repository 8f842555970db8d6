// One import as the wizard's worker holds it: the file's cells, and the latest reading of them.
import { describeReading, type Understood } from "../../../exchange/describe-reading.ts";
import type { Hints } from "../../../exchange/layouts/layout.ts";
import { prepareSheet, proposeMapping, withItemsOfSheet } from "../../../exchange/layouts/propose.ts";
import type { Mapping } from "../../../exchange/mapping.ts";
import { findOverlap, type Overlap, withKnownItems } from "../../../exchange/overlap.ts";
import { type OnProgress, partOf } from "../../../exchange/progress.ts";
import type { SourceFile } from "../../../exchange/read/decode.ts";
import type { Extent } from "../../../exchange/read/ranges.ts";
import { readSheet } from "../../../exchange/read/read-sheet.ts";
import { isSettled, type Reading, readTable } from "../../../exchange/read/read-table.ts";
import { cellAt, type Sheet } from "../../../exchange/read/sheet.ts";
import { keepRows } from "../../../exchange/table-rows.ts";
import { deletedSessionIds } from "../../../store/changes.ts";
import { addImport, addImportAsStudy } from "../../../store/imports.ts";
import { StudyResponses } from "../../../store/responses.ts";
import { InputError } from "../../../study/input-error.ts";
import { blankTable, type ResponseTable } from "../../../study/response-table.ts";

export interface Preview {
  header: string[];
  rows: string[][];
}

/** What the user has decided. */
export interface Choices {
  mapping: Mapping;
  /** Put before each participant's id, where the same ids mean other people than the study's. */
  prefix: string;
  keepStored: boolean;
}

export interface ImportView extends Pick<Reading, "faults" | "questions"> {
  choices: Choices;
  understood: Understood;
  columnNames: string[];
  sheetNames: string[];
  extents: Map<string, Extent>;
  /** The items whose range is taken to be 0 to 100. */
  assumed: Set<string>;
  file: Preview;
  answers: Preview;
  overlap: Omit<Overlap, "fresh"> & { fresh: number };
  /** How many of the file's participants have been deleted from the study, and are left out. */
  deleted: number;
  isReady: boolean;
}

const PREVIEW = { rows: 8, columns: 30, characters: 60 };

function previewOfFile({ columns, rowCount, line }: Sheet): Preview {
  const shown = columns.slice(0, PREVIEW.columns);
  const rows = Array.from({ length: Math.min(rowCount, PREVIEW.rows) }, (_, row) => [
    String(line[row]),
    ...shown.map((column) => cellAt(column, row).slice(0, PREVIEW.characters)),
  ]);
  return { header: ["Row", ...shown.map(({ name }) => name)], rows };
}

function answerText(table: ResponseTable, row: number): string {
  if (!Number.isNaN(table.lower[row])) return `${table.lower[row]} to ${table.upper[row]}`;
  if (!Number.isNaN(table.value[row])) return String(table.value[row]);
  if (!Number.isNaN(table.correct[row])) return table.correct[row] ? "right" : "wrong";
  return table.response[row].slice(0, PREVIEW.characters) || "none";
}

function previewOfAnswers(table: ResponseTable): Preview {
  const rows = Array.from({ length: Math.min(table.rowCount, PREVIEW.rows) }, (_, row) => [
    table.participants[table.participant[row]],
    table.items[table.item[row]].id,
    answerText(table, row),
    Number.isNaN(table.rtMs[row]) ? "" : `${(table.rtMs[row] / 1000).toFixed(2)} s`,
  ]);
  const hasTimes = rows.some(([, , , time]) => time !== "");
  return { header: ["Participant", "Item", "Answer", ...(hasTimes ? ["Time"] : [])], rows };
}

export class ImportSession {
  private sheet?: Sheet;
  private sheetName?: string;
  private latest?: { table: ResponseTable; view: ImportView };
  private readonly responses?: StudyResponses;

  constructor(
    private readonly files: SourceFile[],
    private readonly studyId?: string,
  ) {
    this.responses = studyId === undefined ? undefined : new StudyResponses(studyId);
  }

  private async stored(): Promise<ResponseTable> {
    await this.responses?.refresh();
    return this.responses?.table ?? blankTable([], [], 0);
  }

  /** An export made before someone withdrew must not bring them back. */
  private async withoutDeleted(table: ResponseTable): Promise<ResponseTable> {
    const gone = new Set(this.studyId === undefined ? [] : await deletedSessionIds(this.studyId));
    const isGone = table.participants.map((id) => gone.has(id));
    return isGone.includes(true) ? keepRows(table, (row) => !isGone[table.participant[row]]) : table;
  }

  private async cells(sheetName: string | undefined, onProgress: OnProgress): Promise<Sheet> {
    if (!this.sheet || sheetName !== this.sheetName)
      this.sheet = prepareSheet(await readSheet(this.files, sheetName, onProgress));
    this.sheetName = sheetName;
    return this.sheet;
  }

  /** Starts afresh from what Leeway makes of the file. */
  async propose(hints: Hints & { sheet?: string }, onProgress: OnProgress): Promise<ImportView> {
    const sheet = await this.cells(hints.sheet, partOf(onProgress, 0, 0.7));
    const mapping = withKnownItems({ ...proposeMapping(sheet, hints), sheet: hints.sheet }, await this.stored());
    return this.read({ mapping, prefix: "", keepStored: false }, partOf(onProgress, 0.7, 1));
  }

  async read(wanted: Choices, onProgress: OnProgress): Promise<ImportView> {
    const sheet = await this.cells(wanted.mapping.sheet, onProgress);
    const mapping = withItemsOfSheet(sheet, wanted.mapping);
    const reading = readTable(sheet, mapping, onProgress);
    const table = { ...reading.table, participants: reading.table.participants.map((id) => wanted.prefix + id) };
    const remaining = await this.withoutDeleted(table);
    const { fresh, ...overlap } = findOverlap(remaining, await this.stored());
    const view: ImportView = {
      choices: { ...wanted, mapping },
      understood: describeReading(sheet, mapping, reading),
      faults: reading.faults,
      questions: reading.questions,
      columnNames: sheet.columns.map(({ name }) => name),
      sheetNames: sheet.sheetNames,
      extents: new Map(table.items.map(({ id }, index) => [id, reading.extents[index]])),
      assumed: new Set(reading.assumed),
      file: previewOfFile(sheet),
      answers: previewOfAnswers(table),
      overlap: { ...overlap, fresh: fresh.rowCount },
      deleted: table.participants.length - remaining.participants.length,
      isReady: isSettled(reading, mapping) && fresh.rowCount > 0 && (overlap.conflicts === 0 || wanted.keepStored),
    };
    this.latest = { table, view };
    return view;
  }

  /** Stores the latest reading, in a new study of this title if there is none, and returns the study's id. */
  async store(name: string, title: string): Promise<string> {
    if (!this.latest?.view.isReady) throw new InputError("Something in the file is still to be settled.");
    const { table } = this.latest;
    if (!this.responses) return addImportAsStudy(title, name, table);
    const { studyId } = this.responses;
    // Another tab may have imported the same file meanwhile.
    const { fresh } = findOverlap(await this.withoutDeleted(table), await this.stored());
    if (fresh.rowCount > 0) await addImport(studyId, name, this.responses.withUncorrectedKeys(fresh));
    return studyId;
  }
}
