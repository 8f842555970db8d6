import { expect, test } from "vitest";
import { allRoutes } from "../../src/server/api.ts";
import { lessonOf, Projector, question, stageOf, startLesson } from "./support/classroom.js";
import { studyOf } from "./support/client.js";
import { testServer } from "./support/test-server.ts";

const LESSON = lessonOf({ truth: 73, note: "a private note" }, { text: "a later question" });
const ANSWERS = { answers: [{ item: "q1-range", values: [1, 2], turn: 9 }] };

/** Each route, a body, and the statuses for a stranger, a student, another lesson's projector, its own, the researcher. */
const ROUTES = [
  ["POST /lessons/:code/students", null, [401, 200, 200, 200, 401]],
  ["POST /lessons/:code/answers", ANSWERS, [401, 200, 401, 401, 401]],
  ["GET /lessons/:code/view", null, [401, 200, 200, 200, 401]],
  ["POST /lessons/:code/projector", { key: "guessing" }, [401, 401, 401, 401, 401]],
  ["GET /lessons/:code/board", null, [401, 401, 401, 200, 200]],
  ["PUT /lessons/:code/stage", stageOf({ reveal: "truth" }), [401, 401, 401, 200, 200]],
  ["POST /lessons/:code/questions", question(), [401, 401, 401, 200, 200]],
  ["PUT /lessons/:code/map", { basis: 1, dots: [] }, [401, 401, 401, 200, 200]],
  ["GET /lessons", null, [401, 401, 401, 401, 200]],
  ["POST /lessons", LESSON, [401, 401, 401, 401, 200]],
  ["POST /lessons/:code/projector-link", null, [401, 401, 401, 401, 200]],
  ["DELETE /lessons/:code", null, [401, 401, 401, 401, 200]],
];

test("the table has every route of lessons", async () => {
  const routes = allRoutes((await testServer()).services).map(({ method, path }) => `${method} ${path}`);
  expect(ROUTES.map(([route]) => route).sort()).toEqual(routes.filter((route) => route.includes(" /lessons")).sort());
});

test.for(ROUTES)("%s", async ([route, body, expected]) => {
  const server = await testServer();
  const [own, other] = [await startLesson(server, LESSON), await startLesson(server, LESSON)];
  await own.projector.show();
  await (await own.student()).answer("q1-range", [41, 59]);
  const outsiders = [server.stranger, await own.student(), other.projector];
  const [method, path] = route.replace(":code", own.code).split(" /");

  const statuses = [];
  for (const caller of [...outsiders, own.projector, server.researcher]) {
    const reply = await caller.call(method, path, body ?? undefined);
    statuses.push(reply.status);
    if (outsiders.includes(caller)) expect(JSON.stringify(reply.body)).not.toMatch(/truth|private|later|41,59/);
  }
  expect(statuses).toEqual(expected);
});

test("a projector's token opens nothing of the researcher's, and works where signing in does not", async () => {
  const server = await testServer();
  const study = await server.researcher.publish(studyOf());
  const { projector } = await startLesson(server, LESSON);
  projector.headers.host = "campus.test";
  expect((await projector.board()).course.lesson.title).toBe("Test lesson");
  delete projector.headers.host;
  const guarded = allRoutes(server.services).filter(({ access }) => access !== "anyone");
  for (const { method, path } of guarded) {
    const address = path.slice(1).replace(":study", study.id).replaceAll(/:\w+/g, "1");
    expect((await projector.call(method, address)).status, path).toBe(401);
  }
});

test("a projector's link works once, in any letter case, and a new link disconnects the earlier projector", async () => {
  const server = await testServer();
  const { code, projector } = await startLesson(server, LESSON);
  const waiting = projector.call("GET", `${projector.path}/board?cursor=${(await projector.board()).cursor}`);
  const { key } = await server.researcher.must("POST", `lessons/${code}/projector-link`);
  expect((await waiting).status).toBe(401);
  const pair = () => server.stranger.call("POST", `lessons/${code}/projector`, { key: key.toUpperCase() });
  expect([(await pair()).status, (await pair()).status]).toEqual([200, 401]);
});

test("a projector's token ends after a day", async () => {
  const server = await testServer();
  const { code } = await startLesson(server, LESSON);
  const projector = await new Projector(server.url, code).pair(server.researcher);
  await server.services.database.write(({ tx }) =>
    tx
      .updateTable("lessons")
      .set(({ eb }) => ({ projector_expires_at: eb("projector_expires_at", "-", 86_400_000) }))
      .execute(),
  );
  expect((await projector.call("GET", `${projector.path}/board`)).status).toBe(401);
});
