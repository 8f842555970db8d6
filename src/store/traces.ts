// Erases what a researcher's documents say of people who are gone: the reasons for excluding them, and their estimates.
import { deletedSessionIds } from "./changes.ts";
import { db, documents, type StudyDocument, within } from "./database.ts";
import { namesAnyOf, withoutPeople } from "./fit-erasure.ts";
import type { FitContent } from "./fits.ts";

const exclusions = documents("exclusions");
/** A fit's summary, which names nobody, has no `fit`. */
const fits = documents<StudyDocument & (FitContent | { fit?: undefined })>("fits");

/** Writes only what names one of these people, so that doing it again gives sync nothing to send. */
export function erasePeople(studyId: string, gone: Set<string>): Promise<void> {
  return db.transaction("rw", exclusions, fits, async () => {
    if (gone.size === 0) return;
    const decided = await within(exclusions, studyId).primaryKeys();
    await exclusions.bulkDelete(decided.filter(([, id]) => gone.has(id)));
    for (const key of await within(fits, studyId).primaryKeys()) {
      const row = await fits.get(key);
      if (!row?.fit || !namesAnyOf(row, gone)) continue;
      await fits.put({ ...row, ...withoutPeople(row, gone), updatedAt: Math.max(Date.now(), row.updatedAt + 1) });
    }
  });
}

/** Erases everyone whose session has been deleted. */
export async function eraseTraces(studyId: string): Promise<void> {
  await erasePeople(studyId, new Set(await deletedSessionIds(studyId)));
}
