// Times the import and export of a million answers: on the command line beside R, and with --browser in Chromium.
// Usage, after `npm run build`: node bench/exchange.js [--browser] [--persons 20000]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { randomLcg } from "d3-random";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/browser.js";
import { startStaticHost } from "../scripts/static-host.js";
import { leeway, timed } from "./process.js";

const { values: flags } = parseArgs({
  options: { browser: { type: "boolean" }, persons: { type: "string", default: "20000" } },
});
const ITEMS = 50;
const folder = mkdtempSync(join(tmpdir(), "leeway-bench-"));
const source = join(folder, "answers.csv");

function writeAnswers() {
  const random = randomLcg(1);
  const rows = ["participant,item,lower,upper,rt_ms"];
  for (let person = 0; person < flags.persons; person++) {
    for (let item = 0; item < ITEMS; item++) {
      const [lower, upper] = [random(), random()].map((share) => Math.round(100 * share)).sort((a, b) => a - b);
      rows.push(`p${person},item${item},${lower},${upper},${(500 + 9000 * random()).toFixed(1)}`);
    }
  }
  writeFileSync(source, `${rows.join("\n")}\n`);
}

function report(name, { wallSeconds, cpuSeconds }, file) {
  const size = `${(statSync(file).size / 1e6).toFixed(0)} MB`;
  console.log(
    `${name.padEnd(28)} ${wallSeconds.toFixed(1).padStart(5)} s ${cpuSeconds.toFixed(1).padStart(5)} CPU s ${size.padStart(7)}`,
  );
}

function onCommandLine() {
  console.log("Each figure is a whole process that reads one file and writes another.");
  for (const format of ["long", "wide", "sav", "xlsx"]) {
    const out = join(folder, format);
    report(`CSV to ${format}`, leeway(["convert", source, "--format", format, "--out", out]), out);
  }
  const again = join(folder, "again.csv");
  for (const format of ["long", "wide", "xlsx"])
    report(`${format} to long`, leeway(["convert", join(folder, format), "--out", again]), again);
  if (spawnSync("Rscript", ["--version"]).status !== 0) return;
  const script = `write.csv(read.csv("${join(folder, "long")}"), "${again}", row.names = FALSE)`;
  report("long to long, in base R", timed("Rscript", ["-e", script]), again);
}

async function inBrowser() {
  const host = await startStaticHost();
  const browser = await chromium.launchPersistentContext(join(folder, "profile"), launchOptions());
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.addInitScript(() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
    }).observe({ type: "longtask" });
  });
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const save = (name) => Promise.all([page.waitForEvent("download"), press(name)]);
  async function step(name, action) {
    await page.evaluate(() => Object.assign(window, { longest: 0 }) && undefined);
    const began = performance.now();
    await action();
    const longest = await page.evaluate(() => window.longest);
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    console.log(
      `${name.padEnd(28)} ${seconds.padStart(5)} s, longest task ${longest ? `${longest.toFixed(0)} ms` : "under 50 ms"}`,
    );
  }
  try {
    await page.goto(`${host.url}#/study/example/data`);
    await page.getByRole("button", { name: "Choose files" }).waitFor();
    await step("read, up to the wizard", async () => {
      await page.locator("input[type=file]").first().setInputFiles(source);
      await page.getByText("What Leeway understood").waitFor();
    });
    await step("store", async () => {
      await page.getByRole("button", { name: /^Import \d/ }).click();
      await page.getByText(/^This study holds/).waitFor();
    });
    for (const name of ["Long CSV", "Wide CSV", "SPSS file", "Excel workbook"])
      await step(name, () => save(`Download ${name}`));
    await step("backup", () => save("Download a backup"));
    await step("cancel Excel, then codebook", async () => {
      await press("Download Excel workbook");
      await page
        .getByRole("progressbar")
        .getByText(/[1-9]\d*%/)
        .waitFor();
      await press("Cancel");
      await save("Download Codebook");
    });
  } finally {
    await browser.close();
    host.stop();
  }
}

try {
  writeAnswers();
  console.log(`${flags.persons * ITEMS} answers; load ${loadavg()[0].toFixed(1)}`);
  await (flags.browser ? inBrowser() : onCommandLine());
} finally {
  rmSync(folder, { recursive: true });
}
