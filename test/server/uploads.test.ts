import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { studyOf, Writer } from "./support/client.js";
import { POSTGRES, testServer } from "./support/test-server.ts";

async function begun() {
  const server = await testServer();
  const study = studyOf();
  study.blocks[0].items.push({ kind: "text", id: "free", text: "Anything else?" });
  await server.researcher.publish(study);
  const one = await server.participant(study.id).begin("panel-of-one");
  return { ...server, study, one, stored: () => server.researcher.events(study.id) };
}

test("overlapping uploads in any order store each event once", async () => {
  const { participant, study, stored } = await begun();
  const slices = fc.array(fc.tuple(fc.nat(9), fc.integer({ min: 1, max: 10 })), { maxLength: 12 });
  const property = fc.asyncProperty(slices, async (spans) => {
    const one = await participant(study.id).begin();
    for (let k = 0; k < 9; k++) one.session.answer(1 + (k % 3), [k, k]);
    const { events } = one.session;
    const replies = await Promise.all(spans.map(([from, length]) => one.upload(...events.slice(from, from + length))));
    for (const { body } of replies) expect([undefined, "gap"]).toContain(body.refusal);
    expect((await one.upload(...events)).status).toBe(200);
    expect((await stored()).filter(({ session }) => session === one.session.id)).toEqual(events);
  });
  await fc.assert(property, { seed: 4, numRuns: 20 });
});

test("the same key with other content is an error, and nothing of that upload is stored", async () => {
  const { one, stored } = await begun();
  const answer = one.session.answer();
  await one.upload(answer);
  const { status, body } = await one.upload({ ...answer, answer: [0, 0] }, one.session.answer(2));
  expect([status, body.refusal]).toEqual([409, "conflict"]);
  expect(await stored()).toEqual(one.session.events.slice(0, 2));
});

test.for([
  ["an unknown item", { item: "q9" }],
  ["an answer out of range", { answer: [0, 101] }],
  ["bounds in the wrong order", { answer: [60, 20] }],
  ["a field that events do not have", { correct: 1 }],
  ["another session's id", { session: "someone-else" }],
  ["no time", { timing: undefined }],
])("an event with %s is refused", async ([, change]) => {
  const { one, stored } = await begun();
  expect((await one.upload({ ...one.session.answer(), ...change })).body.refusal).toBe("invalid");
  expect(await stored()).toHaveLength(1);
});

test("a session begins with its start event, and a second one cannot change its panel id", async () => {
  const { one, participant, study } = await begun();
  expect((await one.upload(one.session.start({ panelId: "panel-of-one" }))).status).toBe(200);
  expect((await one.upload(one.session.start())).body.refusal).toBe("conflict");
  const headless = participant(study.id);
  await headless.apply();
  expect((await headless.upload(headless.session.answer())).body.refusal).toBe("gap");
});

test("bodies that are too large or not JSON are refused", async () => {
  const { one } = await begun();
  const post = async (body) => (await one.call("POST", `${one.path}/events`, body)).status;
  expect(await post(" ".repeat(1_000_001))).toBe(413);
  for (const body of ["", "{", "null", '{"events":[]}', `{"events":${"[".repeat(9999)}${"]".repeat(9999)}}`])
    expect(await post(body)).toBe(400);
  expect((await one.upload(one.session.answer())).status).toBe(200);
});

test("any text comes back as it was typed", async () => {
  const { one, stored } = await begun();
  await one.upload(one.session.answer(1, "中文 عربي \"'); drop table events;--\n\u0000\ud800", "free"));
  expect(await stored()).toEqual(one.session.events);
});

test("a researcher's upload takes the good sessions of a closed study, and names the bad", async () => {
  const { researcher, study, one, stored } = await begun();
  await researcher.collect(study.id, { state: "closed" });
  const [good, bad] = [new Writer(study.id), new Writer(study.id)];
  for (const writer of [good, bad]) writer.start();
  bad.answer(9);
  one.session.answer();
  const sessions = [good.log, bad.log, one.session.log];
  const { rejections } = await researcher.must("POST", `studies/${study.id}/sessions`, { sessions });
  expect(rejections).toMatchObject([{ id: bad.id, refusal: "invalid" }]);
  expect(await stored()).toHaveLength(3);
});

const DELETIONS = {
  "a withdrawal": ({ one }) => one.must("DELETE", one.path),
  "deleting the session": ({ one, researcher, study }) =>
    researcher.must("POST", `studies/${study.id}/deletions`, { ids: [one.session.id] }),
  "deleting the study": ({ researcher, study }) => researcher.must("DELETE", `studies/${study.id}`),
};

test.for(Object.keys(DELETIONS))("%s erases the answers, and no late upload undoes it", async (deletion) => {
  const scene = await begun();
  const { one, researcher, study, stored, location } = scene;
  await one.upload(one.session.answer(1, "please forget this", "free"));
  const { cursor } = await researcher.page();
  await DELETIONS[deletion](scene);
  const { deletedSessions, deletedStudies } = await researcher.page(cursor);
  expect([...deletedSessions.map(({ id }) => id), ...deletedStudies]).toEqual([
    deletion.endsWith("study") ? study.id : one.session.id,
  ]);
  expect((await one.upload(...one.session.events)).body.refusal).toBe("deleted");
  expect((await one.apply()).body.refusal).toBe("deleted");
  await researcher.call("POST", `studies/${study.id}/sessions`, { sessions: [one.session.log] });
  expect(await stored()).toEqual([]);
  for (const name of POSTGRES ? [] : readdirSync(location.data)) {
    expect(readFileSync(join(location.data, name), "latin1")).not.toMatch(
      /please forget this|panel-of-one|127\.0\.0\.1/,
    );
  }
});
