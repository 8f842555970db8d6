// What devices and the server agree on when they collect answers.

/** An event as storage and sync see it. Each writer (one tab on one device) counts from 0 without gaps. */
export interface LoggedEvent {
  writer: string;
  seq: number;
}

export interface SessionName {
  studyId: string;
  id: string;
  /** The published version that the session runs. */
  version: number;
}

export interface SessionLog<Event extends LoggedEvent = LoggedEvent> extends SessionName {
  events: Event[];
}

/** Whether a published study admits new participants. Those who have begun can always finish. */
export interface Collection {
  studyId: string;
  state: "open" | "paused" | "closed";
  /** The most participants wanted, or null for no limit. */
  cap: number | null;
}

/** JSON with sorted keys, so that equal content gives equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, part) => {
    if (part === null || typeof part !== "object" || Array.isArray(part)) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
