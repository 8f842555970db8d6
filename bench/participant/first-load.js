// Everything that a participant's browser fetches until the first question is on screen, gzipped.
import { gzipSync } from "node:zlib";
import { phoneWith, sliderStudy } from "./stage.js";

export const BUDGET_BYTES = 150_000;

const CASES = [
  { name: "example", id: "example" },
  { name: "ability test", id: "ability" },
  {
    name: "48 items in Arabic, with consent",
    id: "bench",
    study: sliderStudy(48, { languages: ["ar"], consent: "نص" }),
  },
];

async function filesOf(browser, url, { id, study }) {
  const page = await phoneWith(browser, study);
  const files = new Map();
  page.context().on("response", (response) => {
    const isFile = response.ok() && response.url().startsWith(url);
    if (isFile && !files.has(response.url())) files.set(response.url(), response.body());
  });
  await page.goto(`${url}#/take/${id}`);
  // Consent, instructions and practice come first. On the practice page, the last button skips it.
  while (true) {
    const current = await page.waitForSelector(".take-page:not([data-shown=false])");
    if (await current.$("[data-item]")) break;
    await ((await current.$(".take-link")) ?? (await current.$(".take-primary"))).click();
    await page.waitForFunction((element) => !element.isConnected, current);
  }
  // A headless browser may not fetch these, and the page's own request hides the worker's script.
  for (const name of ["logo.svg", "service-worker.js"]) files.set(url + name, (await fetch(url + name)).arrayBuffer());
  const sizes = [];
  for (const [address, body] of files)
    sizes.push([address.slice(url.length) || "index.html", gzipSync(await body).length]);
  await page.context().close();
  return sizes.sort((a, b) => b[1] - a[1]);
}

export async function firstLoads(browser, url) {
  const loads = [];
  for (const study of CASES) {
    const files = await filesOf(browser, url, study);
    loads.push({ name: study.name, files, bytes: files.reduce((sum, [, bytes]) => sum + bytes, 0) });
  }
  return loads;
}
