// Who answered last, and their answers so far in a sentence.
import { mean } from "d3-array";
import { type MeasureName, measure } from "../../../analysis/describe/measures.ts";
import { decimal } from "../../../charts/format.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { analysedRows, type ResponseTable } from "../../../study/response-table.ts";
import { counted, listed } from "../../../study/words.ts";
import type { Latest } from "./live-state.ts";

const PHRASES: [MeasureName, (mean: string) => string][] = [
  ["location", (value) => `ranges centre on ${value} out of 100`],
  ["width", (value) => `are ${value} wide`],
  ["single", (value) => `single answers lie at ${value} out of 100`],
  ["correct", (value) => `${value}% are right`],
];

export function describeLatest(table: ResponseTable, participant: string): Latest {
  const person = table.participants.indexOf(participant);
  const rows = [...analysedRows(table)].filter((row) => table.participant[row] === person);
  const phrases = PHRASES.flatMap(([name, phrase]) => {
    const value = mean(measure(name, table, rows));
    return value === undefined ? [] : [phrase(decimal(value, 0))];
  });
  return { participant, sentence: `${counted(rows.length, "answer")}. On average, ${listed(phrases)}.` };
}

/** Indexes into `participants`. Imported people have no time, and keep their order at the end. */
export function byRecency({ sessions }: StudyResponses, participants: string[]): number[] {
  const times = participants.map((id) => sessions.get(id)?.lastAt ?? 0);
  return [...participants.keys()].sort((a, b) => times[b] - times[a]);
}
