// The researcher's credentials: one-time links, an optional password, and the browsers that are signed in.
import { scrypt } from "node:crypto";
import type { Database } from "./database/database.ts";
import type { Queries, Tables } from "./database/tables.ts";
import { hashOf, isSameSecret, randomToken } from "./tokens.ts";

type Kind = Tables["sign_ins"]["kind"];

const DAY_MS = 86_400_000;
export const LIFETIME_MS: Record<Kind, number> = { link: DAY_MS, browser: 30 * DAY_MS };

async function issue(tx: Queries, kind: Kind): Promise<string> {
  const token = randomToken();
  await tx.deleteFrom("sign_ins").where("expires_at", "<", Date.now()).execute();
  const row = { hash: hashOf(token), kind, expires_at: Date.now() + LIFETIME_MS[kind] };
  await tx.insertInto("sign_ins").values(row).execute();
  return token;
}

export async function isValid(db: Queries, kind: Kind, token: string): Promise<boolean> {
  const row = await db.selectFrom("sign_ins").selectAll().where("hash", "=", hashOf(token)).executeTakeFirst();
  return row?.kind === kind && row.expires_at > Date.now();
}

/** The part of a one-time link that follows the app's address. */
export async function issueLink(database: Database): Promise<string> {
  return `#/sign-in/${await database.write(({ tx }) => issue(tx, "link"))}`;
}

export async function revoke(tx: Queries, token: string): Promise<void> {
  await tx.deleteFrom("sign_ins").where("hash", "=", hashOf(token)).execute();
}

/** Uses up a link's code, and returns a browser's token. */
export function signInWithCode(database: Database, code: string): Promise<string | undefined> {
  return database.write(async ({ tx }) => {
    if (!(await isValid(tx, "link", code))) return undefined;
    await revoke(tx, code);
    return issue(tx, "browser");
  });
}

function stretch(password: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, { N: 2 ** 15, p: 3, maxmem: 2 ** 26 }, (error, key) =>
      error ? reject(error) : resolve(`${salt}.${key.toString("base64url")}`),
    );
  });
}

export async function storedPassword({ read }: Database): Promise<string | undefined> {
  return (await read.selectFrom("settings").select("value").where("key", "=", "password").executeTakeFirst())?.value;
}

export async function signInWithPassword(database: Database, password: string): Promise<string | undefined> {
  const stored = await storedPassword(database);
  if (!stored || !isSameSecret(await stretch(password, stored.split(".")[0]), stored)) return undefined;
  return database.write(({ tx }) => issue(tx, "browser"));
}

/** Also ends every link and every sign-in but that of `keptToken`. */
export async function setPassword(database: Database, password: string, keptToken: string): Promise<void> {
  const value = await stretch(password, randomToken());
  await database.write(async ({ tx }) => {
    await tx.deleteFrom("settings").where("key", "=", "password").execute();
    await tx.insertInto("settings").values({ key: "password", value }).execute();
    await tx.deleteFrom("sign_ins").where("hash", "!=", hashOf(keptToken)).execute();
  });
}
