// Fetches the participant's copy of a study. It needs no database, so it can begin with the page's first script.
import { EXAMPLE_IDS, loadExample } from "../study/examples/index.ts";
import type { StudyVersion } from "../study/schema.ts";
import { api, hasServer, Refused, studyPath } from "./api.ts";

/** A study with many images may take long to arrive. */
const PATIENCE_MS = 180_000;

/** The researcher puts the participant's copy beside the app, as `studies/<id>.json`. */
async function fromStaticHost(studyId: string, version?: number): Promise<StudyVersion> {
  const reply = await fetch(`${studyPath(studyId)}.json`, { cache: "no-cache" });
  if (reply.status >= 500) throw new Refused("unavailable", "The host is out of order.");
  const text = await reply.text();
  let file: Partial<StudyVersion> | undefined;
  try {
    file = JSON.parse(text);
  } catch {
    // Hosts answer with a page of their own where a file is missing.
  }
  const isWanted = file?.study?.id === studyId && file.study.format === 1 && file.version === (version ?? file.version);
  if (!isWanted || !file?.version) throw new Refused("unknown", "The host has no such study.");
  return file as StudyVersion;
}

let ahead: { studyId: string; reply: Promise<StudyVersion> } | undefined;

/** The given version, or the latest. */
export function downloadStudy(studyId: string, version?: number): Promise<StudyVersion> {
  const begun = ahead;
  ahead = undefined;
  if (begun?.studyId === studyId && !version) return begun.reply;
  if (!hasServer()) return fromStaticHost(studyId, version);
  return api("GET", studyPath(studyId) + (version ? `?version=${version}` : ""), { patienceMs: PATIENCE_MS });
}

/** Begins a download that the next call for this study takes over, together with any failure. */
export function downloadAhead(studyId: string): void {
  const isBuiltIn = !hasServer() && EXAMPLE_IDS.includes(studyId);
  if (!isBuiltIn) ahead = { studyId, reply: downloadStudy(studyId) };
  (ahead?.reply ?? loadExample(studyId)).catch(() => {});
}
