// How many participants one server holds. Each has a connection of its own and answers on a fixed schedule, so a
// slow reply delays no later request; an answer's time runs from when it was due until it is acknowledged as stored.
// Usage: node bench/server-load.js [sqlite|postgres] [participants] [answers a second] [seconds]
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Participant, studyOf } from "../test/server/support/client.js";
import { LeewayProcess } from "../test/server/support/leeway-process.js";
import { Cluster } from "../test/server/support/postgres-cluster.js";

const [kind = "sqlite", ...numbers] = process.argv.slice(2);
const [participants = 5000, rate = 2000, seconds = 20] = numbers.map(Number);
const WARM_UP_SECONDS = 3;
const ITEMS = 48;

function quantiles(times) {
  const sorted = Float64Array.from(times).sort();
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, longest ${at(1)} ms`;
}

async function admitAll(url, studyId) {
  const people = [];
  while (people.length < participants) {
    const count = Math.min(250, participants - people.length);
    people.push(...(await Promise.all(Array.from({ length: count }, () => new Participant(url, studyId).begin()))));
  }
  return people;
}

/** Reads the feed as a researcher's browser does, until it has seen every answer. */
async function follow(researcher, cursor, total) {
  const delays = [];
  while (delays.length < total) {
    const page = await researcher.page(cursor, true);
    for (const { events } of page.sessions) for (const { at } of events) delays.push(Date.now() - at);
    cursor = page.cursor;
    await sleep(100);
  }
  return delays;
}

async function answerOnSchedule(people, total) {
  const times = new Float64Array(total);
  const began = performance.now();
  const dueAt = (k) => began + (1000 * k) / rate;
  async function answer(k, person, earlier) {
    await earlier;
    const event = person.session.answer(1 + (Math.floor(k / participants) % ITEMS));
    await person.must("POST", `${person.path}/events`, { events: [event] });
    times[k] = performance.now() - dueAt(k);
  }
  for (let k = 0; k < total; k++) {
    while (performance.now() < dueAt(k)) await sleep(1);
    const person = people[k % participants];
    person.latest = answer(k, person, person.latest);
  }
  await Promise.all(people.map((person) => person.latest));
  return { times, perSecond: (1000 * total) / (performance.now() - began) };
}

const cpuSeconds = (pid) =>
  readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks / 100, 0);

const cluster = kind === "postgres" ? await new Cluster().create() : undefined;
const server = new LeewayProcess(cluster?.url);
try {
  const researcher = await (await server.start()).researcher();
  const study = await researcher.publish(studyOf({ items: ITEMS, conditions: ["a", "b"] }));
  const admitting = performance.now();
  const people = await admitAll(server.url, study.id);
  console.log(
    `${kind}: admitted ${participants} participants in ${((performance.now() - admitting) / 1000).toFixed(1)} s`,
  );
  const { cursor, head } = await researcher.page();
  const [warmUp, total] = [rate * WARM_UP_SECONDS, rate * (WARM_UP_SECONDS + seconds)];
  const cpuBefore = cpuSeconds(server.child.pid);
  const [{ times, perSecond }, delays] = await Promise.all([
    answerOnSchedule(people, total),
    follow(researcher, { ...cursor, position: head }, total),
  ]);
  const cores = ((cpuSeconds(server.child.pid) - cpuBefore) * perSecond) / total;
  const stored = (await researcher.events(study.id)).length - participants;
  console.log(
    `${perSecond.toFixed(0)} answers a second; ${stored} of ${total} stored; the server used ${cores.toFixed(2)} cores`,
  );
  console.log(`acknowledged: ${quantiles(times.subarray(warmUp))}`);
  console.log(`in the feed:  ${quantiles(delays.slice(warmUp))}`);
  console.log(`load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await server.remove();
  await cluster?.remove();
}
