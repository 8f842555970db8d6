import { expect, onTestFinished, test, vi } from "vitest";
import { connectionOf } from "../../src/server/connection.ts";
import { RateLimit } from "../../src/server/rate-limit.ts";
import { Researcher } from "./support/client.js";
import { testServer } from "./support/test-server.ts";

const PASSWORD = "a phrase that is long";
const codeOf = (link) => ({ code: link.split("/").at(-1) });

function travel(days) {
  vi.setSystemTime(Date.now() + days * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
}

test("there is no default password, and a link works once", async () => {
  const { stranger, newLink } = await testServer();
  for (const password of ["", "leeway"])
    expect((await stranger.call("POST", "account/sign-in", { password })).status).toBe(401);
  const code = codeOf(await newLink());
  const replies = await Promise.all([1, 2, 3].map(() => stranger.call("POST", "account/sign-in", code)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  expect(replies.find(({ status }) => status === 200).headers["set-cookie"][0]).toMatch(/HttpOnly; SameSite=Strict/);
});

test("a link's code is no sign-in by itself", async () => {
  const { researcher, newLink } = await testServer();
  const cookie = `${researcher.headers.cookie.split("=")[0]}=${codeOf(await newLink()).code}`;
  expect((await researcher.call("GET", "feed", undefined, { cookie })).status).toBe(401);
});

test("a link lasts a day and a sign-in a month", async () => {
  const { stranger, researcher, newLink } = await testServer();
  const code = codeOf(await newLink());
  travel(2);
  expect((await stranger.call("POST", "account/sign-in", code)).status).toBe(401);
  expect((await researcher.call("GET", "feed")).status).toBe(200);
  travel(29);
  expect((await researcher.call("GET", "feed")).status).toBe(401);
});

test("signing out ends the sign-in on the server", async () => {
  const { researcher } = await testServer();
  await researcher.must("POST", "account/sign-out");
  expect((await researcher.call("GET", "feed")).status).toBe(401);
});

test("a new password signs other browsers out, and guessing it is slowed", async () => {
  const { url, stranger, researcher, newLink, services } = await testServer();
  const other = await new Researcher(url).signIn(await newLink());
  expect((await researcher.call("PUT", "account/password", { password: "short" })).status).toBe(400);
  await researcher.must("PUT", "account/password", { password: PASSWORD });
  expect((await other.call("GET", "feed")).status).toBe(401);
  expect((await researcher.call("GET", "feed")).status).toBe(200);
  expect(JSON.stringify(await services.database.read.selectFrom("settings").selectAll().execute())).not.toContain(
    PASSWORD,
  );
  expect((await stranger.call("POST", "account/sign-in", { password: PASSWORD })).status).toBe(200);
  const guesses = await Promise.all(
    Array.from({ length: 15 }, () => stranger.call("POST", "account/sign-in", { password: "guess" })),
  );
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([401, 429]));
  expect((await stranger.call("POST", "account/sign-in", codeOf(await newLink()))).status).toBe(200);
});

test("plain HTTP under a network name neither signs in nor honours a cookie; HTTPS does both", async () => {
  const { stranger, researcher, newLink } = await testServer();
  const code = codeOf(await newLink());
  const plain = { host: "campus.test" };
  expect((await stranger.call("POST", "account/sign-in", code, plain)).body.refusal).toBe("insecure");
  expect((await researcher.call("GET", "feed", undefined, plain)).status).toBe(401);
  const secure = await stranger.call("POST", "account/sign-in", code, { ...plain, "x-forwarded-proto": "https" });
  expect(secure.headers["set-cookie"][0]).toContain("Secure");
});

test.for([
  ["loopback", "127.0.0.1", {}, false, true],
  ["IPv6 loopback", "::1", { host: "[::1]:4800" }, false, true],
  ["another machine that claims to be local", "192.0.2.7", {}, false, false],
  ["another machine that claims HTTPS", "192.0.2.7", { "x-forwarded-proto": "https" }, false, false],
  ["a trusted proxy with HTTPS", "192.0.2.7", { "x-forwarded-proto": "https" }, true, true],
  ["a local proxy without HTTPS", "127.0.0.1", { "x-forwarded-for": "127.0.0.1, 192.0.2.7" }, false, false],
  ["a local proxy that hides the client", "127.0.0.1", { origin: "http://campus.test" }, false, false],
])("a connection from %s", ([, remoteAddress, headers, behindProxy, isPrivate]) => {
  const request = { socket: { remoteAddress }, headers: { host: "localhost:4800", ...headers } };
  expect(connectionOf(request, behindProxy).isPrivate).toBe(isPrivate);
});

test("an allowance refills with time, for each key alone", () => {
  const limit = new RateLimit(10, 2);
  limit.spend("a", 10, 0);
  expect(() => limit.spend("a", 1, 400)).toThrow("Too many");
  limit.spend("b", 10, 400);
  limit.spend("a", 1, 500);
  expect(() => limit.spend("a", 11, 1e9)).toThrow("Too many");
});
