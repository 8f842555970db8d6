// Time to the first item on a slow phone and network, beside the same study in SurveyJS. Needs `npm run build`.
// SurveyJS is installed into a temporary folder, and both apps come gzipped from the same static host. Leeway is
// also timed from `leeway serve`, where the server must admit the participant first.
import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { median } from "d3-array";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { chromium } from "playwright";
import { build } from "vite";
import { launchOptions } from "../scripts/browser.js";
import { LeewayProcess } from "../test/server/support/leeway-process.js";
import { sliderStudy } from "./participant/stage.js";

/** Lighthouse's slow 4G, with the CPU slowed four times. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const RUNS = 5;

async function buildSurveyJs(folder, study, outDir) {
  const pages = study.blocks[0].items.map(({ id, text }) => ({
    elements: [{ type: "slider", sliderType: "range", name: id, title: text, isRequired: true }],
  }));
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(
    join(folder, "index.html"),
    '<!doctype html><div id="root"></div><script type="module" src="main.js"></script>',
  );
  writeFileSync(
    join(folder, "main.js"),
    `import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    import { Model } from "survey-core";
    import { Survey } from "survey-react-ui";
    import "survey-core/survey-core.fontless.min.css";
    createRoot(document.getElementById("root")).render(createElement(Survey, { model: new Model(${JSON.stringify({ pages })}) }));`,
  );
  execSync("npm install --silent react react-dom survey-core@3 survey-react-ui@3", { cwd: folder, stdio: "inherit" });
  await build({ configFile: false, root: folder, base: "./", logLevel: "error", build: { outDir } });
}

async function timeToItem(browser, url) {
  const context = await browser.newContext({ viewport: { width: 390, height: 760 } });
  const page = await context.newPage();
  const device = await context.newCDPSession(page);
  await device.send("Network.enable");
  await device.send("Network.emulateNetworkConditions", NETWORK);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => /Statement \d/.test(document.body?.textContent) && performance.now());
  const milliseconds = await shown.jsonValue();
  await context.close();
  return milliseconds;
}

const folder = mkdtempSync(join(tmpdir(), "leeway-bench-"));
const root = join(folder, "site");
const study = sliderStudy(48);
await buildSurveyJs(folder, study, join(root, "surveyjs"));
cpSync("dist/app", join(root, "leeway"), { recursive: true });
mkdirSync(join(root, "leeway/studies"));
writeFileSync(join(root, "leeway/studies/bench.json"), JSON.stringify({ version: 1, study }));

const app = new Hono().use(compress(), serveStatic({ root }));
const host = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
const browser = await chromium.launch(launchOptions());
const origin = `http://127.0.0.1:${host.address().port}`;
const server = await new LeewayProcess().start();
await (await server.researcher()).publish(study);

const links = {
  SurveyJS: `${origin}/surveyjs/`,
  "Leeway on a static host": `${origin}/leeway/#/take/bench`,
  "Leeway from its server": `${server.url}#/take/bench`,
};
const times = Object.values(links).map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [at, link] of Object.values(links).entries()) times[at].push(await timeToItem(browser, link));
}
const medians = times.map((runs) => median(runs));
for (const [at, name] of Object.keys(links).entries()) {
  console.log(`${name}: ${medians[at].toFixed(0)} ms, ${(medians[at] / medians[0]).toFixed(2)} times SurveyJS`);
}
await browser.close();
await server.remove();
host.close();
rmSync(folder, { recursive: true });
