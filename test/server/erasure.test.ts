import { expect, test, vi } from "vitest";
import { eraseStudy } from "../../src/server/collection/erasure.ts";
import { studyOf, Writer } from "./support/client.js";
import { testServer } from "./support/test-server.ts";

const eventsLeft = async ({ services }, { id }) =>
  (await services.database.read.selectFrom("events").select("position").where("study_id", "=", id).execute()).length;

async function largeStudy({ researcher }) {
  const study = await researcher.publish(studyOf());
  const writers = Array.from({ length: 50 }, () => new Writer(study.id));
  for (const writer of writers) {
    writer.start();
    for (let k = 0; k < 59; k++) writer.answer();
  }
  await researcher.must("POST", `studies/${study.id}/sessions`, { sessions: writers.map(({ log }) => log) });
  return study;
}

test("others upload while a study is being erased, and nobody reads what is left of it", async () => {
  const server = await testServer();
  const [doomed, other] = [await largeStudy(server), await server.researcher.publish(studyOf())];
  const { database } = server.services;
  let midway: unknown[] = [];
  vi.spyOn(database.driver, "scrub").mockImplementationOnce(async () => {
    await server.participant(other.id).begin();
    const read = await Promise.all([doomed, other].map(({ id }) => server.researcher.events(id)));
    midway = [await eventsLeft(server, doomed), ...read.map(({ length }) => length)];
  });
  await eraseStudy(database, doomed.id);
  expect(midway).toEqual([2000, 0, 1]);
  expect([await eventsLeft(server, doomed), await eventsLeft(server, other)]).toEqual([0, 1]);
});

test("a deletion that was cut short is completed at the next start", async () => {
  const first = await testServer();
  const doomed = await largeStudy(first);
  vi.spyOn(first.services.database.driver, "scrub").mockRejectedValueOnce(new Error("stopped"));
  await expect(eraseStudy(first.services.database, doomed.id)).rejects.toThrow("stopped");
  expect(await eventsLeft(first, doomed)).toBeGreaterThan(0);
  await first.close();
  expect(await eventsLeft(await testServer({ location: first.location }), doomed)).toBe(0);
});
