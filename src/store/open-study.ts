// Finds the study that a participant's link names.
import { loadExample } from "../study/examples/index.ts";
import { participantCopy } from "../study/items.ts";
import type { StudyVersion } from "../study/schema.ts";
import { api, hasServer, refusalOf, studyPath } from "./api.ts";
import { db, documents, readSetting, type VersionRow, within } from "./database.ts";
import { deleteStudy } from "./deletion.ts";
import { sendLeftovers } from "./leftovers.ts";
import type { StudyRow } from "./studies.ts";
import { SIGNED_IN } from "./sync/status.ts";
import { versionFor } from "./versions.ts";

export interface OpenedStudy extends StudyVersion {
  /** Where the answers go: up to the server, no further than this device, or into a file to hand in. */
  destination: "server" | "device" | "file";
}

type Outcome = OpenedStudy | { refusal: "unknown" | "unavailable" };

/** A large study may take long to arrive, but a device that has a copy need not wait for news of a later one. */
const PATIENCE_MS = { withCopy: 6000, without: 180_000 };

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

async function fromServer(studyId: string, version?: number): Promise<Outcome> {
  const copy = await stored(db.copies, studyId, version);
  if (copy && version) return { ...copy, destination: "server" };
  try {
    const path = studyPath(studyId) + (version ? `?version=${version}` : "");
    const fetched = await api<StudyVersion>("GET", path, { patienceMs: PATIENCE_MS[copy ? "withCopy" : "without"] });
    await keepCopy(fetched);
    return { ...fetched, destination: "server" };
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal === "deleted") await deleteStudy(studyId, { fromServer: true }).catch(nothing);
    if (refusal !== "unavailable") return (await fromDevice(studyId, version)) ?? { refusal: "unknown" };
    const known = copy ?? (await fromDevice(studyId, version));
    return known ? { ...known, destination: "server" } : { refusal };
  }
}

/** The researcher puts the participant's copy beside the app, as `studies/<id>.json`. */
async function fromStaticHost(studyId: string, version?: number): Promise<Outcome> {
  const copy = await stored(db.copies, studyId, version);
  if (copy && version) return { ...copy, destination: "file" };
  const reply = await fetch(`${studyPath(studyId)}.json`, { cache: "no-cache" }).catch(nothing);
  const file: Partial<StudyVersion> | undefined = await reply?.json().catch(nothing);
  if (
    file?.study?.id === studyId &&
    file.version &&
    file.version === (version ?? file.version) &&
    file.study.format === 1
  ) {
    await keepCopy(file as StudyVersion);
    return { ...(file as StudyVersion), destination: "file" };
  }
  return copy && !reply ? { ...copy, destination: "file" } : { refusal: reply ? "unknown" : "unavailable" };
}

let isFirstOpening = true;

/** The participant's copy of the given version, or of the latest. It works without IndexedDB. */
export async function openStudy(studyId: string, version?: number): Promise<Outcome> {
  if (!hasServer()) return (await fromDevice(studyId, version)) ?? fromStaticHost(studyId, version);
  if (isFirstOpening) sendLeftovers().catch(nothing);
  isFirstOpening = false;
  return fromServer(studyId, version);
}
