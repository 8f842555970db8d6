// What the Data page asks of the study's worker.
import { chooseModel } from "../../../analysis/choose-model.ts";
import { hashObservations } from "../../../analysis/data-hash.ts";
import type { Fit, FitProgress } from "../../../analysis/fit-result.ts";
import { type FormatName, type Output, WRITERS } from "../../../exchange/formats.ts";
import type { OnProgress } from "../../../exchange/progress.ts";
import { forPublicSharing } from "../../../exchange/write/public.ts";
import { optionLabelsOf } from "../../../exchange/write/source.ts";
import { zipPieces } from "../../../exchange/write/zip.ts";
import { observe } from "../../../models/observations.ts";
import type { ModelName } from "../../../models/spec.ts";
import { listFits, readFit } from "../../../store/fits.ts";
import { deleteImport, type ImportSummary, listImports } from "../../../store/imports.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import { canonicalJson } from "../../../study/collection.ts";
import type { ResponseTable } from "../../../study/response-table.ts";
import { runFit } from "../../engine/run-fit.ts";

export interface Holdings {
  participants: number;
  items: number;
  answers: number;
  excluded: number;
  imports: ImportSummary[];
}

export async function holdings({ table, studyId }: StudyResponses): Promise<Holdings> {
  return {
    participants: table.participants.length,
    items: new Set(table.item).size,
    answers: table.rowCount,
    excluded: table.excluded.reduce((sum, flag) => sum + flag, 0),
    imports: await listImports(studyId),
  };
}

export function removeImport({ studyId }: StudyResponses, id: string): Promise<void> {
  return deleteImport(studyId, id);
}

export function columnsNotShared(responses: StudyResponses): string[] {
  return forPublicSharing(responses.detailedTable()).droppedColumns;
}

function withExclusionReasons(table: ResponseTable, { exclusions }: StudyResponses): ResponseTable {
  const reasons = table.participants.map((id) =>
    exclusions.get(id)?.excluded ? exclusions.get(id)?.reason : undefined,
  );
  if (!reasons.some(Boolean)) return table;
  const earlier = table.extra.get("exclusion_reason");
  const column = Array.from(table.participant, (person, row) => reasons[person] ?? String(earlier?.[row] || ""));
  return { ...table, extra: new Map(table.extra).set("exclusion_reason", column) };
}

export interface ExportRequest {
  format: FormatName;
  title: string;
  isPublic: boolean;
}

/** The newest saved fit while it is of these very answers, and otherwise a new one with its settings. */
async function fitOf(studyId: string, table: ResponseTable, onProgress: OnProgress, signal: AbortSignal): Promise<Fit> {
  const [saved] = await listFits(studyId);
  const options = saved && { model: saved.model, times: saved.times, seed: saved.seed };
  const spec = chooseModel(table, options);
  const { data, participants } = observe(spec, table);
  if (saved?.dataHash === hashObservations(data, participants)) {
    const { fit } = await readFit(studyId, saved.fitId);
    if (canonicalJson(fit.spec) === canonicalJson(spec)) return fit;
  }
  const report = ({ stage, fraction }: FitProgress): void => {
    if (stage === "warming up") onProgress(0.4 * fraction);
    if (stage === "sampling") onProgress(0.4 + 0.6 * fraction);
  };
  return runFit(table, options, { signal, onProgress: report });
}

const WORK_BETWEEN_PAUSES_MS = 50;

/** Pauses now and then, so that the worker hears of a cancellation. */
async function collect(output: Output, signal: AbortSignal): Promise<Blob> {
  const blobs: Blob[] = [];
  let pieces: BlobPart[] = [];
  let pausedAt = performance.now();
  for (const piece of "files" in output ? zipPieces(output.files) : output.pieces) {
    pieces.push(piece as BlobPart);
    if (performance.now() - pausedAt < WORK_BETWEEN_PAUSES_MS) continue;
    blobs.push(new Blob(pieces));
    pieces = [];
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    pausedAt = performance.now();
  }
  return new Blob([...blobs, ...pieces]);
}

export interface Exported {
  file: Blob;
  /** Where the export rests on a fit. */
  fit?: Pick<Fit, "converged" | "seed"> & { model: ModelName };
}

export async function exportAnswers(
  responses: StudyResponses,
  { format, title, isPublic }: ExportRequest,
  onProgress: OnProgress,
  signal: AbortSignal,
): Promise<Exported> {
  const whole = withExclusionReasons(responses.detailedTable(), responses);
  const table = isPublic ? forPublicSharing(whole).table : whole;
  let used: Fit | undefined;
  async function fitTable(): Promise<Fit> {
    used = await fitOf(responses.studyId, table, onProgress, signal);
    return used;
  }
  const output = await WRITERS[format](
    { title, table, runFit: fitTable, optionLabels: optionLabelsOf(responses.codebook) },
    onProgress,
  );
  const file = await collect(output, signal);
  return { file, fit: used && { model: used.spec.model, seed: used.seed, converged: used.converged } };
}
