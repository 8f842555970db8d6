// A device's passes are kept in memory too, since a privacy setting may disable IndexedDB.
import type { SessionName } from "../study/collection.ts";
import { api, sessionPath } from "./api.ts";
import { db, type Pass } from "./database.ts";
import { randomSecret } from "./random-id.ts";

const passes = new Map<string, Pass>();

export async function keepPass(pass: Pass): Promise<void> {
  passes.set(sessionPath(pass), pass);
  await db.passes.put(pass).catch(() => {});
}

export async function passFor({ studyId, id, version }: SessionName): Promise<Pass> {
  const known = passes.get(sessionPath({ studyId, id })) ?? (await db.passes.get([studyId, id]).catch(() => {}));
  if (known) return known;
  const pass = { studyId, id, version, secret: randomSecret() };
  await keepPass(pass);
  return pass;
}

interface Admission {
  token: string;
  condition?: string;
}

/** Asks the server to admit a session. Asking again gives the same answer. */
export async function askAdmission(session: SessionName, panelId?: string, patienceMs?: number): Promise<Admission> {
  const pass = await passFor(session);
  const body = { version: pass.version, secret: pass.secret, panelId };
  const admission = await api<Admission>("PUT", sessionPath(pass), { body, patienceMs });
  await keepPass({ ...pass, token: admission.token });
  return admission;
}
