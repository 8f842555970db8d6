// The time of a fit in Chromium against the same fit on the command line. Usage: node bench/browser-fit.js [file]
// A debugger can hold WebAssembly in its slow tier, so the browser is timed with none attached.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/browser.js";
import { leeway } from "./process.js";
import { importFile, withHost } from "./results/app.js";

const file = process.argv[2] ?? "bench/reference/cases/joint-222.csv";
const folder = mkdtempSync(join(tmpdir(), "leeway-bench-"));
const ROUNDS = 2;

/** Runs in the page once the debugger has left, and puts its timings in the title. */
function fitLater() {
  setTimeout(() => {
    const began = performance.now();
    const seconds = {};
    new MutationObserver(() => {
      const text = document.querySelector("main").textContent;
      if (text.includes("Writing up")) seconds.fit ??= (performance.now() - began) / 1000;
      if (!text.includes("Main results") || seconds.findings) return;
      seconds.findings = (performance.now() - began) / 1000;
      document.title = `timed ${seconds.fit} ${seconds.findings}`;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    [...document.querySelectorAll("button")].find((button) => button.textContent === "Fit the model").click();
  }, 2000);
}

async function timeInBrowser(address, port) {
  const debugged = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const [page] = debugged.contexts()[0].pages();
  await page.goto(address);
  await importFile(page, file);
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await page.getByRole("button", { name: "Fit the model" }).waitFor();
  await page.evaluate(fitLater);
  await debugged.close();
  for (;;) {
    await sleep(500);
    const pages = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
    const timed = pages.find(({ title }) => title.startsWith("timed "));
    if (timed) return timed.title.split(" ").slice(1).map(Number);
  }
}

const { executablePath, args } = launchOptions(
  "--headless",
  "--no-sandbox",
  "--no-first-run",
  "--remote-debugging-port=0",
);
const browser = spawn(executablePath, [...args, `--user-data-dir=${folder}/profile`, "about:blank"]);
try {
  const port = await new Promise((resolve) => {
    browser.stderr.on("data", (text) => {
      const found = String(text).match(/ws:\/\/127\.0\.0\.1:(\d+)/);
      if (found) resolve(found[1]);
    });
  });
  await withHost(async (address) => {
    for (let round = 0; round < ROUNDS; round++) {
      const inBrowser = await timeInBrowser(address, port);
      for (const [k, flags] of [[], ["--report"]].entries()) {
        const { wallSeconds } = leeway(["fit", file, "--out", join(folder, "fit"), ...flags]);
        const times = `Chromium ${inBrowser[k].toFixed(2)} s, command line ${wallSeconds.toFixed(2)} s`;
        console.log(
          `${k ? "With findings" : "Fit"}: ${times}, ratio ${(inBrowser[k] / wallSeconds).toFixed(2)} (load ${loadavg()[0].toFixed(1)})`,
        );
      }
    }
  });
} finally {
  browser.kill();
  await once(browser, "exit");
  rmSync(folder, { recursive: true, maxRetries: 5 });
}
