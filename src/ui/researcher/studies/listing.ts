// What the study list says about each study.

import { db, documents, within } from "../../../store/database.ts";
import { listStudyRows, readStudyRow, type StudyRow } from "../../../store/studies.ts";
import { EXAMPLE_IDS } from "../../../study/examples/index.ts";
import { questionsOf } from "../../../study/items.ts";
import { counted } from "../../../study/words.ts";
import { dateOnly } from "../../controls/dates.ts";

export interface Listing {
  row: StudyRow;
  sessions: number;
  hasAnswers: boolean;
  /** Its state and size, in a few words each. */
  facts: string[];
}

const STATES = { open: "Collecting", paused: "Paused", closed: "Closed" };

async function listingOf(row: StudyRow): Promise<Listing> {
  const { studyId } = row;
  const [sessions, imports, versions, collection] = await Promise.all([
    within(db.sessions, studyId).count(),
    documents("imports").where({ studyId }).count(),
    within(db.versions, studyId).count(),
    db.collections.get(studyId),
  ]);
  const questions = questionsOf(row.study).length;
  const isOwn = !row.builtIn && !row.simulated;
  const facts = [
    isOwn && (versions > 0 ? STATES[collection?.state ?? "open"] : imports === 0 && "Draft"),
    questions > 0 && counted(questions, "question"),
    sessions > 0 && counted(sessions, "participant"),
    imports > 0 && counted(imports, "imported file"),
    !row.builtIn && `changed ${dateOnly(row.updatedAt).replaceAll(" ", "\u00a0")}`,
  ];
  return { row, sessions, hasAnswers: sessions + imports > 0, facts: facts.filter((fact) => fact !== false) };
}

/** The stored studies, and after them the built-in examples that somebody has answered. */
export async function readListings(): Promise<Listing[]> {
  const counts = await Promise.all(EXAMPLE_IDS.map((id) => within(db.sessions, id).count()));
  const stored = await Promise.all((await listStudyRows()).map(listingOf));
  // Loading an example leaves Dexie's zone, so whatever a live query must follow has been read above.
  const examples = await Promise.all(EXAMPLE_IDS.filter((_, index) => counts[index] > 0).map(readStudyRow));
  return [...stored, ...(await Promise.all(examples.filter((row) => row !== undefined).map(listingOf)))];
}
