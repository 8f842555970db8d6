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

export type SessionStatus = "running" | "finished" | "declined";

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

/** Why the server turned a request down. After `gap` a device sends all its events again, and after `token` it asks for admission. */
export type Refusal =
  | "paused"
  | "closed"
  | "full"
  | "duplicate"
  | "deleted"
  | "unknown"
  | "gap"
  | "token"
  | "conflict"
  | "invalid"
  | "too-large"
  | "sign-in"
  | "insecure"
  | "rate"
  | "unavailable";

/** The body of every reply that is not a success. */
export interface RefusalBody {
  refusal: Refusal;
  message: string;
}

export const eventKey = (event: LoggedEvent): string => `${event.seq} ${event.writer}`;

/**
 * Sorts events into those that a session lacks and those that it has, and moves `heads`, its count of events
 * per writer, past the former. Returns nothing if an event would leave a gap.
 */
export function advanceHeads<Event extends LoggedEvent>(
  heads: Map<string, number>,
  events: Event[],
): { fresh: Event[]; repeated: Event[] } | undefined {
  const fresh: Event[] = [];
  const repeated: Event[] = [];
  for (const event of events) {
    const head = heads.get(event.writer) ?? 0;
    if (event.seq > head) return undefined;
    (event.seq < head ? repeated : fresh).push(event);
    if (event.seq === head) heads.set(event.writer, head + 1);
  }
  return { fresh, repeated };
}

/** Whether each repeated event has the content of the stored one with its key. */
export function repeatsAgree(repeated: LoggedEvent[], stored: LoggedEvent[]): boolean {
  const known = new Map(stored.map((event) => [eventKey(event), event]));
  return repeated.every((event) => canonicalJson(known.get(eventKey(event))) === canonicalJson(event));
}
