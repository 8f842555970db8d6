// Requests to the server that serves this app, if there is one.
import type { Refusal, RefusalBody, SessionName } from "../study/collection.ts";
import { InputError } from "../study/input-error.ts";

const PATIENCE_MS = 40_000;
const LONGEST_PAUSE_MS = 15_000;

/** The server marks the page that it serves; a static host does not. */
export function hasServer(): boolean {
  return globalThis.document?.querySelector('meta[name="leeway-server"]') != null;
}

/** Addresses are relative to the page, which a worker has to be told. */
export const apiBase = { href: globalThis.location?.href };

export class Refused extends InputError {
  constructor(
    readonly refusal: Refusal,
    message: string,
  ) {
    super(message);
  }
}

export function refusalOf(error: unknown): Refusal {
  return error instanceof Refused ? error.refusal : "unavailable";
}

interface Call {
  body?: unknown;
  token?: string;
  patienceMs?: number;
  /** Takes the place of the time limit. */
  signal?: AbortSignal;
}

/** Resolves only to a success from Leeway itself: a proxy's or a portal's page is a failure, whatever its status. */
export async function api<Reply>(method: string, path: string, call: Call = {}): Promise<Reply> {
  const { body, token, patienceMs = PATIENCE_MS } = call;
  const reply = await fetch(new URL(`api/${path}`, apiBase.href), {
    method,
    headers: { "content-type": "application/json", ...(token && { "leeway-token": token }) },
    body: JSON.stringify(body),
    signal: call.signal ?? AbortSignal.timeout(patienceMs),
  }).catch(() => undefined);
  const content = reply?.headers.has("leeway-api") ? await reply.json().catch(() => undefined) : undefined;
  if (!content) throw new Refused("unavailable", "The server cannot be reached. Check the connection and try again.");
  if (reply?.ok) return content;
  throw new Refused((content as RefusalBody).refusal, (content as RefusalBody).message);
}

export const studyPath = (studyId: string): string => `studies/${encodeURIComponent(studyId)}`;

export function sessionPath({ studyId, id }: Omit<SessionName, "version">): string {
  return `${studyPath(studyId)}/sessions/${encodeURIComponent(id)}`;
}

const sleepers = new Set<() => void>();

/** Ends every back-off at once. */
export function retryAll(): void {
  for (const wake of sleepers) wake();
  sleepers.clear();
}

globalThis.addEventListener?.("online", retryAll);

/** Waits longer after each failure, by a random share so that a full hall does not return at once. */
export function backOff(failures: number): Promise<void> {
  return new Promise((wake) => {
    sleepers.add(wake);
    const pause = Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
    setTimeout(() => sleepers.delete(wake) && wake(), pause);
  });
}
