import { expect, onTestFinished, test, vi } from "vitest";
import { studyOf } from "./support/client.js";
import { testServer } from "./support/test-server.ts";

async function published(fields) {
  const server = await testServer();
  const study = await server.researcher.publish(studyOf(fields));
  return { ...server, study, newcomer: (session?) => server.participant(study.id, session) };
}

const tally = (values) =>
  Object.fromEntries([...new Set(values)].map((value) => [value, values.filter((each) => each === value).length]));

test("a new server holds the example, open and without its keys", async () => {
  const { stranger, participant } = await testServer();
  const copy = await stranger.must("GET", "studies/example");
  expect(copy.version).toBe(1);
  expect(JSON.stringify(copy)).not.toContain('"reverse"');
  expect((await participant("example").apply()).status).toBe(200);
});

test.for(["paused", "closed"])("a %s study turns newcomers away and lets the others finish", async (state) => {
  const { researcher, study, newcomer } = await published();
  const early = await newcomer().begin();
  await researcher.collect(study.id, { state });
  expect((await newcomer().apply()).body.refusal).toBe(state);
  expect((await early.upload(early.session.answer(), early.session.finish())).status).toBe(200);
  await researcher.collect(study.id, { state: "open" });
  expect((await newcomer().apply()).status).toBe(200);
});

test("a crowd cannot pass the cap, and only those who finish keep their places", async () => {
  const { researcher, study, newcomer } = await published();
  await researcher.collect(study.id, { cap: 10 });
  const finisher = await newcomer().begin();
  await finisher.upload(finisher.session.finish());
  const rush = async () =>
    tally(
      (await Promise.all(Array.from({ length: 40 }, () => newcomer().apply()))).map(({ body }) => body.refusal ?? "in"),
    );
  expect(await rush()).toEqual({ in: 9, full: 31 });
  vi.setSystemTime(Date.now() + 31 * 60_000);
  onTestFinished(() => vi.useRealTimers());
  expect(await rush()).toEqual({ in: 9, full: 31 });
});

test("those who return after a break take only the free places, and lose no answer", async () => {
  const { researcher, study, newcomer } = await published();
  await researcher.collect(study.id, { cap: 3 });
  const idlers = await Promise.all([1, 2, 3].map(() => newcomer().begin()));
  vi.setSystemTime(Date.now() + 31 * 60_000);
  onTestFinished(() => vi.useRealTimers());
  for (const one of [await newcomer().begin(), await newcomer().begin()]) await one.upload(one.session.finish());
  const rests = idlers.map(({ session }) => [session.answer(), session.finish()]);
  const comeBack = async () =>
    tally((await Promise.all(idlers.map((one, k) => one.upload(...rests[k])))).map(({ body }) => body.refusal ?? "in"));
  const stored = async () => tally((await researcher.events(study.id)).map(({ type }) => type));
  expect(await comeBack()).toEqual({ in: 1, full: 2 });
  expect(await comeBack()).toEqual({ in: 1, full: 2 });
  expect(await stored()).toEqual({ start: 5, answer: 3, finish: 3 });
  await researcher.collect(study.id, { cap: 5 });
  expect(await comeBack()).toEqual({ in: 3 });
  expect(await stored()).toEqual({ start: 5, answer: 3, finish: 5 });
});

test("a calibration cannot carry an ability test to participants", async () => {
  const { researcher } = await testServer();
  const spec = { model: "uhm", items: [{ id: "q1", kind: "accuracy" }] };
  const calibration = { format: 1, spec, participants: 50, variables: ["a"], draws: [[1]] };
  await expect(researcher.publish(studyOf({ feedback: { calibration } }))).rejects.toThrow("ability test");
});

test("conditions are assigned in balance, and one who declines is replaced", async () => {
  const { newcomer } = await published({ conditions: ["a", "b", "__proto__"], consent: "Agree?" });
  const crowd = await Promise.all(Array.from({ length: 60 }, () => newcomer().begin()));
  expect(Object.values(tally(crowd.map(({ session }) => session.events[0].condition)))).toEqual([20, 20, 20]);
  await crowd[0].upload(crowd[0].session.write({ type: "consent", agreed: false }));
  expect((await newcomer().apply()).body.condition).toBe(crowd[0].session.events[0].condition);
});

test("asking again after a lost reply gives the same token and condition, and takes no second place", async () => {
  const { researcher, study, newcomer } = await published({ conditions: ["a", "b"] });
  await researcher.collect(study.id, { cap: 1 });
  const one = newcomer();
  const first = await one.apply("p1");
  expect(first.status).toBe(200);
  expect((await one.apply("p1")).body).toEqual(first.body);
});

test("a panel id enters once, but a start that broke off does not use it up", async () => {
  const { researcher, participant, newcomer } = await published();
  await newcomer().apply("007");
  await newcomer().begin("007");
  expect((await newcomer().apply("007")).body.refusal).toBe("duplicate");
  expect((await newcomer().apply("7")).status).toBe(200);
  expect((await participant((await researcher.publish(studyOf())).id).apply("007")).status).toBe(200);
});

test("a running session finishes its version, and a version never changes", async () => {
  const { researcher, stranger, study, newcomer } = await published();
  const running = await newcomer().begin();
  const shorter = studyOf({ id: study.id, items: 1 });
  await researcher.publish(shorter, 2);
  expect(await stranger.must("GET", `studies/${study.id}`)).toEqual({ version: 2, study: shorter });
  expect(await stranger.must("GET", `studies/${study.id}?version=1`)).toEqual({ version: 1, study });
  expect((await running.upload(running.session.answer(3))).status).toBe(200);
  const later = await newcomer({ version: 2 }).begin();
  expect((await later.upload(later.session.answer(3))).body.message).toContain('no question "q3"');
  await expect(researcher.publish(shorter, 1)).rejects.toThrow("different version 1");
});

test("a resume code hands over one session, for two weeks", async () => {
  const { researcher, stranger, newcomer } = await published();
  const [first, other] = [await newcomer().begin(), await newcomer().begin()];
  await first.upload(first.session.answer());
  const code = await researcher.must("POST", `${first.path}/resume-code`);
  expect((await stranger.call("POST", `${other.path}/resume`, code)).status).toBe(401);
  const { token, events } = await stranger.must("POST", `${first.path}/resume`, code);
  expect(events).toEqual(first.session.events);
  const second = newcomer({ id: first.session.id });
  second.headers["leeway-token"] = token;
  expect((await second.upload(second.session.answer(2))).status).toBe(200);
  vi.setSystemTime(Date.now() + 15 * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
  expect((await stranger.call("POST", `${first.path}/resume`, code)).status).toBe(401);
});

test("a lecture hall behind one address stays under the limits", async () => {
  const { researcher, study, newcomer } = await published();
  for (let row = 0; row < 10; row++)
    await Promise.all(Array.from({ length: 100 }, async () => (await newcomer().begin()).agent.destroy()));
  expect(await researcher.events(study.id)).toHaveLength(1000);
});
