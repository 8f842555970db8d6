// Reads a file or a folder of answers for a command, or refuses with what must be settled and how.

import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describeReading } from "../exchange/describe-reading.ts";
import { prepareSheet, proposeMapping, withItemsOfSheet } from "../exchange/layouts/propose.ts";
import { checkBytes, checkCount } from "../exchange/limits.ts";
import type { Mapping } from "../exchange/mapping.ts";
import type { SourceFile } from "../exchange/read/decode.ts";
import { describeFault, type FaultKind, someOfEachKind } from "../exchange/read/faults.ts";
import { isDataFile, readSheet } from "../exchange/read/read-sheet.ts";
import { isSettled, type Question, type Reading, readTable } from "../exchange/read/read-table.ts";
import { InputError } from "../study/input-error.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { counted } from "../study/words.ts";
import { applyFlags, type ReadingFlags } from "./reading-options.ts";

export { addReadingOptions, type ReadingFlags } from "./reading-options.ts";

const ADVICE: Record<FaultKind | Question["topic"], string> = {
  range:
    "Give it with --range MIN:MAX. Name codes for missing answers with --missing, and choose columns with --items.",
  "time-unit": "Say which with --time-unit s or --time-unit ms.",
  participant: "Name the column with --participant, or say --layout wide if each row is one person.",
  items:
    "A long file needs the columns participant, item, and value or lower and upper or correct. Give other names with --column, as in --column item=Frage --column value=Antwort.",
  outside: "If a value means no answer, name it with --missing.",
  text: "If a cell means no answer, name it with --missing.",
  ambiguous: "Say what stands before the decimals with --decimal point or --decimal comma.",
  swapped: "--swap-bounds puts such bounds in order.",
  repeated: "--keep-repeats keeps repeated answers as later attempts.",
  half: "",
  unnamed: "",
  stray: "",
};

const FAULTS_SHOWN = 10;

function unsettledMessage(path: string, { questions, faults }: Reading, { settle }: Mapping): string {
  const lines = questions
    .slice(0, 3)
    .map(({ topic, message }, k) =>
      topic === questions[k + 1]?.topic && k < 2 ? message : `${message} ${ADVICE[topic]}`,
    );
  if (faults.total > 0 && !settle.leaveOut && !questions.some(({ topic }) => topic === "participant")) {
    const kinds = Object.keys(faults.counts) as FaultKind[];
    const shown = someOfEachKind(faults, FAULTS_SHOWN);
    lines.push(
      `${counted(faults.total, "fault")} must be settled:`,
      ...shown.map((fault) => `  ${describeFault(fault)}`),
    );
    if (faults.total > shown.length) lines.push(`  and ${counted(faults.total - shown.length, "more", "more")}`);
    const advice = new Set(kinds.map((kind) => ADVICE[kind]).filter(Boolean));
    lines.push([...advice, "Correct the file, or leave these answers out with --skip-faults."].join(" "));
  }
  return `${path}: ${lines.join("\n")}`;
}

/** A file, or the data files in a folder. Sizes are checked before anything is read. */
function readSourceFiles(path: string): SourceFile[] {
  const isFolder = statSync(path).isDirectory();
  const names = isFolder
    ? readdirSync(path, { recursive: true, encoding: "utf8" }).filter(isDataFile).sort()
    : [basename(path)];
  if (names.length === 0) throw new InputError(`${path} holds no CSV, TSV or Excel file.`);
  checkCount("files", names.length);
  const paths = names.map((name) => (isFolder ? join(path, name) : path));
  checkBytes(
    paths.reduce((sum, each) => sum + statSync(each).size, 0),
    `${path} has`,
  );
  return names.map((name, k) => ({ name, bytes: readFileSync(paths[k]) }));
}

export interface Responses {
  table: ResponseTable;
  /** Lines to print: what was read, and how. */
  understood: string[];
}

export async function readResponses(path: string, flags: ReadingFlags): Promise<Responses> {
  const mappingFile = flags.map || flags.saveMap ? await import("../exchange/mapping-file.ts") : undefined;
  const saved = flags.map ? mappingFile?.readMappingFile(readSourceFiles(flags.map)[0]) : undefined;
  const sheet = prepareSheet(await readSheet(readSourceFiles(path), flags.sheet ?? saved?.sheet));
  const decimal = flags.decimal ? ({ point: ".", comma: "," } as const)[flags.decimal] : saved?.decimal;
  const mapping = saved
    ? withItemsOfSheet(sheet, { ...saved, decimal, columns: { ...saved.columns, ...flags.column } })
    : proposeMapping(sheet, { ...flags, decimal });
  applyFlags(mapping, flags);
  // Saved before any refusal, since editing the mapping is one way to settle it.
  if (flags.saveMap && mappingFile) writeFileSync(flags.saveMap, mappingFile.writeMappingFile(mapping));

  const reading = readTable(sheet, mapping);
  if (!isSettled(reading, mapping)) throw new InputError(unsettledMessage(path, reading, mapping));
  const { headline, facts, notes } = describeReading(sheet, mapping, reading);
  const details = [...facts.map(([topic, fact]) => `${topic.padEnd(10)} ${fact}`), ...notes];
  return { table: reading.table, understood: [`Read ${headline} from ${path}`, ...details.map((line) => `  ${line}`)] };
}
