// The live and analyse pages with many people: from a stored answer to its estimate on screen, the longest task
// on the page's thread, and the tab's memory. Usage: node bench/live.js [people] [answers each] [--full] [--analyse]
// --full waits for fits to converge; --analyse adds a saved fit, its chapters and its report.
import { loadavg } from "node:os";
import { quantile } from "d3-array";
import { build } from "vite";
import { traceTasks, watchMemory, withApp } from "./results/app.js";

const [people = 2000, answersEach = 48] = process.argv.slice(2).map(Number).filter(Boolean);
const isFull = process.argv.includes("--full");
const ANSWERS = 30;
const PACE_MS = 400;

const [{ output }] = await build({
  configFile: false,
  logLevel: "error",
  publicDir: false,
  build: { write: false, lib: { entry: "bench/results/writer.ts", name: "writer", formats: ["iife"] } },
});

/** Notes for each count of answers when the card had it and when that frame was done. */
function observe() {
  const now = () => performance.timeOrigin + performance.now();
  window.shown = new Map();
  new MutationObserver(() => {
    const key = document.querySelector(".live-latest")?.textContent.match(/(new\w)(\d+) answer/)?.[0];
    if (!key || window.shown.has(key)) return;
    const times = { inPage: now() };
    window.shown.set(key, times);
    requestAnimationFrame(() => setTimeout(() => Object.assign(times, { painted: now() })));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

await withApp(async ({ page, context, address }) => {
  const report = (what, figure) => console.log(`${what}: ${figure} (load ${loadavg()[0].toFixed(1)})`);
  async function step(what, action) {
    const stopTracing = await traceTasks(page);
    const peakMemory = await watchMemory(context);
    const began = performance.now();
    await action();
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    const megabytes = peakMemory().toFixed(0);
    const { wall, cpu } = await stopTracing();
    const tasks = `longest task ${wall.toFixed(0)} ms (most CPU in one: ${cpu.toFixed(0)} ms)`;
    report(what, `${seconds} s, at most ${megabytes} MB, ${tasks}`);
  }

  const writer = await context.newPage();
  await writer.goto(new URL("logo.svg", address).href);
  await writer.evaluate(`${output[0].code}; window.writer = writer`);
  await writer.evaluate((args) => window.writer.fill(...args), [people, answersEach]);
  await page.bringToFront();
  await page.evaluate(observe);

  async function answer(what, id, count) {
    let committed;
    await step(what, async () => {
      committed = await writer.evaluate((args) => window.writer.answer(...args), [id, count, PACE_MS]);
    });
    const shown = new Map(await page.evaluate(() => [...window.shown]));
    for (const moment of ["inPage", "painted"]) {
      // An answer that was overtaken is on screen with the next one.
      const delays = committed.map(
        (at, k) =>
          Math.min(
            ...committed.map((_, later) =>
              later < k ? Infinity : (shown.get(`${id}${later + 1} answer`)?.[moment] ?? Infinity),
            ),
          ) - at,
      );
      const figures = [0.5, 0.9, 1].map((share) => quantile(delays, share).toFixed(0));
      report(
        `  stored to ${moment === "inPage" ? "in the page" : "painted"}, median / 90% / most`,
        `${figures.join(" / ")} ms`,
      );
    }
  }

  await step(`First look at ${people} people`, async () => {
    await page.evaluate(() => location.assign("#/study/example/live"));
    await page.getByRole("img", { name: "Expansion against location" }).waitFor();
  });
  if (isFull) {
    const verdict = page.getByText(/The fit (converged|did not)/);
    await step("Full fit", () => verdict.waitFor());
    console.log(`  ${await verdict.textContent()}`);
  }
  await answer(`${ANSWERS} answers, with refits in the background`, "newA", ANSWERS);
  await step("Sorting the table", () => page.getByRole("button", { name: "Expansion η" }).click());
  await answer("10 answers into the sorted table", "newB", 10);
  if (!process.argv.includes("--analyse")) return;

  await step("A saved fit with its findings", async () => {
    await page.getByRole("link", { name: "Analyse", exact: true }).click();
    if (!isFull) {
      await page.getByText("Sampler settings").click();
      await page.getByRole("textbox", { name: "Draws per chain" }).fill("50");
    }
    await page.getByRole("button", { name: "Fit the model" }).click();
    await page.getByText("Main results").waitFor();
  });
  console.log(`  ${await page.locator(".ui-lead").first().textContent()}`);
  for (const name of (await page.getByRole("tab").allTextContents()).slice(1)) {
    await step(`  ${name}`, async () => {
      await page.getByRole("tab", { name }).click();
      await page.getByRole("tabpanel", { name }).getByRole("img").first().waitFor();
    });
  }
  await step("The report", () =>
    Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download the report" }).click()]),
  );
});
