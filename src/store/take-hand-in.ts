// Adds the answers in a file that a participant handed in.
import { z } from "zod";
import { InputError } from "../study/input-error.ts";
import { checkedLog } from "../study/session-check.ts";
import { db } from "./database.ts";
import { mergeSessions } from "./events.ts";
import { HAND_IN_FORMAT, HAND_IN_VERSION } from "./hand-in.ts";

const HAND_IN_BYTES = 25_000_000;

/** `second-entry`: added, but another session has its panel id, and only the earlier of the two counts. */
export type HandInOutcome = "added" | "second-entry" | "known" | "deleted";

const envelope = z.object({ format: z.literal(HAND_IN_FORMAT), formatVersion: z.int() });
const handIn = z.object({ studyId: z.string(), id: z.string(), version: z.int(), events: z.array(z.unknown()).min(1) });

function parse(text: string): z.infer<typeof handIn> {
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch {
    throw new InputError("It is not a participant's file, or it has been cut short or edited.");
  }
  const { data } = envelope.safeParse(content);
  if (data && data.formatVersion > HAND_IN_VERSION)
    throw new InputError("It comes from a newer Leeway. Update Leeway.");
  const file = data && handIn.safeParse(content).data;
  if (!file) throw new InputError("It is not a file that a participant saved at the end of a study.");
  return file;
}

export async function takeHandIn(studyId: string, file: Blob): Promise<HandInOutcome> {
  if (file.size > HAND_IN_BYTES)
    throw new InputError(`It is larger than ${HAND_IN_BYTES / 1e6} MB, which no participant's file is.`);
  const { events, ...name } = parse(await file.text());
  if (name.studyId !== studyId) throw new InputError(`It belongs to another study, with the id "${name.studyId}".`);
  const published = await db.versions.get([studyId, name.version]);
  if (!published) throw new InputError(`It answers version ${name.version}, which this browser does not have.`);
  const log = checkedLog(name, events, published.study);
  const start = log.events.find((event) => event.type === "start");
  if (!start) throw new InputError("It lacks the beginning of its session.");
  const { addedEvents, deleted } = await mergeSessions(studyId, [log]);
  if (addedEvents === 0) return deleted.length > 0 ? "deleted" : "known";
  if (!start.panelId) return "added";
  const entries = await db.sessions.where("[studyId+panelId]").equals([studyId, start.panelId]).toArray();
  return entries.filter((entry) => entry.status !== "declined").length > 1 ? "second-entry" : "added";
}
