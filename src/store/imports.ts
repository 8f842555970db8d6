// Answers that came from files: one response table for each import.
import type { ResponseTable } from "../study/response-table.ts";
import { db, documents, type StudyDocument, within } from "./database.ts";
import { randomId } from "./random-id.ts";
import { createStudy } from "./studies.ts";
import { erasePeople } from "./traces.ts";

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

export async function importedPeople(studyId: string, id: string): Promise<string[]> {
  return (await rows.get([studyId, id]))?.table.participants ?? [];
}

/** Erases from exclusions and saved fits those of these people of whom the study has no answer left. */
export async function eraseUnlessPresent(studyId: string, people: string[]): Promise<void> {
  if (people.length === 0) return;
  const gone = new Set(people);
  for (const [, id] of await within(db.sessions, studyId).primaryKeys()) gone.delete(id);
  await within(rows, studyId).each(({ table }) => {
    for (const id of table.participants) gone.delete(id);
  });
  await erasePeople(studyId, gone);
}

/** It reads imports and fits whole, so it belongs in a worker. */
export function deleteImport(studyId: string, id: string): Promise<void> {
  return db.transaction("rw", ["imports", "sessions", "exclusions", "fits"], async () => {
    const people = await importedPeople(studyId, id);
    await rows.delete([studyId, id]);
    await eraseUnlessPresent(studyId, people);
  });
}
