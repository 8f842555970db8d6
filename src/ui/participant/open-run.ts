// From an address to a session that is ready to show: resumed if there is one, otherwise admitted and begun.
import { resumeSession, startSession } from "../../store/joining.ts";
import { type OpenedStudy, openStudy } from "../../store/open-study.ts";
import { Recorder } from "../../store/recorder.ts";
import {
  canStore,
  claimSeat,
  type FoundSession,
  findSession,
  occupySeat,
  type Seat,
  vacateSeat,
} from "../../store/sessions.ts";
import type { EventBody } from "../../study/events.ts";
import { languagesOf } from "../../study/items.ts";
import { type Arrival, arrivalFrom, idParameterOf, needsPanelId } from "../../study/panel.ts";
import type { Study, StudyVersion } from "../../study/schema.ts";
import { type Address, changeAddress } from "./address.ts";
import { preferredLanguage } from "./language.ts";
import type { Words } from "./words/index.ts";

export interface Run {
  study: Study;
  recorder: Recorder;
  seat: Seat;
  /** The session had begun before this page loaded, so its current item may have been seen already. */
  isResumed: boolean;
}

export interface Refusal {
  refusal: keyof Words["refusals"];
  study?: Study;
}

export function startEvent({ study, version }: StudyVersion, details: Arrival & { condition?: string }): EventBody {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const language = preferredLanguage(languagesOf(study));
  return { type: "start", format: 1, study: study.id, version, seed, language, ...details };
}

async function resume({ log, isOnDevice }: FoundSession, seat: Seat): Promise<Run | Refusal> {
  const opened = await openStudy(log.studyId, log.version);
  if ("refusal" in opened) return opened;
  return { study: opened.study, recorder: new Recorder(log, opened.destination, isOnDevice), seat, isResumed: true };
}

async function resumeByLink(studyId: string, code: string): Promise<Run | Refusal> {
  const log = await resumeSession(studyId, code);
  if ("refusal" in log) return { refusal: log.refusal === "unknown" ? "badResume" : log.refusal };
  const seat = { studyId, panelId: log.events.find((event) => event.type === "start")?.panelId };
  await occupySeat(seat, log);
  const run = await resume({ log, isOnDevice: await canStore() }, seat);
  if ("refusal" in run) return run;
  changeAddress("resume");
  if (run.study.panel && seat.panelId) changeAddress(idParameterOf(run.study.panel), seat.panelId);
  return run;
}

async function begin(opened: OpenedStudy, seat: Seat, arrival: Arrival): Promise<Run | Refusal> {
  const { study, version, destination } = opened;
  if (destination !== "server" && !(await canStore())) return { refusal: "noStorage", study };
  const name = await claimSeat(seat, version);
  const admission = await startSession(opened, name, arrival.panelId);
  const fromOtherTab = await findSession(seat);
  if (fromOtherTab) return resume(fromOtherTab, seat);
  if ("refusal" in admission) {
    await vacateSeat(seat);
    return { ...admission, study };
  }
  const recorder = new Recorder({ ...name, events: [] }, destination);
  try {
    await recorder.record([startEvent(opened, { ...arrival, condition: admission.condition })]);
  } catch {
    return { refusal: "noStorage", study };
  }
  await occupySeat(seat, name);
  // Firefox asks the user, so only a device that holds the one copy asks the browser not to evict it.
  if (destination === "device" || seat.isKiosk) navigator.storage?.persist().catch(() => {});
  return { study, recorder, seat, isResumed: false };
}

export async function openRun({ mode, studyId, parameters }: Address): Promise<Run | Refusal> {
  if (!studyId) return { refusal: "unknown" };
  const isKiosk = mode === "kiosk";
  const code = parameters.get("resume");
  if (code && !isKiosk) return resumeByLink(studyId, code);
  const opened = await openStudy(studyId);
  if ("refusal" in opened) return opened;
  const panel = isKiosk ? undefined : opened.study.panel;
  const arrival = arrivalFrom(parameters, panel);
  const seat = { studyId, panelId: arrival.panelId, isKiosk };
  const found = await findSession(seat);
  if (found) return resume(found, seat);
  if (needsPanelId(panel) && !arrival.panelId) return { refusal: "noPanelId", study: opened.study };
  return begin(opened, seat, arrival);
}
