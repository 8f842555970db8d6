// The researcher's studies as drafts. Publishing copies a draft into a version, which then never changes.
import { EXAMPLE_IDS, loadExample } from "../study/examples/index.ts";
import type { Study } from "../study/schema.ts";
import { documents, type StudyDocument } from "./database.ts";
import { randomId } from "./random-id.ts";

export interface StudyRow extends StudyDocument {
  /** Saved as it is typed, so it may have problems. A study of imported answers may have no blocks. */
  study: Study;
  archived?: boolean;
  /** A demo study. It holds only simulated participants and admits no others. */
  simulated?: boolean;
  /** An example that comes with Leeway. It is not stored, and only a copy of it can be edited. */
  builtIn?: boolean;
}

type Marks = Pick<StudyRow, "archived" | "simulated">;

/** Short enough to type. */
const ID_LENGTH = 10;

const rows = documents<StudyRow>("studies");

export async function readStudyRow(studyId: string): Promise<StudyRow | undefined> {
  if (!EXAMPLE_IDS.includes(studyId)) return rows.get([studyId, studyId]);
  const study = await loadExample(studyId);
  return study && { studyId, id: studyId, updatedAt: 0, study, builtIn: true };
}

/** The one changed last comes first. */
export function listStudyRows(): Promise<StudyRow[]> {
  return rows.orderBy("updatedAt").reverse().toArray();
}

/** Stores a study under a new id, which it returns. The id is part of the participants' link, so it is not guessable. */
export async function createStudy(content: Partial<Study> & Pick<Study, "title">, marks: Marks = {}): Promise<string> {
  const id = randomId(ID_LENGTH);
  await rows.add({
    studyId: id,
    id,
    updatedAt: Date.now(),
    ...marks,
    study: { format: 1, blocks: [], ...content, id },
  });
  return id;
}

/** Returns the row's new `updatedAt`. Does nothing to a study that has been deleted meanwhile. */
export async function updateStudy(studyId: string, changes: Marks & { study?: Study }): Promise<number> {
  let updatedAt = Date.now();
  await rows.update([studyId, studyId], (row) => {
    // An edit counts as later than the one that it follows, also where this browser's clock is behind.
    updatedAt = Math.max(updatedAt, row.updatedAt + 1);
    Object.assign(row, changes, { updatedAt });
  });
  return updatedAt;
}
