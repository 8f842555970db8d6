import { getEventListeners } from "node:events";
import { expect, test } from "vitest";
import { Participant, Researcher, studyOf, Writer } from "./support/client.js";
import { POSTGRES, testServer } from "./support/test-server.ts";

const keysOf = (events) => events.map(({ session, seq }) => `${session} ${seq}`).sort();

/** On PostgreSQL two servers share the database; on SQLite one plays both parts. */
async function twoServers() {
  const first = await testServer();
  const second = POSTGRES ? await testServer({ location: first.location }) : first;
  return { first, second, study: await first.researcher.publish(studyOf()) };
}

test("a waiting reader hears of an answer that another server took, with that server's token and sign-in", async () => {
  const { first, second, study } = await twoServers();
  const one = await first.participant(study.id).begin();
  const reader = Object.assign(new Researcher(second.url), { headers: first.researcher.headers });
  const waiting = reader.page((await reader.page()).cursor, true);
  await one.upload(one.session.answer());
  expect((await waiting).sessions).toEqual([{ ...one.session.log, events: [one.session.events[1]] }]);
  one.url = second.url;
  expect((await one.upload(one.session.answer(2))).status).toBe(200);
});

test("an announcement wakes a watcher in every server", async () => {
  const { first, second } = await twoServers();
  let looks = 0;
  const watching = second.services.database.watch("topic", new AbortController().signal, async () =>
    looks++ ? "woken" : undefined,
  );
  await first.services.database.write(async ({ announce }) => announce("topic"));
  expect(await watching).toBe("woken");
});

test("a reader that follows many writers misses nothing and sees nothing twice", async () => {
  const { first, second, study } = await twoServers();
  const crowd = Array.from({ length: 30 }, (_, k) => new Participant((k % 2 ? first : second).url, study.id));
  let { cursor } = await first.researcher.page();
  let isWriting = true;
  const writing = Promise.all(
    crowd.map(async (one) => {
      await one.begin();
      for (let k = 0; k < 20; k++) await one.upload(one.session.answer());
    }),
  ).finally(() => {
    isWriting = false;
  });
  const seen = [];
  for (let isLast = false; !isLast; ) {
    isLast = !isWriting;
    const page = await first.researcher.page(cursor);
    seen.push(...page.sessions.flatMap(({ events }) => events));
    cursor = page.cursor;
  }
  await writing;
  expect(keysOf(seen)).toEqual(keysOf(crowd.flatMap(({ session }) => session.events)));
});

test.runIf(POSTGRES)("a write cannot overtake a slower one that took an earlier position", async () => {
  const { first, second, study } = await twoServers();
  const one = await second.participant(study.id).begin();
  const { cursor } = await second.researcher.page();
  let upload: Promise<unknown> | undefined;
  await first.services.database.write(async ({ tx, next }) => {
    await tx.updateTable("studies").set({ cap: 5, position: next() }).where("id", "=", study.id).execute();
    upload = one.upload(one.session.answer());
    const blocked = first.services.database.read
      .selectFrom("pg_stat_activity")
      .select("pid")
      .where("wait_event_type", "=", "Lock");
    await expect.poll(() => blocked.execute(), { timeout: 15_000 }).not.toHaveLength(0);
    expect((await second.researcher.page(cursor)).cursor).toEqual(cursor);
  });
  await upload;
  const page = await second.researcher.page(cursor);
  expect([page.collections[0].cap, page.sessions.length]).toEqual([5, 1]);
});

test("a long feed comes in pages", async () => {
  const { researcher } = await testServer();
  const study = await researcher.publish(studyOf());
  const writers = Array.from({ length: 70 }, () => new Writer(study.id));
  for (const writer of writers) {
    writer.start();
    for (let k = 0; k < 100; k++) writer.answer();
  }
  await researcher.must("POST", `studies/${study.id}/sessions`, { sessions: writers.map(({ log }) => log) });
  const page = await researcher.page();
  expect(page.cursor.position).toBeLessThan(page.head);
  expect(keysOf(await researcher.events(study.id))).toEqual(keysOf(writers.flatMap(({ events }) => events)));
});

test("a shutdown answers a waiting reader, whose cursor holds after the restart", async () => {
  const first = await testServer();
  const { cursor } = await first.researcher.page();
  const listeners = () => getEventListeners(first.services.closing, "abort").length;
  const before = listeners();
  const waiting = first.researcher.page(cursor, true);
  await expect.poll(listeners, { timeout: 30_000 }).toBe(before + 1);
  await first.close();
  expect((await waiting).cursor).toEqual(cursor);
  const second = await testServer({ location: first.location });
  expect((await second.researcher.page(cursor)).startsOver).toBe(false);
});
