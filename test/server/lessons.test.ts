import { expect, onTestFinished, test, vi } from "vitest";
import { READY_LESSONS } from "../../src/study/lesson/ready-lessons.ts";
import { lessonOf, Projector, question, Student, stageOf, startLesson } from "./support/classroom.js";
import { POSTGRES, testServer } from "./support/test-server.ts";

const LESSON = lessonOf({ truth: 73, ask: "both" }, {}, {});
const valuesOn = async (projector) => (await projector.board()).answers.map(({ values }) => values);

test("every ready lesson starts", async () => {
  const { researcher } = await testServer();
  for (const { lesson } of READY_LESSONS) await researcher.must("POST", "lessons", lesson);
  const titles = (await researcher.must("GET", "lessons")).map(({ title }) => title);
  expect(titles.sort()).toEqual(READY_LESSONS.map(({ lesson }) => lesson.title).sort());
});

test("a crowd joins and answers at once, and a projector that follows its cursor misses nothing", async () => {
  const { projector, student } = await startLesson(await testServer(), LESSON);
  const crowd = Promise.all(Array.from({ length: 100 }, async (_, k) => (await student()).answer("q1-point", [k])));
  const seen = new Map();
  let update = { cursor: 0 };
  while (seen.size < 100) {
    update = await projector.board(update.cursor);
    for (const answer of update.answers) seen.set(answer.student, answer.values[0]);
  }
  await crowd;
  expect(update.joined).toBe(100);
  expect(new Set(seen.values()).size).toBe(100);
});

test("joining twice counts once, and a student's latest answer counts whatever the order of arrival", async () => {
  const { projector, student } = await startLesson(await testServer(), LESSON);
  const phone = await (await student()).join();
  await phone.answer("q1-range", [10, 20], 1);
  await Promise.all([phone.answer("q1-range", [30, 40], 3), phone.answer("q1-range", [50, 60], 2)]);
  expect((await projector.board()).joined).toBe(1);
  expect(await valuesOn(projector)).toEqual([[30, 40]]);
});

test.for([
  ["q1-range", [60, 40]],
  ["q1-range", [0, 101]],
  ["q1-range", [0.5, 3]],
  ["q1-range", [5]],
  ["q1-point", [5, 6]],
  ["q2-point", [5]],
  ["__proto__", [5]],
])("%s does not take %j", async ([item, values]) => {
  const { projector, student } = await startLesson(await testServer(), LESSON);
  expect((await (await student()).answer(item, values)).status).toBe(400);
  expect(await valuesOn(projector)).toEqual([]);
});

test("showing the true value closes a question for good, but a repeated answer is not called late", async () => {
  const { projector, student } = await startLesson(await testServer(), LESSON);
  const phone = await student();
  await phone.answer("q1-range", [10, 20], 1);
  await projector.show({ reveal: "truth" });
  await projector.show({ reveal: "nothing" });
  expect((await phone.answer("q1-range", [10, 20], 1)).body.late).toEqual([]);
  expect((await phone.answer("q1-range", [70, 80], 2)).body.late).toEqual(["q1-range"]);
  expect(await valuesOn(projector)).toEqual([[10, 20]]);
});

test("a phone hears of each step, and gets questions and true values only in their time", async () => {
  const { projector, student } = await startLesson(await testServer(), LESSON);
  const phone = await student();
  let view = await phone.view();
  async function after(stage) {
    [view] = await Promise.all([phone.view(view.revision), projector.show(stage)]);
    return view.lesson.questions.map(({ id, truth }) => [id, truth]);
  }
  expect(view.lesson.questions).toEqual([]);
  expect(await after({ slide: "q2" })).toEqual([["q2", undefined]]);
  expect(view.numbers).toEqual([2]);
  expect(await after({ reveal: "answers" })).toEqual([["q1", undefined]]);
  expect((await after({ pace: "own" })).flat()).toEqual(["q1", undefined, "q2", undefined, "q3", undefined]);
  expect(await after({ reveal: "truth" })).toEqual([["q1", 73]]);
});

test("a phone gets its own dot among nameless ones, and an older map replaces no newer", async () => {
  const { projector, student } = await startLesson(await testServer(), LESSON);
  const [phone, idle] = [await student(), await student()];
  await phone.answer("q2-range", [10, 20]);
  await projector.show({ slide: "map" });
  const { cursor, answers } = await projector.board();
  const share = (basis, dot) =>
    projector.must("PUT", `${projector.path}/map`, {
      basis,
      dots: [
        ["someone", [0, 0]],
        [answers[0].student, dot],
      ],
    });
  await share(cursor, [1, 2]);
  await share(cursor - 1, [3, 4]);
  const dots = [
    [0, 0],
    [1, 2],
  ];
  expect((await phone.view()).map).toEqual({ dots, own: [1, 2] });
  expect((await idle.view()).map).toEqual({ dots });
});

test("a question or a stage that makes no sense is refused with its cause", async () => {
  const { projector } = await startLesson(await testServer(), LESSON);
  const refusal = async (method, path, body) =>
    (await projector.call(method, `${projector.path}/${path}`, body)).body.message;
  expect(await refusal("POST", "questions", question({ max: 0 }))).toContain("greater than min");
  expect(await refusal("POST", "questions", question({ truth: 101 }))).toContain("from 0 to 100");
  expect(await refusal("POST", "questions", question({ text: " " }))).toContain("must not be empty");
  expect(await refusal("PUT", "stage", stageOf({ slide: "q9" }))).toContain("no such slide");
  expect(await refusal("PUT", "stage", stageOf({ slide: "q2", reveal: "truth" }))).toContain("no true value");
});

test("an ended lesson takes no students and no answers, and a deleted one leaves no row", async () => {
  const server = await testServer();
  const { code, projector, student } = await startLesson(server, LESSON);
  const phone = await student();
  await phone.answer("q2-range", [1, 2]);
  await projector.show({ isEnded: true });
  expect((await phone.answer("q2-range", [3, 4])).body.late).toEqual(["q2-range"]);
  await expect(student()).rejects.toThrow("This lesson has ended.");
  const waiting = phone.call("GET", `${phone.path}/view?revision=${(await phone.view()).revision}`);
  await server.researcher.must("DELETE", `lessons/${code}`);
  expect((await waiting).status).toBe(404);
  for (const table of ["lessons", "lesson_students", "lesson_answers"]) {
    expect(await server.services.database.read.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});

test("a lesson is gone after 30 days, and is erased within the hour", async () => {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const server = await testServer();
  const { student } = await startLesson(server, LESSON);
  await student();
  const { database } = server.services;
  const started_at = Date.now() - 31 * 86_400_000;
  await database.write(({ tx }) => tx.updateTable("lessons").set({ started_at }).execute());
  await expect(student()).rejects.toThrow("No lesson has this code.");
  vi.advanceTimersByTime(3_600_000);
  vi.useRealTimers();
  await expect.poll(() => database.read.selectFrom("lesson_students").selectAll().execute()).toEqual([]);
  expect(await server.researcher.must("GET", "lessons")).toEqual([]);
});

test("a lesson, its answers and its projector outlast a restart", async () => {
  const first = await testServer();
  const { projector, student } = await startLesson(first, LESSON);
  await (await student()).answer("q1-range", [10, 20]);
  await first.close();
  projector.url = (await testServer({ location: first.location })).url;
  expect(await valuesOn(projector)).toEqual([[10, 20]]);
});

test.runIf(POSTGRES)("phones and projector may be on different server processes", async () => {
  const first = await testServer();
  const second = await testServer({ location: first.location });
  const { code } = await startLesson(first, LESSON);
  const projector = await new Projector(first.url, code).pair(first.researcher);
  const phone = await new Student(second.url, code).join();
  const [view] = await Promise.all([phone.view((await phone.view()).revision), projector.show({ slide: "q2" })]);
  expect(view.slide).toBe("q2");
  const { cursor } = await projector.board();
  const [update] = await Promise.all([projector.board(cursor), phone.answer("q2-range", [5, 6])]);
  expect(update.answers.map(({ values }) => values)).toEqual([[5, 6]]);
});

test("short addresses lead to the phone's and the projector's page", async () => {
  const { url } = await testServer();
  const target = async (path) => (await fetch(url + path, { redirect: "manual" })).headers.get("location");
  expect(await target("123456")).toBe("./lesson.html#/join/123456");
  expect(await target("123456-bcdfghjk")).toBe("./#/projector/123456/bcdfghjk");
  expect(await target("assets/app.js")).toBeNull();
});
