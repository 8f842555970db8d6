// The built app on a static host, in a browser with a profile on disk, as a researcher has it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright";
import { launchOptions } from "../../scripts/browser.js";
import { startStaticHost } from "../../scripts/static-host.js";

const PATIENCE_MS = 3_600_000;

export async function withHost(work) {
  const host = await startStaticHost();
  try {
    return await work(host.url);
  } finally {
    host.stop();
  }
}

export function withApp(work) {
  return withHost(async (address) => {
    const context = await chromium.launchPersistentContext("", {
      ...launchOptions(),
      viewport: { width: 1280, height: 1400 },
    });
    try {
      context.setDefaultTimeout(PATIENCE_MS);
      const [page] = context.pages();
      await page.goto(address);
      return await work({ page, context, address });
    } finally {
      await context.close();
    }
  });
}

/** Makes a new study of the file. */
export async function importFile(page, path) {
  await page.goto(new URL("#/import", page.url()).href);
  await page.locator("input[type=file]").first().setInputFiles(path);
  await page.getByRole("button", { name: /^Import \d/ }).click();
  await page.waitForURL(/#\/study\//);
}

/** Until the returned function is called, watches the page's thread. CPU time is the fair figure on a busy machine. */
export async function traceTasks(page) {
  const session = await page.context().newCDPSession(page);
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(value));
  await session.send("Tracing.start", { traceConfig: { includedCategories: ["toplevel", "blink.user_timing"] } });
  await page.evaluate(() => performance.mark("this thread"));
  return async () => {
    await Promise.all([
      new Promise((resolve) => session.once("Tracing.tracingComplete", resolve)),
      session.send("Tracing.end"),
    ]);
    await session.detach();
    const { pid, tid } = events.flat().find(({ name }) => name === "this thread");
    const tasks = events.flat().filter((event) => event.pid === pid && event.tid === tid);
    const longest = (field) => tasks.reduce((most, task) => Math.max(most, (task[field] ?? 0) / 1000), 0);
    return { wall: longest("dur"), cpu: longest("tdur") };
  };
}

/** Until the returned function is called, watches the resident megabytes of the largest tab, its workers included. */
export async function watchMemory(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const tabs = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}`);
  // This starts the kernel's high-water mark afresh.
  for (const tab of tabs) writeFileSync(`${tab}/clear_refs`, "5");
  const peakOf = (tab) => Number(readFileSync(`${tab}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1]) / 1024;
  return () => Math.max(...tabs.filter(existsSync).map(peakOf));
}
