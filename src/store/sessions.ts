// Which session this device is in the middle of, so that one person leaves one record.
import type { SessionLog, SessionName } from "../study/collection.ts";
import type { SessionEvent } from "../study/events.ts";
import { db, type Pass, readSetting, writeSetting } from "./database.ts";
import { readEvents } from "./events.ts";
import { keepPass, passFor } from "./passes.ts";
import { randomId } from "./random-id.ts";

/** People who share a device are told apart by their panel id, and a kiosk has a seat of its own. */
export interface Seat {
  studyId: string;
  panelId?: string;
  isKiosk?: boolean;
}

interface Occupant extends SessionName {
  /** Whether its start event was ever stored. */
  hasBegun: boolean;
}

export interface FoundSession {
  log: SessionLog<SessionEvent>;
  isOnDevice: boolean;
}

function keyOf({ studyId, panelId, isKiosk }: Seat): string {
  return `seat ${studyId} ${isKiosk ? "kiosk" : `id=${panelId ?? ""}`}`;
}

export function canStore(): Promise<boolean> {
  return db.open().then(
    () => true,
    () => false,
  );
}

/** Without IndexedDB, the tab's history entry is the one place that survives a reload under any privacy setting. */
export async function keepInHistory(log: SessionLog<SessionEvent> | null): Promise<void> {
  const kept = log && { format: 1, log, pass: await passFor(log) };
  try {
    history.replaceState(kept, "");
  } catch {
    // Browsers limit its size and rate. The uploader still holds every event.
  }
}

async function fromHistory({ studyId, panelId }: Seat): Promise<FoundSession | undefined> {
  const { log, pass } = (history.state ?? {}) as { log?: SessionLog<SessionEvent>; pass?: Pass };
  const start = log?.events.find((event) => event.type === "start");
  if (!log || !pass || start?.study !== studyId || start.panelId !== panelId) return undefined;
  await keepPass(pass);
  return { log, isOnDevice: false };
}

async function fromDevice(seat: Seat): Promise<FoundSession | undefined> {
  const occupant = await readSetting<Occupant>(keyOf(seat));
  if (!occupant) return undefined;
  const { studyId, id, version } = occupant;
  const events = await readEvents<SessionEvent>(studyId, id);
  return events.length > 0 ? { log: { studyId, id, version, events }, isOnDevice: true } : undefined;
}

export async function findSession(seat: Seat): Promise<FoundSession | undefined> {
  const [stored, kept] = [await fromDevice(seat).catch(() => undefined), await fromHistory(seat)];
  return (kept?.log.events.length ?? 0) > (stored?.log.events.length ?? 0) ? kept : stored;
}

/** The name for a new session. Tabs that open at once, or a reload during admission, all get the same one. */
export async function claimSeat(seat: Seat, version: number): Promise<SessionName> {
  const fresh = { studyId: seat.studyId, id: randomId(), version };
  const claim = async (): Promise<SessionName> => {
    const occupant = await readSetting<Occupant>(keyOf(seat));
    const isShared =
      occupant?.version === version && (!occupant.hasBegun || (await db.sessions.get([seat.studyId, occupant.id])));
    if (occupant && isShared) return { ...fresh, id: occupant.id };
    await writeSetting(keyOf(seat), { ...fresh, hasBegun: false });
    return fresh;
  };
  return db.transaction("rw", [db.settings, db.sessions], claim).catch(() => fresh);
}

export async function occupySeat(seat: Seat, { studyId, id, version }: SessionName): Promise<void> {
  await writeSetting(keyOf(seat), { studyId, id, version, hasBegun: true }).catch(() => {});
}

/** The next visit begins a new session. The old one's answers stay. */
export async function vacateSeat(seat: Seat): Promise<void> {
  await keepInHistory(null);
  await db.settings.delete(keyOf(seat)).catch(() => {});
}

/** Calls back once a tab that opened later has the same session. Returns a function that stops listening. */
export function watchOtherTabs(sessionId: string, onTakenOver: () => void): () => void {
  const channel = new BroadcastChannel(`leeway ${sessionId}`);
  const claim = `${Date.now()} ${randomId()}`;
  channel.onmessage = ({ data }: MessageEvent<string>) => {
    if (data < claim) return channel.postMessage(claim);
    channel.close();
    onTakenOver();
  };
  channel.postMessage(claim);
  return () => channel.close();
}
