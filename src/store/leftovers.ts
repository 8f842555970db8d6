// Sends what earlier visits to this device left behind: answers given offline, and withdrawals.
import { api, backOff, refusalOf, sessionPath } from "./api.ts";
import { db, type Pass } from "./database.ts";
import { readEvents } from "./events.ts";
import { uploaderFor } from "./upload.ts";

/** Resolves to whether the server has erased the session or never had it. If not, it keeps trying. */
export async function sendWithdrawal(pass: Pass, failures = 0): Promise<boolean> {
  uploaderFor(pass).stop();
  const request = { token: pass.token };
  const refusal = pass.token && (await api("DELETE", sessionPath(pass), request).then(() => undefined, refusalOf));
  if (refusal === "unavailable" || refusal === "rate") {
    void backOff(failures + 1).then(() => sendWithdrawal(pass, failures + 1));
    return false;
  }
  await db.passes.delete([pass.studyId, pass.id]).catch(() => {});
  return true;
}

async function sendAgain(pass: Pass): Promise<void> {
  const uploader = uploaderFor(pass);
  uploader.push(await readEvents(pass.studyId, pass.id));
  if (uploader.status === "saving") await new Promise<void>((resolve) => uploader.subscribe(resolve));
}

export async function sendLeftovers(): Promise<void> {
  const passes = await db.passes.toArray();
  if (passes.length === 0) return;
  const health = await api<{ epoch: string }>("GET", "health").catch(() => undefined);
  for (const pass of passes) {
    const key: [string, string] = [pass.studyId, pass.id];
    const [session, tombstone] = await Promise.all([db.sessions.get(key), db.tombstones.get(key)]);
    // In another epoch the server may have been restored, and lack what it acknowledged.
    const mayBeLost = health !== undefined && health.epoch !== pass.epoch;
    if (tombstone) await sendWithdrawal(pass);
    else if (session && (session.unsent || mayBeLost)) await sendAgain(pass);
  }
}
