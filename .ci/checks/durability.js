// Participants upload without pause while things break. Every acknowledged answer must be stored exactly once.
// A participant never repeats an acknowledged answer, so one that the server lost cannot come back unnoticed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Participant, studyOf } from "../../test/server/support/client.js";
import { LeewayProcess } from "../../test/server/support/leeway-process.js";
import { Cluster, createDatabase } from "../../test/server/support/postgres-cluster.js";

const PARTICIPANTS = 60;
const ROUNDS = 5;
const DROPPED_SHARE = 0.1;
const DEADLINE_MS = 90_000;

async function until(what, isSo) {
  for (const end = Date.now() + DEADLINE_MS; !(await isSo()); await sleep(20)) assert(Date.now() < end, `No ${what}`);
}

class Crowd {
  counts = { acknowledged: 0, dropped: 0, broken: 0, unavailable: 0 };
  faults = [];

  async start(server, study) {
    this.people = await Promise.all(
      Array.from({ length: PARTICIPANTS }, () => new Participant(server.url, study.id).begin()),
    );
    this.running = Promise.all(this.people.map((person) => this.keepAnswering(person)));
  }

  async keepAnswering(person) {
    while (!this.isEnding) {
      const answer = person.session.answer();
      while (!this.isAbandoned && !(await this.send(person, answer))) await sleep(100);
      await sleep(50 + 50 * Math.random());
    }
  }

  /** Some requests are broken off at a random moment, and some replies are thrown away. */
  async send(person, answer) {
    const signal = Math.random() < DROPPED_SHARE ? AbortSignal.timeout(Math.floor(20 * Math.random())) : undefined;
    const reply = await person.call("POST", `${person.path}/events`, { events: [answer] }, {}, signal).catch(() => {});
    const outcome = !reply
      ? "broken"
      : reply.status !== 200
        ? reply.body.refusal
        : Math.random() < DROPPED_SHARE
          ? "dropped"
          : "acknowledged";
    if (outcome in this.counts) this.counts[outcome]++;
    else this.faults.push(reply.body.message);
    return outcome === "acknowledged";
  }

  more(count, amount) {
    const goal = this.counts[count] + amount;
    return until(`more ${count} uploads`, () => {
      assert.deepEqual(this.faults, []);
      return this.counts[count] >= goal;
    });
  }

  async end() {
    this.isEnding = true;
    await Promise.race([this.running, sleep(DEADLINE_MS, undefined, { ref: false })]);
    return this.people.flatMap(({ session }) => session.events);
  }
}

/** Follows the feed throughout, as a researcher's browser does, and must end with the same events. */
async function follow(researcher, seen, isEnding) {
  for (let cursor; !isEnding(); await sleep(50)) {
    const page = await researcher.page(cursor).catch(() => {});
    seen.push(...(page?.sessions.flatMap(({ events }) => events) ?? []));
    cursor = page?.cursor ?? cursor;
  }
}

const inOrder = (events) => events.toSorted((a, b) => a.session.localeCompare(b.session) || a.seq - b.seq);

async function check(title, database, mishap) {
  const server = await new LeewayProcess(database).start();
  const crowd = new Crowd();
  try {
    const researcher = await server.researcher();
    const study = await researcher.publish(studyOf());
    const seen = [];
    void follow(researcher, seen, () => crowd.isAbandoned);
    await crowd.start(server, study);
    await mishap(server, crowd, researcher);
    await crowd.more("acknowledged", 200);
    const sent = inOrder(JSON.parse(JSON.stringify(await crowd.end())));
    assert.deepEqual(inOrder(await researcher.events(study.id)), sent);
    await until("complete feed", () => seen.length >= sent.length);
    assert.deepEqual(inOrder(seen), sent);
    assert.equal((await researcher.call("GET", "health")).status, 200);
    assert.equal(await server.stop(), 0);
    console.log(`ok  ${title}: ${sent.length} events, each stored once;`, JSON.stringify(crowd.counts));
  } finally {
    crowd.isEnding = crowd.isAbandoned = true;
    await server.remove();
  }
}

const atRandomMoments = (breakIt) => async (server, crowd) => {
  for (let round = 0; round < ROUNDS; round++) {
    await crowd.more("acknowledged", 100);
    await sleep(300 * Math.random());
    await breakIt(server, round);
  }
};

const killed = atRandomMoments((server) => server.stop("SIGKILL").then(() => server.start()));

/** A limit on the size of files stands in for a full disk: the writes fail in the same places. */
const diskFull = (processIds, owner) => async (server, crowd, researcher) => {
  const limit = (size) =>
    processIds(server).map((id) => spawnSync("prlimit", ["--pid", id, `--fsize=${size}:`], owner));
  limit(2 ** 20);
  await crowd.more("unavailable", 200);
  await until("failing health check", async () => (await researcher.call("GET", "health")).status === 503);
  limit("unlimited");
};

await check("SQLite, kill -9", undefined, killed);
await check(
  "SQLite, full disk",
  undefined,
  diskFull((server) => [server.child.pid]),
);

// Segments of the write-ahead log stay below the limit on files, which the table of events then meets.
const cluster = new Cluster();
try {
  await cluster.create("--wal-segsize=1");
  const restarted = atRandomMoments((_, round) =>
    cluster.stop(round % 2 ? "fast" : "immediate").then(() => cluster.start()),
  );
  await check("PostgreSQL, kill -9", await createDatabase(cluster.url), killed);
  await check("PostgreSQL, crash and restart", await createDatabase(cluster.url), restarted);
  await check(
    "PostgreSQL, full disk",
    await createDatabase(cluster.url),
    diskFull(() => cluster.processIds(), cluster.owner),
  );
} finally {
  await cluster.remove();
}
