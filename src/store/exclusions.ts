// The researcher's cleaning: whom to leave out. Answers are never touched.
import { KEYS_ID } from "./corrected-keys.ts";
import { db, documents, type StudyDocument } from "./database.ts";

export interface Decision {
  excluded: boolean;
  reason: string;
  at: number;
}

/** `id` is the participant's id in the response table. */
export interface ExclusionRow extends StudyDocument {
  /** Oldest first; the last one holds. */
  decisions: Decision[];
}

export interface Exclusion extends Decision {
  participant: string;
}

const rows = documents<ExclusionRow>("exclusions");

/** Every decision of either row, once and in the order of time. */
export function mergeDecisions(earlier: ExclusionRow, later: ExclusionRow): ExclusionRow {
  const all = [...earlier.decisions, ...later.decisions];
  const distinct = new Map(all.map((decision) => [`${decision.at} ${decision.excluded}`, decision]));
  return { ...later, decisions: [...distinct.values()].sort((a, b) => a.at - b.at) };
}

export async function readDecisions(studyId: string, participant: string): Promise<Decision[]> {
  return (await rows.get([studyId, participant]))?.decisions ?? [];
}

/** The decision that holds for each participant about whom there is one, including those taken back in. */
export async function readExclusions(studyId: string): Promise<Exclusion[]> {
  const stored = await rows.where({ studyId }).toArray();
  return stored
    .filter(({ id }) => id !== KEYS_ID)
    .map(({ id, decisions }) => ({ participant: id, ...decisions[decisions.length - 1] }));
}

/** Excludes participants or takes them back in, each with a reason of their own. */
export function decide(studyId: string, excluded: boolean, reasons: Map<string, string>): Promise<void> {
  return db.transaction("rw", rows, async () => {
    const at = Date.now();
    const earlier = await rows.bulkGet([...reasons.keys()].map((id) => [studyId, id]));
    const changed = [...reasons].map(([id, reason], index) => {
      const decisions = [...(earlier[index]?.decisions ?? []), { excluded, reason, at }];
      return { studyId, id, updatedAt: at, decisions };
    });
    await rows.bulkPut(changed);
  });
}
