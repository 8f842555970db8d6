// Saved fits. Each is two documents, so that listing them never loads their draws. Neither holds raw answers.
import type { Fit } from "../analysis/fit-result.ts";
import type { ModelName } from "../models/spec.ts";
import type { Chapter } from "../report/chapters.ts";
import { InputError } from "../study/input-error.ts";
import { db, documents, type StudyDocument } from "./database.ts";
import { eraseTraces } from "./traces.ts";

const FORMAT = 1;
/** The joint draws of every person are large, and have done their work once the chapters are written. */
const NO_DRAWS = { count: 0, values: new Float32Array() };

export interface FitSummary {
  fitId: string;
  createdAt: number;
  model: ModelName;
  times: boolean;
  seed: number;
  /** The version of the data: it changes with any answer or exclusion that bears on the fit. */
  dataHash: string;
  participants: number;
  converged: boolean;
  crossValidated: boolean;
}

/** The fit has its settings, and the chapters have the exclusions with their reasons. */
export interface FitContent {
  fit: Fit;
  chapters: Chapter[];
}

type Stored<Content> = StudyDocument & Content & { format: number };

const summaries = documents<Stored<FitSummary>>("fits");
const contents = documents<Stored<FitContent>>("fits");

export async function saveFit(studyId: string, fit: Fit, chapters: Chapter[]): Promise<FitSummary> {
  const createdAt = Date.now();
  const { spec, seed, dataHash, converged } = fit;
  const fitId = `${createdAt.toString(36)}-${seed}`;
  const { model, times } = spec;
  const summary = {
    fitId,
    createdAt,
    model,
    times,
    seed,
    dataHash,
    converged,
    participants: fit.participants.length,
    crossValidated: Boolean(fit.criteria),
  };
  const common = { studyId, updatedAt: createdAt, format: FORMAT };
  await db.transaction("rw", contents, async () => {
    await contents.put({ ...common, id: `content-${fitId}`, fit: { ...fit, sample: NO_DRAWS }, chapters });
    await summaries.put({ ...common, id: `summary-${fitId}`, ...summary });
  });
  // Someone may have withdrawn while the fit ran.
  await eraseTraces(studyId);
  return summary;
}

/** The newest comes first. */
export async function listFits(studyId: string): Promise<FitSummary[]> {
  const rows = await summaries.where(":id").between([studyId, "summary-"], [studyId, "summary."]).toArray();
  return rows.sort((a, b) => b.createdAt - a.createdAt);
}

export async function readFit(studyId: string, fitId: string): Promise<FitContent> {
  const row = await contents.get([studyId, `content-${fitId}`]);
  if (!row) throw new InputError("The results of this fit have not reached this browser yet. Try again in a moment.");
  if (row.format > FORMAT) throw new InputError("This fit was saved by a newer version of Leeway. Reload to update.");
  return row;
}

export function deleteFit(studyId: string, fitId: string): Promise<void> {
  return contents.bulkDelete(["summary", "content"].map((part) => [studyId, `${part}-${fitId}`]));
}
