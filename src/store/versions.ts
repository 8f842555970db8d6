// A study's published versions in this browser.
import { canonicalJson } from "../study/collection.ts";
import type { Study } from "../study/schema.ts";
import { db, type VersionRow, within } from "./database.ts";

/** Oldest first. */
export function readVersions(studyId: string): Promise<VersionRow[]> {
  return within(db.versions, studyId).toArray();
}

/** The version that holds a study: the latest one if nothing has changed, or else the next, not yet stored. */
export async function versionFor(study: Study): Promise<VersionRow> {
  const latest = await within(db.versions, study.id).last();
  if (latest && canonicalJson(latest.study) === canonicalJson(study)) return latest;
  return { studyId: study.id, version: (latest?.version ?? 0) + 1, study, publishedAt: Date.now() };
}
