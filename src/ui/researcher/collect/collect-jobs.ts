// What the Collect page needs of a study's sessions, worked out beside them.
import type { StudyResponses } from "../../../store/responses.ts";
import { type HandInOutcome, takeHandIn } from "../../../store/take-hand-in.ts";
import { isInputError } from "../../../study/input-error.ts";
import { type Standing, standingOf } from "../monitor/roster.ts";

export interface Turnout extends Record<Standing, number> {
  /** How many have finished in each condition. */
  conditions: [string, number][];
}

export interface SessionLine {
  id: string;
  panelId?: string;
  standing: Standing;
  answers: number;
  lastAt: number;
}

export function turnout({ sessions }: StudyResponses): Turnout {
  const counts = { finished: 0, answering: 0, dropped: 0, declined: 0 };
  const conditions = new Map<string, number>();
  for (const session of sessions.values()) {
    const { condition } = session.start;
    counts[standingOf(session, Date.now())]++;
    if (condition) conditions.set(condition, (conditions.get(condition) ?? 0) + Number(session.status === "finished"));
  }
  return { ...counts, conditions: [...conditions].sort() };
}

/** The latest sessions whose id or panel id holds the text. */
export function findSessions({ sessions }: StudyResponses, text: string, most: number): SessionLine[] {
  const wanted = text.trim().toLowerCase();
  return [...sessions.values()]
    .filter(({ start }) => `${start.session} ${start.panelId ?? ""}`.toLowerCase().includes(wanted))
    .sort((a, b) => b.start.at - a.start.at)
    .slice(0, most)
    .map((session) => {
      const { start, rowCount, lastAt } = session;
      return {
        id: start.session,
        panelId: start.panelId,
        standing: standingOf(session, Date.now()),
        answers: rowCount,
        lastAt,
      };
    });
}

export interface HandInReport {
  outcomes: HandInOutcome[];
  refused: { name: string; message: string }[];
}

export async function takeHandIns({ studyId }: StudyResponses, files: File[]): Promise<HandInReport> {
  const report: HandInReport = { outcomes: [], refused: [] };
  for (const file of files) {
    try {
      report.outcomes.push(await takeHandIn(studyId, file));
    } catch (error) {
      if (!isInputError(error)) throw error;
      report.refused.push({ name: file.name, message: error.message });
    }
  }
  return report;
}
