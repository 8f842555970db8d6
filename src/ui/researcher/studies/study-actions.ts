// Ways to come by a study. Each ends on the page where work on it goes on.
import { createStudy } from "../../../store/studies.ts";

import type { Study } from "../../../study/schema.ts";
import { download } from "../../controls/index.ts";
import { jobsOf } from "../responses/jobs.ts";
import { titleOf } from "./title.ts";

const liveJobs = jobsOf<typeof import("../live/live-jobs.ts")>("live");

export async function createAndEdit(content: Parameters<typeof createStudy>[0]): Promise<void> {
  location.hash = `#/study/${await createStudy(content)}/build`;
}

/** Copies the questions and settings, and none of the answers. */
export function duplicateStudy(study: Study): Promise<void> {
  // A translated title stays, since participants read it.
  return createAndEdit(typeof study.title === "string" ? { ...study, title: `Copy of ${titleOf(study)}` } : study);
}

export async function makeDemo(): Promise<void> {
  location.hash = `#/study/${await liveJobs.createDemo("example")}/live`;
}

/** The study gets a new id, so that it never takes over another's link or answers. */
export async function importStudy(file: File): Promise<void> {
  const { readStudyFile } = await import("../../../exchange/study-file.ts");
  await createAndEdit(await readStudyFile(file));
}

/** Refuses a draft with problems, since its file could not be opened again. */
export async function exportStudy(study: Study): Promise<void> {
  const { parseStudy } = await import("../../../study/parse-study.ts");
  download(`${titleOf(study)}.study.json`, JSON.stringify(parseStudy(study), null, 2), "application/json");
}
