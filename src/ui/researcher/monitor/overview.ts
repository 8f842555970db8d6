// Sums up a study's responses for the monitor. Runs in the study's worker.
import { modelsFor } from "../../../analysis/choose-model.ts";
import { type Answers, answersOf } from "../../../analysis/quality/answers.ts";
import type { Flag } from "../../../analysis/quality/flag.ts";
import { flagsInSteps, inapplicableFlags } from "../../../analysis/quality/flags.ts";
import { medianTimes } from "../../../analysis/quality/pace.ts";
import { medianOf } from "../../../analysis/quality/robust.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { localise } from "../../../study/items.ts";
import { rowsByParticipant } from "../../../study/response-table.ts";
import type { SessionRows } from "../../../study/session-rows.ts";
import { takingTurns } from "../responses/turns.ts";
import { keyChecks } from "./key-checks.ts";
import { nextQuestion, stillAnswering } from "./progress.ts";
import { type Exit, type Overview, type Roster, standingOf } from "./roster.ts";

const MINUTE_MS = 60_000;

/** The responses as they were when the summing up began, since new ones arrive meanwhile. */
type Snapshot = Pick<StudyResponses, "table" | "sessions" | "codebook" | "exclusions" | "correctedKeys">;

function exitsOf({ sessions, codebook, table }: Snapshot, { ids, statuses }: Roster): Exit[] {
  const { start, rows } = rowsByParticipant(table);
  const exits = new Map<string, Exit>();
  for (const [person, id] of ids.entries()) {
    if (statuses[person] !== "dropped") continue;
    const session = sessions.get(id) as SessionRows;
    const began = session.rowCount > 0;
    const next = began
      ? nextQuestion(session, codebook, table, rows.subarray(start[person], start[person + 1]))
      : undefined;
    const place = next?.id ?? (began ? "After the last answer" : "Before the first answer");
    const exit = exits.get(place) ?? { place, wording: localise(next?.text), people: 0 };
    exit.people++;
    exits.set(place, exit);
  }
  return [...exits.values()].sort((a, b) => b.people - a.people);
}

function rosterOf({ table, sessions, exclusions }: Snapshot, answers: Answers, now: number): Roster {
  const ids = [...new Set([...table.participants, ...sessions.keys()])];
  const ofPerson = ids.map((id) => sessions.get(id));
  const rowsOf = ids.map((_, person) => (person < table.participants.length ? answers.of(person) : new Uint32Array()));
  const times = medianTimes(answers);
  return {
    ids,
    panelIds: ofPerson.map((session) => session?.start.panelId ?? ""),
    statuses: ofPerson.map((session) => (session ? standingOf(session, now) : "imported")),
    startedAt: Float64Array.from(ofPerson, (session) => session?.start.at ?? Number.NaN),
    answerCounts: Uint32Array.from(rowsOf, (rows) => rows.length),
    medianSeconds: Float64Array.from(ids, (_, person) => times[person] / 1000),
    excluded: Uint8Array.from(rowsOf, (rows, person) =>
      Number(
        rows.length > 0 ? rows.every((row) => table.excluded[row]) : (exclusions.get(ids[person])?.excluded ?? false),
      ),
    ),
  };
}

export async function overviewOf(responses: StudyResponses, now: number): Promise<Overview> {
  const giveWay = takingTurns();
  const { table, codebook, exclusions, correctedKeys, edition } = responses;
  const snapshot = { table, codebook, exclusions, correctedKeys, sessions: new Map(responses.sessions) };
  await giveWay();
  const answers = answersOf(table);
  const roster = rosterOf(snapshot, answers, now);
  await giveWay();
  const flags: Flag[][] = [];
  for (const some of flagsInSteps(answers)) {
    flags.push(some);
    await giveWay();
  }
  const durations = [...snapshot.sessions.values()].map(({ status, start, lastAt }) =>
    status === "finished" ? lastAt - start.at : Number.NaN,
  );
  return {
    edition,
    roster,
    flags: flags.flat(),
    inapplicable: inapplicableFlags(answers),
    exits: exitsOf(snapshot, roster),
    remaining: stillAnswering(roster.answerCounts.filter((_, person) => roster.statuses[person] !== "declined")),
    medianMinutes: medianOf(durations) / MINUTE_MS,
    models: modelsFor(table),
    keys: keyChecks(snapshot, answers),
  };
}
