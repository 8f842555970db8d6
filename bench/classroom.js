// How soon a hall's answers are on the projector. The projector is the built app in a browser; each student is a
// client that follows the lesson as a phone does. An answer's time runs from when it was due until the frame that
// shows it has been painted. Questions take turns: all students at one instant, then spread over three seconds.
// Usage: node bench/classroom.js [sqlite|postgres] [students]
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/browser.js";
import { lessonOf, Student, stageOf } from "../test/server/support/classroom.js";
import { LeewayProcess } from "../test/server/support/leeway-process.js";
import { Cluster } from "../test/server/support/postgres-cluster.js";

const [kind = "sqlite", size = "300"] = process.argv.slice(2);
const count = Number(size);
const QUESTIONS = 6;
const SPREAD_MS = 3000;

function summary(times) {
  const sorted = Float64Array.from(times).sort();
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, longest ${sorted.at(-1).toFixed(0)} ms`;
}

/** In the projector: notes the order in which answers arrive, and when each count of them has been painted. */
function watchProjector() {
  Object.assign(window, { arrived: [], painted: [], longestTask: 0 });
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const body = await json.call(this);
    window.arrived.push(...(body.update?.answers ?? []));
    return body;
  };
  new MutationObserver(() => {
    const shown = Number(
      document
        .querySelector("figcaption")
        ?.textContent.replace(",", "")
        .match(/of (\d+) range/)?.[1],
    );
    if (shown) requestAnimationFrame(() => setTimeout(() => window.painted.push({ shown, at: Date.now() })));
  }).observe(document, { subtree: true, childList: true, characterData: true });
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
}

/** Resolves to the time at which the student's view first passes the test. Like a phone, it keeps one request open. */
async function sees(student, isWanted) {
  while (!student.latest || !isWanted(student.latest)) {
    student.latest = (await student.waiting) ?? student.latest;
    student.waiting = student.view(student.latest?.revision);
    // The last one ends with the server.
    student.waiting.catch(() => {});
  }
  return Date.now();
}

/** Clicks, and returns how long each phone took to show the result. */
async function click(projector, students, isWanted) {
  const seeing = Promise.all(students.map((student) => sees(student, isWanted)));
  await sleep(500);
  const clickedAt = Date.now();
  await projector.keyboard.press("PageDown");
  return (await seeing).map((at) => at - clickedAt);
}

async function answerAll(projector, students, number, spreadMs) {
  await projector.evaluate(() => Object.assign(window, { arrived: [], painted: [] }));
  const began = Date.now() + 100;
  const dueAt = new Map();
  const sending = students.map(async (student, k) => {
    // Each student's range is unlike any other's, and so names them.
    const lower = ((k * 37) % 50) + number;
    const values = [lower, lower + 2 + Math.floor(k / 50)];
    dueAt.set(String(values), began + (spreadMs * k) / count);
    await sleep(dueAt.get(String(values)) - Date.now());
    await student.answer(`q${number}-range`, values);
  });
  await Promise.all(sending);
  await projector.waitForFunction((count) => window.painted.at(-1)?.shown === count, count, { polling: 200 });
  const { arrived, painted } = await projector.evaluate(() => ({ arrived: window.arrived, painted: window.painted }));
  return arrived.map(({ values }, k) => painted.find(({ shown }) => shown > k).at - dueAt.get(String(values)));
}

const cluster = kind === "postgres" ? await new Cluster().create() : undefined;
const server = new LeewayProcess(cluster?.url);
const browser = await chromium.launch(launchOptions("--host-resolver-rules=MAP campus.test 127.0.0.1"));
try {
  const researcher = await (await server.start()).researcher();
  const { code } = await researcher.must("POST", "lessons", lessonOf(...new Array(QUESTIONS).fill({})));
  await researcher.must("PUT", `lessons/${code}/stage`, stageOf({ slide: "join", isLive: true }));
  const { key } = await researcher.must("POST", `lessons/${code}/projector-link`);
  const projector = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await projector.addInitScript(watchProjector);
  await projector.goto(`http://campus.test:${server.port}/${code}-${key}`);
  const students = await Promise.all(Array.from({ length: count }, () => new Student(server.url, code).join()));
  await projector.getByText(`${count} joined`).waitFor();
  await projector.evaluate(() => Object.assign(window, { longestTask: 0 }));

  const [clicks, atOnce, spread] = [[], [], []];
  for (let number = 1; number <= QUESTIONS; number++) {
    clicks.push(...(await click(projector, students, ({ slide }) => slide === `q${number}`)));
    const [times, spreadMs] = number % 2 ? [atOnce, 0] : [spread, SPREAD_MS];
    times.push(...(await answerAll(projector, students, number, spreadMs)));
  }
  await projector.keyboard.press("PageDown");
  const dots = await click(projector, students, ({ map }) => map?.own);
  const longestTask = await projector.evaluate(() => window.longestTask);

  console.log(`${kind}, ${count} students, ${QUESTIONS} questions`);
  console.log(`answer to projector, all at one instant: ${summary(atOnce)}`);
  console.log(`answer to projector, over ${SPREAD_MS / 1000} s:           ${summary(spread)}`);
  console.log(`click to question on a phone:            ${summary(clicks)}`);
  console.log(`click to own dot on a phone:             ${summary(dots)}`);
  console.log(`projector's longest task: ${longestTask ? `${longestTask} ms` : "under 50 ms"}`);
  console.log(`load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  await server.remove();
  await cluster?.remove();
}
