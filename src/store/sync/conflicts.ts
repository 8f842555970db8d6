// What becomes of a document that two browsers changed before either heard of the other. Neither's work is lost.
import { canonicalJson } from "../../study/collection.ts";
import { localise } from "../../study/items.ts";
import { KEYS_ID, mergeKeys } from "../corrected-keys.ts";
import type { DocumentTable, StudyDocument } from "../database.ts";
import { type ExclusionRow, mergeDecisions } from "../exclusions.ts";
import { createStudy, type StudyRow } from "../studies.ts";

export interface Settled {
  row: StudyDocument;
  /** What the researcher must be told. */
  notice?: string;
}

/** Two drafts cannot be merged, so the earlier becomes a study of its own. */
async function settleDrafts(earlier: StudyRow, later: StudyRow): Promise<Settled> {
  if (canonicalJson(earlier.study) === canonicalJson(later.study)) return { row: later };
  const title = `${localise(earlier.study.title)} (other draft)`;
  await createStudy({ ...earlier.study, title });
  return { row: later, notice: `Two browsers changed this draft. The earlier changes are in the study "${title}".` };
}

/** Imports never change, and fits only by erasures that every browser repeats, so of those the later will do. */
export async function settle(table: DocumentTable, ...both: [StudyDocument, StudyDocument]): Promise<Settled> {
  const [earlier, later] = both.sort((a, b) => a.updatedAt - b.updatedAt);
  if (table === "studies") return settleDrafts(earlier as StudyRow, later as StudyRow);
  if (table !== "exclusions") return { row: later };
  const merged =
    later.id === KEYS_ID ? mergeKeys(earlier, later) : mergeDecisions(earlier as ExclusionRow, later as ExclusionRow);
  return { row: { ...merged, updatedAt: later.updatedAt + 1 } };
}
