// How long the monitor and the editor take on a large study, and the longest task on the page's thread.
// Usage, after `npm run build`: node bench/workbench.js [participants, or 0] [items in the editor]
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/browser.js";
import { startStaticHost } from "../scripts/static-host.js";
import { leeway } from "./process.js";

const [persons = "20000", itemCount = "1000"] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "leeway-bench-"));
const file = join(folder, "answers.csv");
const host = await startStaticHost();
const home = host.url;
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
page.setDefaultTimeout(300_000);

// Selectors by role would themselves make long tasks, so elements are found by their text.
const click = (text) => page.locator(`:is(button, a):text-is("${text}")`).last().click();
const shown = (text) => page.getByText(text).first().waitFor();

/** Tasks are timed by their thread's own clock, which a busy machine does not inflate. */
async function step(name, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(300);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter((event) => event.args?.name === "CrRendererMain");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && threads.some(({ tid }) => tid === event.tid));
  const longest = tasks.reduce((most, task) => Math.max(most, task.tdur ?? 0), 0) / 1000;
  console.log(`${name.padEnd(22)} ${seconds.toFixed(2).padStart(6)} s   longest task ${longest.toFixed(0)} ms`);
}

async function monitor() {
  leeway(["simulate", "--model", "joint", "--times", "--persons", persons, "--items", "50", "--out", file]);
  await page.goto(`${home}#/import`);
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.locator("button:enabled", { hasText: /^Import .* answers/ }).click();
  await page.locator("a[href$=monitor]").first().waitFor();
  // Another page may have begun a fit.
  await page.goto(page.url().replace(/\w+$/, "build"));
  await page.reload();
  await shown("Title and settings");
  console.log(`Monitor, ${persons} participants and 50 items`);
  await step("open", () => click("Monitor").then(() => shown("were imported")));
  await step("sort by id", () => click("Participant"));
  await step("sort by time", () => click("Median seconds"));
  await step("scroll", async () => {
    await page.locator(".ui-table-long").hover();
    for (let turn = 0; turn < 20; turn++) await page.mouse.wheel(0, 5000);
  });
  await step("open a participant", () =>
    page
      .locator(".monitor-open")
      .nth(8)
      .click()
      .then(() => shown("dual01")),
  );
  await click("Close");
  await step("show the flagged", () => page.locator("select").selectOption("flagged"));
  await step("exclude them", async () => {
    await page.locator("button", { hasText: /^Exclude \d/ }).click();
    await click("Exclude");
    await shown("are excluded");
  });
}

async function editor() {
  const lines = Array.from({ length: Number(itemCount) }, (_, index) => `This is statement number ${index}.`);
  await page.goto(home);
  await click("New study");
  await click("Create the study");
  await click("Paste or load items");
  const list = { name: "items.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) };
  console.log(`Editor, ${itemCount} items`);
  await step("read the list", () =>
    page
      .locator("[role=dialog] [type=file]")
      .setInputFiles(list)
      .then(() => shown("of them")),
  );
  await step("add the items", () =>
    page
      .locator("[type=submit]")
      .click()
      .then(() => shown("Item 1 of")),
  );
  await step("type 20 letters", () =>
    page.locator("textarea").pressSequentially("abcdefghijklmnopqrst", { delay: 80 }),
  );
  await step("undo", () => click("Undo"));
}

try {
  if (persons !== "0") await monitor();
  await editor();
  console.log(`Load average ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  host.stop();
  rmSync(folder, { recursive: true });
}
