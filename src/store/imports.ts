// Answers that came from files: one response table for each import.
import type { ResponseTable } from "../study/response-table.ts";
import { db, documents, type StudyDocument } from "./database.ts";
import { randomId } from "./random-id.ts";
import { createStudy } from "./studies.ts";

export interface ImportRow extends StudyDocument {
  /** Of the file or the folder. */
  name: string;
  table: ResponseTable;
}

export interface ImportSummary extends Pick<ImportRow, "id" | "name" | "updatedAt"> {
  participants: number;
  items: number;
  answers: number;
}

const rows = documents<ImportRow>("imports");

export async function addImport(studyId: string, name: string, table: ResponseTable): Promise<void> {
  await rows.add({ studyId, id: randomId(), updatedAt: Date.now(), name, table });
}

/** Returns the new study's id. It is stored with its answers or not at all. */
export function addImportAsStudy(title: string, name: string, table: ResponseTable): Promise<string> {
  return db.transaction("rw", ["studies", "imports"], async () => {
    const studyId = await createStudy({ title });
    await addImport(studyId, name, table);
    return studyId;
  });
}

/** Oldest first. It reads the tables whole, so it belongs in a worker. */
export async function listImports(studyId: string): Promise<ImportSummary[]> {
  const stored = await rows.where({ studyId }).sortBy("updatedAt");
  return stored.map(({ id, name, updatedAt, table }) => {
    const sizes = { participants: table.participants.length, items: table.items.length, answers: table.rowCount };
    return { id, name, updatedAt, ...sizes };
  });
}

export function deleteImport(studyId: string, id: string): Promise<void> {
  return rows.delete([studyId, id]);
}
