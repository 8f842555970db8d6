// Syncs published versions.
import { canonicalJson } from "../../study/collection.ts";
import type { SessionEvent } from "../../study/events.ts";
import { localise } from "../../study/items.ts";
import { api, type Refused, refusalOf, studyPath } from "../api.ts";
import { db, type VersionRow, within } from "../database.ts";
import { deleteStudy, forgetSessions, isStudyDeleted } from "../deletion.ts";
import { mergeSessions, readEvents } from "../events.ts";
import { createStudy } from "../studies.ts";
import { LARGE_TRANSFER } from "./documents.ts";
import type { Reporter } from "./status.ts";

type VersionName = Pick<VersionRow, "studyId" | "version">;

const pathOf = ({ studyId, version }: VersionName): string => `${studyPath(studyId)}/versions/${version}`;

export async function isOnServer({ studyId, version }: VersionName): Promise<boolean> {
  return (await db.agreements.get([studyId, "versions", String(version)])) !== undefined;
}

function keepAgreed(row: VersionRow): Promise<void> {
  return db.transaction("rw", db.versions, db.agreements, db.tombstones, async () => {
    if (await isStudyDeleted(row.studyId)) return;
    const name = { studyId: row.studyId, table: "versions" as const, id: String(row.version) };
    await db.versions.put(row);
    await db.agreements.put({ ...name, updatedAt: row.publishedAt, position: 0, isDeleted: false });
  });
}

export async function sendVersion(row: VersionRow): Promise<void> {
  await api("PUT", pathOf(row), { body: row, ...LARGE_TRANSFER });
  await keepAgreed(row);
}

/** Moves the sessions of a version whose number the server has given to other content into a study of their own. */
function setAside({ studyId, version, study, publishedAt }: VersionRow): Promise<string | undefined> {
  return db.transaction("rw", db.tables, async () => {
    const sessions = await within(db.sessions, studyId)
      .filter((session) => session.version === version)
      .toArray();
    if (sessions.length === 0) return undefined;
    const title = `${localise(study.title)} (other version ${version})`;
    const newId = await createStudy({ ...study, title });
    await db.versions.add({ studyId: newId, version, study: { ...study, id: newId }, publishedAt });
    for (const { id } of sessions) {
      const stored = await readEvents<SessionEvent>(studyId, id);
      const events = stored.map((event) => (event.type === "start" ? { ...event, study: newId } : event));
      await mergeSessions(newId, [{ studyId: newId, id, version, events }]);
    }
    await forgetSessions(
      studyId,
      sessions.map(({ id }) => id),
    );
    return title;
  });
}

export async function pullVersion(name: VersionName, reporter: Reporter): Promise<void> {
  if (await isOnServer(name)) return;
  const fetched = await api<VersionRow>("GET", pathOf(name), LARGE_TRANSFER).catch((error) => {
    // Its study has been deleted since the feed named it.
    if (refusalOf(error) !== "unknown") throw error;
  });
  if (!fetched) return;
  const local = await db.versions.get([name.studyId, name.version]);
  const title = local && canonicalJson(local.study) !== canonicalJson(fetched.study) && (await setAside(local));
  await keepAgreed({ ...fetched, ...name });
  if (!title) return;
  const cause = `This browser and the server each had their own version ${name.version}.`;
  await reporter.problem(name.studyId, `${cause} This browser's answers to it are now in the study "${title}".`);
}

export async function unsentVersions(): Promise<VersionName[]> {
  const names = (await db.versions.toCollection().primaryKeys()).map(([studyId, version]) => ({ studyId, version }));
  const isSent = await Promise.all(names.map(isOnServer));
  return names.filter((_, at) => !isSent[at]);
}

export async function pushVersions(reporter: Reporter): Promise<void> {
  for (const { studyId, version } of await unsentVersions()) {
    const row = await db.versions.get([studyId, version]);
    try {
      if (row) await sendVersion(row);
    } catch (error) {
      const refusal = refusalOf(error);
      if (refusal === "deleted") await deleteStudy(studyId, { fromServer: true });
      else if (refusal === "conflict") await pullVersion({ studyId, version }, reporter);
      else if (refusal !== "invalid" && refusal !== "too-large") throw error;
      else await reporter.problem(studyId, `Version ${version} was not sent. ${(error as Refused).message}`);
    }
  }
}
