// A large study between the server and a researcher's browser: the first sync, one new answer, and the upkeep.
// Usage: node bench/server-sync.js [sqlite|postgres] [participants] [answers each]
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateRawSync } from "node:zlib";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/browser.js";
import { Participant, studyOf, Writer } from "../test/server/support/client.js";
import { LeewayProcess } from "../test/server/support/leeway-process.js";
import { Cluster } from "../test/server/support/postgres-cluster.js";

const [kind = "sqlite", ...numbers] = process.argv.slice(2);
const [participants = 4000, answers = 48] = numbers.map(Number);
const SESSIONS_PER_REQUEST = 100;
const NEW_ANSWERS = 15;
let finished = participants;

async function timed(label, work) {
  const began = performance.now();
  await work();
  console.log(`${label}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
}

function finishedSession(studyId) {
  const writer = new Writer(studyId);
  writer.start();
  for (let k = 1; k <= answers; k++) writer.answer(k, [k % 40, 40 + Math.floor(60 * Math.random())]);
  writer.finish();
  return writer.log;
}

/** The draft as a researcher's browser sends it. */
function draftOf(study) {
  const row = { studyId: study.id, id: study.id, updatedAt: 1, study };
  return { ...row, key: `studies/${study.id}`, content: deflateRawSync(JSON.stringify(row)).toString("base64") };
}

const showsFinished = (page, count) =>
  page.waitForFunction(
    (text) =>
      [...document.querySelectorAll(".ui-figures dt")].find(({ textContent }) => textContent === "Finished")
        ?.nextElementSibling.textContent === text,
    count.toLocaleString("en"),
  );

const showsLatest = (page, id = "") =>
  page.waitForFunction((id) => document.querySelector(".live-latest")?.textContent.includes(id), id);

const PAGES = {
  collect: (page) => showsFinished(page, finished),
  monitor: (page) => showsFinished(page, finished),
  live: showsLatest,
};

function watchLongTasks() {
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

async function delaysToPage(isShown, url, studyId) {
  const delays = [];
  while (delays.length < NEW_ANSWERS) {
    const person = await new Participant(url, studyId).begin();
    const sent = performance.now();
    await person.upload(person.session.answer(), person.session.finish());
    finished++;
    await isShown(person.session.log.id);
    delays.push(Math.round(performance.now() - sent));
  }
  return delays.sort((a, b) => a - b);
}

async function longestUpload(url, studyId, until) {
  let [isOver, longest] = [false, 0];
  const over = until.finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const sent = performance.now();
    await new Participant(url, studyId).begin();
    longest = Math.max(longest, performance.now() - sent);
    await sleep(20);
  }
  await over;
  return Math.round(longest);
}

const cluster = kind === "postgres" ? await new Cluster().create() : undefined;
const server = new LeewayProcess(cluster?.url);
const browser = await chromium.launchPersistentContext(join(server.folder, "browser"), launchOptions());
try {
  const researcher = await (await server.start()).researcher();
  const study = await researcher.publish(studyOf({ items: answers }));
  await researcher.must("POST", "documents", { documents: [draftOf(study)] });
  await timed(`${kind}: taking ${participants} sessions of ${answers} answers`, async () => {
    for (let sent = 0; sent < participants; sent += SESSIONS_PER_REQUEST) {
      const sessions = Array.from({ length: Math.min(SESSIONS_PER_REQUEST, participants - sent) }, () =>
        finishedSession(study.id),
      );
      await researcher.must("POST", `studies/${study.id}/sessions`, { sessions });
    }
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(900_000);
  await timed("first sync into a new browser", async () => {
    await page.goto(server.link);
    await page.getByRole("link", { name: "Connected" }).waitFor();
  });
  await page.evaluate(watchLongTasks);
  for (const [name, shows] of Object.entries(PAGES)) {
    await timed(`opening ${name}`, async () => {
      await page.goto(`${server.url}#/study/${study.id}/${name}`);
      await page.locator("h1", { hasText: name }).waitFor();
      await shows(page);
    });
    const delays = await delaysToPage((id) => shows(page, id), server.url, study.id);
    console.log(
      `  from sending an answer to showing it: median ${delays[NEW_ANSWERS >> 1]} ms, longest ${delays.at(-1)} ms`,
    );
  }
  console.log(`longest task on the page: ${(await page.evaluate(() => window.longestTask)) || "under 50"} ms`);
  await page.close();
  const backup = join(server.folder, "backup.gz");
  await timed("backup", () => server.run("backup", backup));
  const other = await researcher.publish(studyOf());
  const deleting = timed("deleting the study", () => researcher.must("DELETE", `studies/${study.id}`));
  console.log(`longest upload to another study meanwhile: ${await longestUpload(server.url, other.id, deleting)} ms`);
  await server.stop();
  await timed("restore", () => console.log(server.run("restore", backup, "--replace").stdout.trim()));
  console.log(`load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  await server.remove();
  await cluster?.remove();
}
