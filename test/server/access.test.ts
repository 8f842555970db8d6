import { expect, test } from "vitest";
import { allRoutes } from "../../src/server/api.ts";
import { Caller, randomId, studyOf } from "./support/client.js";
import { testServer } from "./support/test-server.ts";

const SESSION = "/studies/:study/sessions/:session";
const sealed = (studyId) => ({ studyId, key: "studies/x", updatedAt: 1, content: "AAAA" });

/** Each route, a body that it accepts, and the statuses for a stranger, another participant, the owner, the researcher. */
const ROUTES = [
  ["GET /health", null, [200, 200, 200, 200]],
  ["GET /account", null, [200, 200, 200, 200]],
  ["POST /account/sign-in", () => ({ code: "guessed" }), [401, 401, 401, 401]],
  ["POST /account/sign-out", null, [401, 401, 401, 200]],
  ["POST /account/links", null, [401, 401, 401, 200]],
  ["PUT /account/password", () => ({ password: "long enough to pass" }), [401, 401, 401, 200]],
  ["GET /studies/:study", null, [200, 200, 200, 200]],
  [`PUT ${SESSION}`, ({ caller }) => ({ version: 1, secret: caller.secret ?? randomId() }), [401, 401, 200, 401]],
  [`POST ${SESSION}/events`, ({ owner }) => ({ events: owner.session.events }), [401, 401, 200, 401]],
  [`DELETE ${SESSION}`, null, [401, 401, 200, 401]],
  [`POST ${SESSION}/resume`, ({ caller }) => ({ code: caller.headers["leeway-token"] ?? "" }), [401, 401, 401, 401]],
  [`POST ${SESSION}/resume-code`, null, [401, 401, 401, 200]],
  ["PUT /studies/:study/versions/:version", ({ study }) => ({ study, publishedAt: 1 }), [401, 401, 401, 200]],
  ["GET /studies/:study/versions/:version", null, [401, 401, 401, 200]],
  ["PUT /studies/:study/collection", () => ({ state: "closed" }), [401, 401, 401, 200]],
  ["POST /studies/:study/deletions", ({ owner }) => ({ ids: [owner.session.id] }), [401, 401, 401, 200]],
  ["DELETE /studies/:study", null, [401, 401, 401, 200]],
  ["GET /feed", null, [401, 401, 401, 200]],
  ["POST /studies/:study/sessions", ({ owner }) => ({ sessions: [owner.session.log] }), [401, 401, 401, 200]],
  ["POST /documents", ({ study }) => ({ documents: [sealed(study.id)] }), [401, 401, 401, 200]],
  ["GET /studies/:study/document", null, [401, 401, 401, 200]],
];

const KEYED = {
  kind: "choice",
  id: "keyed",
  text: "?",
  options: [
    { id: "a", text: "A" },
    { id: "b", text: "B" },
  ],
  correct: "b",
};

test("the table has every route", async () => {
  const { services } = await testServer();
  // lesson-access.test.ts has a table of its own, since a lesson has other callers.
  const ofStudies = allRoutes(services).filter(({ path }) => !path.startsWith("/lessons"));
  const routes = ofStudies.map(({ method, path }) => `${method} ${path}`);
  expect(ROUTES.map(([route]) => route).sort()).toEqual(routes.sort());
});

test.for(ROUTES)("%s", async ([route, bodyOf, expected]) => {
  const { stranger, researcher, participant } = await testServer();
  const study = studyOf();
  study.blocks[0].items.push(KEYED, { kind: "text", id: "free", text: "Anything else?" });
  await researcher.publish(study);
  const [other, owner] = [await participant(study.id).begin(), await participant(study.id).begin("panel-id-7")];
  await owner.upload(owner.session.answer(1, "a private answer", "free"));
  const [method, pattern] = route.split(" ");
  const path = pattern
    .slice(1)
    .replace(":study", study.id)
    .replace(":session", owner.session.id)
    .replace(":version", "1");
  const before = await researcher.page();

  const statuses = [];
  for (const caller of [stranger, other, owner, researcher]) {
    const { status, body } = await caller.call(method, `${path}?key=x`, bodyOf?.({ caller, owner, study }));
    statuses.push(status);
    if (caller !== researcher) expect(JSON.stringify(body)).not.toMatch(/private answer|panel-id-7|"correct"/);
    if (caller === other) expect(await researcher.page()).toEqual(before);
  }
  expect(statuses).toEqual(expected);
});

test("a token opens no session of the same id in another study, and no other version", async () => {
  const { researcher, participant } = await testServer();
  const [first, second] = [await researcher.publish(studyOf()), await researcher.publish(studyOf())];
  const own = await participant(first.id).begin();
  const twin = participant(second.id, { id: own.session.id });
  twin.headers = own.headers;
  expect((await twin.upload(twin.session.start())).status).toBe(401);
  own.headers["leeway-token"] = own.headers["leeway-token"].replace("1.", "2.");
  expect((await own.upload(own.session.answer())).status).toBe(401);
});

test("a form on another site cannot act with the researcher's cookie", async () => {
  const { researcher } = await testServer();
  expect((await researcher.call("POST", "account/links", "{}", { "content-type": "text/plain" })).status).toBe(400);
});

test("the app comes with a strict policy and the server's mark, and nothing else is served", async () => {
  const { url } = await testServer();
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toContain(
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';",
  );
  expect(await page.text()).toContain('name="leeway-server"');
  expect((await fetch(url, { headers: { "if-none-match": page.headers.get("etag") } })).status).toBe(304);
  expect((await fetch(`${url}assets/app.js`)).headers.get("cache-control")).toContain("immutable");
  for (const path of ["assets/..%2f..%2fpackage.json", "assets", "api/nothing"])
    expect((await fetch(url + path)).status).toBe(404);
  expect((await new Caller(url).call("GET", "studies/no%00such")).status).toBe(404);
});
