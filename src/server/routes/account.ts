// Signing in and out.
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import { type Account, SHORTEST_PASSWORD } from "../../study/feed.ts";
import { RefusalError } from "../refusal.ts";
import { type Request, type Route, readBody, type Services } from "../route.ts";
import * as signIns from "../sign-ins.ts";

const credentials = z.union([z.object({ code: z.string() }), z.object({ password: z.string() })]);
const newPassword = z.object({ password: z.string().min(SHORTEST_PASSWORD) });

/** Browsers share cookies between the ports of a host, so each server has a name of its own. */
const cookieName = ({ signer }: Services): string => `leeway-${signer.sign("cookie").slice(0, 8)}`;
const tokenOf = (c: Request, services: Services): string => getCookie(c, cookieName(services)) ?? "";

export async function isSignedIn(c: Request, services: Services): Promise<boolean> {
  const token = tokenOf(c, services);
  return token !== "" && c.get("connection").isPrivate && signIns.isValid(services.database.read, "browser", token);
}

async function signIn(c: Request, services: Services): Promise<object> {
  const { database, limits } = services;
  const { address, isPrivate, isHttps } = c.get("connection");
  if (!isPrivate) throw new RefusalError("insecure");
  const body = await readBody(c, credentials);
  // A link cannot be guessed, so it still works while someone at the same address tries passwords.
  ("code" in body ? limits.starts : limits.signIns).spend(address);
  const [token, problem] =
    "code" in body
      ? [await signIns.signInWithCode(database, body.code), "This link has been used or is more than a day old."]
      : [await signIns.signInWithPassword(database, body.password), "That is not the password."];
  if (!token) throw new RefusalError("sign-in", problem);
  const maxAge = signIns.LIFETIME_MS.browser / 1000;
  setCookie(c, cookieName(services), token, { httpOnly: true, sameSite: "Strict", secure: isHttps, maxAge });
  return {};
}

export function accountRoutes(services: Services): Route[] {
  const { database } = services;
  return [
    {
      method: "GET",
      path: "/account",
      access: "anyone",
      async handle(c): Promise<Account> {
        const isIn = await isSignedIn(c, services);
        const hasPassword = (await signIns.storedPassword(database)) !== undefined;
        return { isSignedIn: isIn, hasPassword, addresses: isIn ? services.addresses() : [] };
      },
    },
    { method: "POST", path: "/account/sign-in", access: "anyone", handle: (c) => signIn(c, services) },
    {
      method: "POST",
      path: "/account/sign-out",
      access: "researcher",
      async handle(c): Promise<object> {
        await database.write(({ tx }) => signIns.revoke(tx, tokenOf(c, services)));
        deleteCookie(c, cookieName(services));
        return {};
      },
    },
    {
      method: "POST",
      path: "/account/links",
      access: "researcher",
      handle: async () => ({ fragment: await signIns.issueLink(database) }),
    },
    {
      method: "PUT",
      path: "/account/password",
      access: "researcher",
      async handle(c): Promise<object> {
        const { password } = await readBody(c, newPassword);
        await signIns.setPassword(database, password, tokenOf(c, services));
        return {};
      },
    },
  ];
}
