// Finds a Chrome or Chromium for the browser tests and benchmarks, or gets one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], "Google/Chrome/Application/chrome.exe")),
];

/** The path of an installed browser, if there is one. `LEEWAY_BROWSER` names it outright. */
function findBrowser() {
  const chosen = process.env.LEEWAY_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`LEEWAY_BROWSER names ${chosen}, which does not exist.`);
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return chosen || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

export function findOrInstallBrowser() {
  const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" });
  if (!findBrowser()) {
    console.log("No Chrome or Chromium found. Downloading Playwright's Chromium.");
    run("npx playwright install --no-shell chromium");
  }
  if (!findBrowser() && process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    console.log("The download failed. Installing the system's chromium package.");
    run("apt-get update && apt-get install -y chromium");
  }
  const browser = findBrowser();
  if (!browser) throw new Error("Install Chrome or Chromium, or set LEEWAY_BROWSER to its path.");
  return browser;
}

/** Playwright's launch options for that browser, which then contacts no host of its own accord. */
export function launchOptions(...args) {
  return { executablePath: findBrowser(), args: ["--disable-quic", "--disable-background-networking", ...args] };
}
