// The Compare page's work in the study's worker. A comparison is simply the saved, cross-validated fits of one
// version of the data, so it survives a reload and each of its fits can be opened under Analyse.
import { modelsFor } from "../../../analysis/choose-model.ts";
import { compareFits, modelsToCompare } from "../../../analysis/compare.ts";
import { comparisonFile } from "../../../exchange/comparison-file.ts";
import type { ModelName } from "../../../models/spec.ts";
import { comparisonFinding } from "../../../report/findings/comparison.ts";
import type { Finding } from "../../../report/findings/finding.ts";
import { listFits, readFit } from "../../../store/fits.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { isInputError } from "../../../study/input-error.ts";
import { fitAndSave, isCurrent, type SavingProgress } from "../analyse/analyse-jobs.ts";

export interface ComparisonProgress {
  model: ModelName;
  /** Which of how many fits this is, from 1. */
  place: number;
  count: number;
  progress?: SavingProgress;
}

/** The models that can be ranked, or why none can. With nothing to fit at all, there is no reason either. */
export function candidates({ table }: StudyResponses): { models: ModelName[]; reason?: string } {
  if (modelsFor(table).length === 0) return { models: [] };
  try {
    return { models: modelsToCompare(table) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { models: [], reason: (error as Error).message };
  }
}

/** Fits those of the models that have no cross-validated fit of these answers yet. */
export async function fitMissing(
  responses: StudyResponses,
  models: ModelName[],
  onProgress: (progress: ComparisonProgress) => void,
  signal: AbortSignal,
): Promise<void> {
  // Answers may arrive meanwhile, and all the models must see the same ones.
  const { studyId, table, exclusions } = responses;
  const frozen = { studyId, table, exclusions };
  const saved = (await listFits(studyId)).filter(({ crossValidated }) => crossValidated);
  const missing = modelsToCompare(table, models).filter(
    (model) => !saved.some((fit) => fit.model === model && isCurrent(frozen, fit)),
  );
  for (const [index, model] of missing.entries()) {
    const report = (progress?: SavingProgress): void =>
      onProgress({ model, place: index + 1, count: missing.length, progress });
    report();
    await fitAndSave(frozen, { model, loo: true }, report, signal);
  }
}

export async function ranking(
  { studyId }: StudyResponses,
  fitIds: string[],
): Promise<{ finding: Finding; csv: string } | null> {
  if (fitIds.length === 0) return null;
  const saved = await Promise.all(fitIds.map((fitId) => readFit(studyId, fitId)));
  const ranked = compareFits(saved.map(({ fit }) => fit));
  return { finding: comparisonFinding(ranked), csv: comparisonFile(ranked).text };
}
