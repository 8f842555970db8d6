// Secrets. Participants' tokens are signed, not stored, so they still hold for a session that a restore has lost.
import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { SessionName } from "../study/collection.ts";
import type { Database } from "./database/database.ts";

const RESUME_LINK_MS = 14 * 86_400_000;

export const randomToken = (): string => randomBytes(24).toString("base64url");
export const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

export function isSameSecret(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export class Signer {
  constructor(private readonly key: string) {}

  static async of(database: Database): Promise<Signer> {
    const { value } = await database.write(({ tx }) =>
      tx
        .insertInto("settings")
        .values({ key: "signing-key", value: randomToken() })
        .onConflict((conflict) => conflict.column("key").doUpdateSet({ key: "signing-key" }))
        .returning("value")
        .executeTakeFirstOrThrow(),
    );
    return new Signer(value);
  }

  /** The first part names the purpose, so that no signature serves another. */
  sign(...parts: (string | number)[]): string {
    return createHmac("sha256", this.key).update(JSON.stringify(parts)).digest("base64url").slice(0, 32);
  }

  sessionToken({ studyId, id, version }: SessionName): string {
    return `${version}.${this.sign("session", studyId, id, version)}`;
  }

  /** The session that a token opens, if it is this one's. */
  sessionOf(studyId: string, id: string, token = ""): SessionName | undefined {
    const session = { studyId, id, version: Number.parseInt(token, 10) };
    return isSameSecret(token, this.sessionToken(session)) ? session : undefined;
  }

  resumeCode(studyId: string, id: string, expiresAt = Date.now() + RESUME_LINK_MS): string {
    return `${id}.${expiresAt}.${this.sign("resume", studyId, id, expiresAt)}`;
  }

  isResumeCode(studyId: string, id: string, code: string): boolean {
    const expiresAt = Number(code.split(".")[1]);
    return expiresAt > Date.now() && isSameSecret(code, this.resumeCode(studyId, id, expiresAt));
  }
}
