// How a session begins, moves to another device, and is withdrawn.
import { PLACE_KEPT_MS, type Places, type Turnaway, takePlace } from "../study/admission.ts";
import type { SessionLog, SessionName } from "../study/collection.ts";
import type { SessionEvent } from "../study/events.ts";
import { api, refusalOf, sessionPath } from "./api.ts";
import { db, within } from "./database.ts";
import { deleteSessions } from "./deletion.ts";
import { mergeSessions } from "./events.ts";
import { sendWithdrawal } from "./leftovers.ts";
import type { OpenedStudy } from "./open-study.ts";
import { askAdmission, keepPass, passFor } from "./passes.ts";

export type Start = { condition?: string } | { refusal: Turnaway };

const START_PATIENCE_MS = 12_000;
const TURNAWAYS: string[] = ["paused", "closed", "full", "duplicate"] satisfies Turnaway[];

async function startOnDevice({ study }: OpenedStudy, panelId?: string): Promise<Start> {
  const earlier = panelId ? await db.sessions.where("[studyId+panelId]").equals([study.id, panelId]).toArray() : [];
  if (earlier.some((session) => session.status !== "declined")) return { refusal: "duplicate" };
  const collection = (await db.collections.get(study.id)) ?? { state: "open", cap: null };
  const places: Places = new Map();
  const sessions = collection.cap !== null || study.conditions ? await within(db.sessions, study.id).toArray() : [];
  for (const { status, activeAt, condition = "" } of sessions) {
    const holdsPlace = status === "finished" || (status === "running" && activeAt > Date.now() - PLACE_KEPT_MS);
    if (holdsPlace) places.set(condition, (places.get(condition) ?? 0) + 1);
  }
  return takePlace(collection, study.conditions, places);
}

/** Admits a new session and assigns its condition. While the server is out of reach, the uploader asks later. */
export async function startSession(opened: OpenedStudy, session: SessionName, panelId?: string): Promise<Start> {
  if (opened.destination !== "server") return startOnDevice(opened, panelId);
  try {
    return { condition: (await askAdmission(session, panelId, START_PATIENCE_MS)).condition };
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal === "deleted") return { refusal: "closed" };
    if (TURNAWAYS.includes(refusal)) return { refusal: refusal as Turnaway };
    return takePlace({ state: "open", cap: null }, opened.study.conditions, new Map());
  }
}

/** Fetches and stores the session that a resume link names. */
export async function resumeSession(
  studyId: string,
  code: string,
): Promise<SessionLog<SessionEvent> | { refusal: "unknown" | "unavailable" }> {
  const [id] = code.split(".");
  try {
    const path = `${sessionPath({ studyId, id })}/resume`;
    const { token, ...log } = await api<SessionLog<SessionEvent> & { token: string }>("POST", path, { body: { code } });
    await keepPass({ ...(await passFor(log)), token });
    await mergeSessions(studyId, [log], { fromServer: true }).catch(() => {});
    return log;
  } catch (error) {
    return { refusal: refusalOf(error) === "unavailable" ? "unavailable" : "unknown" };
  }
}

/** Erases a session. Resolves to false if the server has yet to hear of it; the page goes on trying. */
export async function withdraw(session: SessionName): Promise<boolean> {
  await deleteSessions(session.studyId, [session.id]).catch(() => {});
  return sendWithdrawal(await passFor(session));
}
