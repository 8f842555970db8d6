// A sheet and a mapping give a response table, and everything that must be settled before it is used.

import { blankTable, type ResponseTable, rowsByParticipant, type TableItem } from "../../study/response-table.ts";
import { counted, listed } from "../../study/words.ts";
import { answerFieldsOf, type ItemMapping, isSlider, type Mapping } from "../mapping.ts";
import { ignoreProgress, type OnProgress } from "../progress.ts";
import { keepRows } from "../table-rows.ts";
import { AnswerReader } from "./answer.ts";
import { carryColumns } from "./carry.ts";
import { type FaultReport, Faults } from "./faults.ts";
import { FieldDecoder } from "./fields.ts";
import { findPeople, longPlaces, widePlaces } from "./locate-answers.ts";
import { assumeRanges, type Extent, isNarrow, itemExtents } from "./ranges.ts";
import { placeOf, type Sheet } from "./sheet.ts";

export interface Question {
  topic: "range" | "time-unit" | "items" | "participant";
  message: string;
}

export interface Reading {
  /** Without the answers that have faults. */
  table: ResponseTable;
  /** One per item of the table. */
  extents: Extent[];
  /** The items whose range was taken to be 0 to 100. */
  assumed: string[];
  faults: FaultReport;
  questions: Question[];
  notes: string[];
}

export function isSettled({ faults, questions }: Pick<Reading, "faults" | "questions">, { settle }: Mapping): boolean {
  return questions.length === 0 && (faults.total === 0 || settle.leaveOut === true);
}

function tableItem({ id, kind, scale, range, reverse, step, label }: ItemMapping): TableItem {
  const [min, max] = (isSlider({ kind }) && range) || [Number.NaN, Number.NaN];
  return { id, kind, scale, min, max, reverse, ...(step !== undefined && { step }), ...(label && { label }) };
}

/** Calls `onRepeat` for each row that has the participant, item and attempt of an earlier one, with the next free attempt. */
function findRepeats(
  table: ResponseTable,
  isKept: Uint8Array,
  onRepeat: (row: number, earlier: number, free: number) => void,
): void {
  const { start, rows } = rowsByParticipant(table);
  const lastAttempt = new Uint32Array(table.items.length);
  const rowOf = new Map<number, number>();
  for (let person = 0; person < table.participants.length; person++) {
    const own = rows.subarray(start[person], start[person + 1]).filter((row) => isKept[row]);
    for (const row of own) lastAttempt[table.item[row]] = Math.max(lastAttempt[table.item[row]], table.attempt[row]);
    for (const row of own) {
      const key = table.attempt[row] * table.items.length + table.item[row];
      const earlier = rowOf.get(key);
      if (earlier === undefined) rowOf.set(key, row);
      else onRepeat(row, earlier, ++lastAttempt[table.item[row]]);
    }
    for (const row of own) lastAttempt[table.item[row]] = 0;
    rowOf.clear();
  }
}

function itemQuestions(mapping: Mapping, items: ItemMapping[]): Question[] {
  const lacksColumn = ({ kind, columns }: ItemMapping): boolean =>
    answerFieldsOf(kind).some((field) => (columns?.[field] ?? mapping.columns[field]) === undefined);
  const messages = [];
  if (mapping.layout === "long" && mapping.columns.item === undefined) messages.push("No column names the items.");
  const lacking = mapping.layout === "wide" ? items.filter(lacksColumn).map(({ id }) => id) : [];
  if (lacking.length > 0) messages.push(`No column is named for the answers to ${listed(lacking)}.`);
  const inverted = items.filter(({ range }) => range && !(range[0] < range[1])).map(({ id }) => id);
  if (inverted.length > 0) messages.push(`The range of ${listed(inverted)} does not end above its start.`);
  if (new Set(items.map(({ id }) => id)).size < items.length) messages.push("Two items have the same name.");
  return messages.map((message) => ({ topic: "items", message }));
}

function remarks(table: ResponseTable, extents: Extent[], reader: AnswerReader, renumbered: number): string[] {
  const notes = [];
  const narrow = table.items.filter(({ min, max }, k) => max - min >= 50 && isNarrow(extents[k])).map(({ id }) => id);
  if (narrow.length > 0) notes.push(`Check the range of ${listed(narrow)}: no answer is above 11.`);
  if (reader.swapped > 0) notes.push(`Swapped the bounds of ${counted(reader.swapped, "interval")}.`);
  if (renumbered > 0)
    notes.push(`Kept ${counted(renumbered, "repeated answer")} as later attempts. Models read the first.`);
  if (reader.impossibleTimes > 0)
    notes.push(`Flagged ${counted(reader.impossibleTimes, "time")} of zero or less as not valid.`);
  return notes;
}

/** In a long file without a column of participants, every answer would be taken for one person's. */
function lacksParticipants({ files }: Sheet, { layout, participant, origin }: Mapping): boolean {
  return layout === "long" && participant === null && files.length === 1 && origin === undefined;
}

export function readTable(sheet: Sheet, mapping: Mapping, onProgress: OnProgress = ignoreProgress): Reading {
  const decoder = new FieldDecoder(sheet, mapping);
  const faults = new Faults(sheet);
  const items = mapping.items.filter(({ use }) => use);
  const fields = items.map(({ columns }) => decoder.fields({ ...mapping.columns, ...columns }));
  const places =
    mapping.layout === "long"
      ? longPlaces(sheet, mapping, items, decoder, faults)
      : widePlaces(sheet, mapping, items, fields, decoder);
  const people = findPeople(sheet, mapping, decoder, faults);

  const all = blankTable(people.ids, items.map(tableItem), places.rows.length);
  const reader = new AnswerReader(all, faults, mapping.settle);
  const isKept = new Uint8Array(all.rowCount);
  for (let answer = 0; answer < all.rowCount; answer++) {
    const row = places.rows[answer];
    const item = places.items[answer];
    const person = people.of(row);
    all.participant[answer] = Math.max(0, person);
    all.item[answer] = item;
    isKept[answer] = Number(person >= 0 && reader.read(row, fields[item], all.items[item], answer));
    if (answer % 20_000 === 0) onProgress(answer / all.rowCount);
  }

  let renumbered = 0;
  findRepeats(all, isKept, (answer, earlier, freeAttempt) => {
    if (mapping.settle.numberRepeats) {
      all.attempt[answer] = freeAttempt;
      renumbered++;
      return;
    }
    isKept[answer] = 0;
    const { id, kind, columns } = items[all.item[answer]];
    const column = columns?.[answerFieldsOf(kind)[0]] ?? mapping.columns.item ?? id;
    const message = `${all.participants[all.participant[answer]]} already answered ${id} in ${placeOf(sheet, places.rows[earlier])}`;
    faults.add("repeated", places.rows[answer], column, message);
  });

  const carried = carryColumns(sheet, mapping, items, places, decoder);
  const table = keepRows({ ...all, extra: carried.extra }, (answer) => isKept[answer] === 1);
  const extents = itemExtents(table);
  const ranges = assumeRanges(table, extents, mapping.rangeDoubt);
  const questions = itemQuestions(mapping, items);
  questions.push(...ranges.questions.map((message) => ({ topic: "range" as const, message })));
  if (lacksParticipants(sheet, mapping))
    questions.unshift({ topic: "participant", message: "No column names the participants." });
  if (mapping.timeUnit === null && table.rtMs.some((time) => time > 0)) {
    questions.push({ topic: "time-unit", message: "The times could be seconds or milliseconds." });
  }
  if (
    extents.every(({ answers }) => answers === 0) &&
    !table.timedOut.includes(1) &&
    (faults.report.total === 0 || mapping.settle.leaveOut)
  ) {
    const names = listed(
      sheet.columns.map(({ name }) => name),
      12,
    );
    questions.push({ topic: "items", message: `No answers were found. The file's columns are: ${names}.` });
  }
  const notes = [...sheet.notes, ...carried.notes, ...remarks(table, extents, reader, renumbered)];
  return { table, extents, assumed: ranges.assumed, faults: faults.report, questions, notes };
}
