// Publishing a study and steering its collection: on the server if there is one, and else in this browser.
import type { Collection } from "../study/collection.ts";
import { InputError } from "../study/input-error.ts";
import { parseStudy } from "../study/parse-study.ts";
import { api, hasServer, refusalOf, sessionPath, studyPath } from "./api.ts";
import { db } from "./database.ts";
import type { StudyRow } from "./studies.ts";
import { sendVersion } from "./sync/published.ts";
import { versionFor } from "./versions.ts";

export async function changeCollection(studyId: string, change: Partial<Omit<Collection, "studyId">>): Promise<void> {
  const changed = hasServer()
    ? await api<Collection>("PUT", `${studyPath(studyId)}/collection`, { body: change })
    : { state: "open" as const, cap: null, ...(await db.collections.get(studyId)), ...change };
  await db.collections.put({ ...changed, studyId });
}

/** Freezes the draft as the next version. The first one also opens the study. */
export async function publish({ studyId, study, simulated }: StudyRow): Promise<void> {
  if (simulated) throw new InputError("A study of simulated participants cannot be published. Publish a copy of it.");
  const row = await versionFor(parseStudy(study));
  try {
    await (hasServer() ? sendVersion(row) : db.versions.put(row));
  } catch (error) {
    if (refusalOf(error) !== "conflict") throw error;
    throw new InputError("Another browser has just published this study. Look at it again, then publish.");
  }
  if (row.version === 1) await changeCollection(studyId, { state: "open" });
}

export async function resumeCode(studyId: string, id: string): Promise<string> {
  return (await api<{ code: string }>("POST", `${sessionPath({ studyId, id })}/resume-code`)).code;
}
