// Checks events that come from elsewhere: an upload, or a file that was handed in.
import type { SessionLog, SessionName } from "./collection.ts";
import { eventProblem, parseEvent, type SessionEvent } from "./events.ts";
import { InputError } from "./input-error.ts";
import type { Study } from "./schema.ts";

export function checkedLog(
  { studyId, id, version }: SessionName,
  values: unknown[],
  study: Study,
): SessionLog<SessionEvent> {
  const events = values.map((value) => {
    const event = parseEvent(value);
    const isOwn = event.session === id && (event.type !== "start" || event.version === version);
    const problem = isOwn ? eventProblem(event, study) : "An event belongs to another session.";
    if (problem) throw new InputError(problem);
    return event;
  });
  return { studyId, id, version, events };
}
