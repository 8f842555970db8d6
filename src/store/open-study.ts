// Finds the study that a participant's link names.
import { loadExample } from "../study/examples/index.ts";
import { participantCopy } from "../study/items.ts";
import type { StudyVersion } from "../study/schema.ts";
import { hasServer, refusalOf } from "./api.ts";
import { db, documents, readSetting, type VersionRow, within } from "./database.ts";
import { deleteStudy } from "./deletion.ts";
import { sendLeftovers } from "./leftovers.ts";
import type { StudyRow } from "./studies.ts";
import { downloadStudy } from "./study-download.ts";
import { SIGNED_IN } from "./sync/status.ts";
import { versionFor } from "./versions.ts";

export interface OpenedStudy extends StudyVersion {
  /** Where the answers go: up to the server, no further than this device, or into a file to hand in. */
  destination: "server" | "device" | "file";
}

type Outcome = OpenedStudy | { refusal: "unknown" | "unavailable" };

/** A device that has a copy need not wait long for news of a later one. */
const PATIENCE_WITH_COPY_MS = 6000;

const nothing = (): undefined => undefined;

function stored(table: typeof db.versions, studyId: string, version?: number): Promise<VersionRow | undefined> {
  return (version ? table.get([studyId, version]) : within(table, studyId).last()).catch(nothing);
}

function keepCopy({ version, study }: StudyVersion): Promise<unknown> {
  return db.copies.put({ studyId: study.id, version, study, publishedAt: 0 }).catch(nothing);
}

/** A draft that was never published is frozen as version 1, unless a server awaits its publication. */
async function firstVersionOf(draft?: StudyRow): Promise<VersionRow | undefined> {
  if (!draft || (hasServer() && (await readSetting(SIGNED_IN)))) return undefined;
  const { studyProblems } = await import("../study/parse-study.ts");
  return studyProblems(draft.study).length === 0 ? versionFor(draft.study) : undefined;
}

async function fromDevice(studyId: string, version?: number): Promise<OpenedStudy | undefined> {
  const draft = await documents<StudyRow>("studies").get([studyId, studyId]).catch(nothing);
  if (draft?.simulated) return undefined;
  const example = await loadExample(studyId);
  let row = example && !version ? undefined : await stored(db.versions, studyId, version);
  if (!row) {
    row = await (example ? versionFor(example) : firstVersionOf(draft)).catch(nothing);
    if (row) await db.versions.put(row).catch(nothing);
  }
  const found = row ?? (example && { version: 1, study: example });
  return found && { version: found.version, study: participantCopy(found.study), destination: "device" };
}

function unavailableAfter(ms: number): Promise<never> {
  return new Promise((_, reject) => setTimeout(reject, ms, new Error("No reply in time.")));
}

async function fromHost(studyId: string, version?: number): Promise<Outcome> {
  const destination = hasServer() ? "server" : "file";
  const copy = await stored(db.copies, studyId, version);
  if (copy && version) return { ...copy, destination };
  try {
    const download = downloadStudy(studyId, version);
    const fetched = await (copy ? Promise.race([download, unavailableAfter(PATIENCE_WITH_COPY_MS)]) : download);
    await keepCopy(fetched);
    return { ...fetched, destination };
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal === "deleted") await deleteStudy(studyId, { fromServer: true }).catch(nothing);
    if (refusal !== "unavailable") return (await fromDevice(studyId, version)) ?? { refusal: "unknown" };
    const known = copy ?? (await fromDevice(studyId, version));
    return known ? { ...known, destination } : { refusal };
  }
}

let isFirstOpening = true;

/** The participant's copy of the given version, or of the latest. It works without IndexedDB. */
export async function openStudy(studyId: string, version?: number): Promise<Outcome> {
  if (!hasServer()) return (await fromDevice(studyId, version)) ?? fromHost(studyId, version);
  if (isFirstOpening) sendLeftovers().catch(nothing);
  isFirstOpening = false;
  return fromHost(studyId, version);
}
