// What the Data page asks of the study's worker.
import { type Output, WRITERS } from "../../../exchange/formats.ts";
import type { OnProgress } from "../../../exchange/progress.ts";
import { forPublicSharing } from "../../../exchange/write/public.ts";
import { type ExportSource, optionLabelsOf } from "../../../exchange/write/source.ts";
import { zipPieces } from "../../../exchange/write/zip.ts";
import { type ImportSummary, listImports } from "../../../store/imports.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import type { ResponseTable } from "../../../study/response-table.ts";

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

export function columnsNotShared({ table }: StudyResponses): string[] {
  return forPublicSharing(table).droppedColumns;
}

function withExclusionReasons({ table, exclusions }: StudyResponses): ResponseTable {
  const reasons = table.participants.map((id) => (exclusions.get(id)?.excluded ? exclusions.get(id)?.reason : undefined));
  if (!reasons.some(Boolean)) return table;
  const earlier = table.extra.get("exclusion_reason");
  const column = Array.from(table.participant, (person, row) => reasons[person] ?? String(earlier?.[row] || ""));
  return { ...table, extra: new Map(table.extra).set("exclusion_reason", column) };
}

export interface ExportRequest {
  format: keyof typeof WRITERS;
  title: string;
  isPublic: boolean;
}

function sourceOf(responses: StudyResponses, { title, isPublic }: ExportRequest): ExportSource {
  const table = withExclusionReasons(responses);
  return { title, table: isPublic ? forPublicSharing(table).table : table, optionLabels: optionLabelsOf(responses.codebook) };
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

export function exportAnswers(responses: StudyResponses, request: ExportRequest, onProgress: OnProgress, signal: AbortSignal): Promise<Blob> {
  return collect(WRITERS[request.format](sourceOf(responses, request), onProgress), signal);
}
