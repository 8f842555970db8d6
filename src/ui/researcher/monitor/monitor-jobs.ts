// The monitor's work in the study's worker.

import { answersOf } from "../../../analysis/quality/answers.ts";
import { personFitFlags } from "../../../analysis/quality/person-fit.ts";
import { deleteSessions } from "../../../store/deletion.ts";
import { decide } from "../../../store/exclusions.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import type { ResponseTable } from "../../../study/response-table.ts";
import { overviewOf } from "./overview.ts";
import type { GivenAnswer, Misfit, Overview } from "./roster.ts";

export function overview(responses: StudyResponses): Promise<Overview> {
  return overviewOf(responses, Date.now());
}

function notesOn(table: ResponseTable, row: number): string[] {
  const passed = String(table.extra.get("passed")?.[row]);
  const notes = [
    table.correct[row] === 1 && "correct",
    table.correct[row] === 0 && "wrong",
    passed === "1" && "passed",
    passed === "0" && "failed",
    table.timedOut[row] === 1 && "time ran out",
    table.rtValid[row] === 0 && "time not clean",
    table.attempt[row] > 1 && `attempt ${table.attempt[row]}`,
  ];
  return notes.filter((note) => note !== false);
}

export function answersBy({ table }: StudyResponses, participant: string): GivenAnswer[] {
  const person = table.participants.indexOf(participant);
  const positions = table.extra.get("position");
  const given: GivenAnswer[] = [];
  for (let row = 0; row < table.rowCount; row++) {
    if (table.participant[row] !== person) continue;
    given.push({
      position: Number(positions?.[row]) || given.length + 1,
      item: table.items[table.item[row]],
      marks: [table.value[row], table.lower[row], table.upper[row]].filter(Number.isFinite),
      response: table.response[row],
      seconds: table.rtMs[row] / 1000,
      notes: notesOn(table, row),
    });
  }
  return given;
}

/** Here rather than on the page, since it may concern thousands. */
export function record({ studyId }: StudyResponses, excluded: boolean, reasons: Map<string, string>): Promise<void> {
  return decide(studyId, excluded, reasons);
}

/** Here rather than on the page, since it rewrites every saved fit that names the participant. */
export function deleteSession({ studyId }: StudyResponses, id: string): Promise<void> {
  return deleteSessions(studyId, [id]);
}

/** Fits the default model, unless the latest live fit is of these very answers. */
export async function misfits({ table }: StudyResponses, signal: AbortSignal): Promise<Misfit[]> {
  const { currentFit } = await import("../live/current-fit.ts");
  const flags = personFitFlags(answersOf(table), await currentFit(table, { signal }));
  return flags.map(({ person, reason }) => ({ participant: table.participants[person], reason }));
}
