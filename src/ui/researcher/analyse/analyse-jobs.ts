// The Analyse page's work in the study's worker.
import Dexie from "dexie";
import { strToU8, zipSync } from "fflate";
import { chooseModel } from "../../../analysis/choose-model.ts";
import { hashObservations } from "../../../analysis/data-hash.ts";
import { choiceKey, type ModelChoice, modelChoices } from "../../../analysis/describe/model-choices.ts";
import type { FitOptions, FitProgress } from "../../../analysis/fit-result.ts";
import { chainFigure } from "../../../charts/chains.ts";
import type { Figure } from "../../../charts/figure.ts";
import { drawFiles, fitFiles } from "../../../exchange/fit-files.ts";
import { observe } from "../../../models/observations.ts";
import { type Chapter, chaptersOf } from "../../../report/chapters.ts";
import { type FitContent, type FitSummary, readFit, saveFit } from "../../../store/fits.ts";
import { eraseUnlessPresent } from "../../../store/imports.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { readStudyRow, updateStudy } from "../../../store/studies.ts";
import { runFit } from "../../engine/run-fit.ts";
import { titleOf } from "../studies/title.ts";

export type SavingProgress = FitProgress | { stage: "writing up"; fraction?: undefined };

let opened: { fitId: string; content: FitContent } | undefined;

// A saved fit changes when somebody's estimates are erased from it.
Dexie.on("storagemutated", (parts) => {
  if (Object.keys(parts).some((part) => part.includes("/fits/"))) opened = undefined;
});

async function open({ studyId }: StudyResponses, fitId: string): Promise<FitContent> {
  if (opened?.fitId === fitId) return opened.content;
  const content = await readFit(studyId, fitId);
  opened = { fitId, content };
  return content;
}

export function choices({ table }: StudyResponses): ModelChoice[] {
  return modelChoices(table);
}

/** Fits the answers as they are now, from a cold start, and saves the fit with its findings. */
export async function fitAndSave(
  { studyId, table, exclusions }: Pick<StudyResponses, "studyId" | "table" | "exclusions">,
  options: FitOptions,
  onProgress: (progress: SavingProgress) => void,
  signal: AbortSignal,
): Promise<FitSummary> {
  const fit = await runFit(table, options, { onProgress, signal });
  onProgress({ stage: "writing up" });
  const reasons = new Map([...exclusions].map(([id, { reason }]) => [id, reason]));
  const saved = await saveFit(studyId, fit, chaptersOf(table, fit, reasons));
  // An import may have been removed while the fit ran.
  await eraseUnlessPresent(studyId, table.participants);
  return saved;
}

/** Whether the study still has the very answers that were fitted. */
export function isCurrent({ table }: Pick<StudyResponses, "table">, fit: FitSummary | null): boolean {
  if (!fit) return false;
  const choice = modelChoices(table).find((each) => choiceKey(each) === choiceKey(fit));
  if (!choice) return false;
  const { data, participants } = observe(chooseModel(table, choice), table);
  return hashObservations(data, participants) === fit.dataHash;
}

export async function outline(
  responses: StudyResponses,
  fitId: string,
): Promise<{ chapters: string[]; traced: string[] }> {
  const { chapters, fit } = await open(responses, fitId);
  return { chapters: chapters.map(({ title }) => title), traced: fit.variables.slice(0, fit.structuralCount) };
}

export async function chapter(responses: StudyResponses, fitId: string, index: number): Promise<Chapter> {
  return (await open(responses, fitId)).chapters[index];
}

export async function trace(responses: StudyResponses, fitId: string, variable: number): Promise<Figure> {
  const { fit } = await open(responses, fitId);
  return chainFigure(fit, [variable], `Trace and ranks of ${fit.variables[variable]}`);
}

export async function report(responses: StudyResponses, { fitId, createdAt }: FitSummary): Promise<Blob> {
  const [{ chaptersHtml, headingOf }, { fit, chapters }, row] = await Promise.all([
    import("../../../report/report.ts"),
    open(responses, fitId),
    readStudyRow(responses.studyId),
  ]);
  const heading = headingOf(row ? titleOf(row.study) : "Report", fit, new Date(createdAt));
  if (row?.simulated) heading.warnings.push("The participants of this study are simulated.");
  return new Blob([await chaptersHtml(chapters, heading)]);
}

/** The files that `leeway fit` writes: one of them by name, or all with the draws in a zip file. */
export async function file(responses: StudyResponses, fitId: string, name: string): Promise<Blob> {
  const { fit } = await open(responses, fitId);
  const files = fitFiles(fit, responses.table);
  const named = files.find((each) => each.name === name);
  if (named) return new Blob([named.text]);
  const entries = [...files, ...drawFiles(fit)].map((each) => [each.name, strToU8(each.text)]);
  return new Blob([zipSync(Object.fromEntries(entries), { level: 1 }) as BlobPart]);
}

export async function calibrate(responses: StudyResponses, fitId: string): Promise<void> {
  const [{ fit }, row] = await Promise.all([open(responses, fitId), readStudyRow(responses.studyId)]);
  if (!row) return;
  const { study } = row;
  await updateStudy(row.studyId, {
    study: { ...study, feedback: { ...study.feedback, calibration: fit.calibration } },
  });
}
