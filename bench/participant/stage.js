// The built app on a static host, and a browser to open it in.
import { chromium } from "playwright";
import { launchOptions } from "../../scripts/browser.js";
import { startStaticHost } from "../../scripts/static-host.js";

/** Runs `work(browser, url)`, and stops both afterwards. */
export async function onStage(work, launch = () => chromium.launch(launchOptions())) {
  const host = await startStaticHost();
  let browser;
  try {
    browser = await launch();
    return await work(browser, host.url);
  } finally {
    await browser?.close();
    host.stop();
  }
}

export function sliderStudy(count, fields = {}) {
  const anchors = [{ value: 0, label: "Not at all" }, { value: 50 }, { value: 100, label: "Fully" }];
  const items = Array.from({ length: count }, (_, k) => ({ kind: "dual", id: `q${k}`, text: `Statement ${k}` }));
  const blocks = [{ id: "main", slider: { anchors, showNumbers: true }, items }];
  return { format: 1, id: "bench", title: "Benchmark", blocks, ...fields };
}

/** A phone-sized page whose host offers `study`. */
export async function phoneWith(browser, study) {
  const context = await browser.newContext({ viewport: { width: 390, height: 760 } });
  if (study) await context.route("**/studies/bench.json", (route) => route.fulfill({ json: { version: 1, study } }));
  return context.newPage();
}

export async function slowDown(page, rate) {
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate });
}

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return [x + width / 2, y + height / 2];
}

export function storedAnswers(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("leeway"));
    const pages = await result(database.transaction("eventPages").objectStore("eventPages").getAll());
    return pages.flatMap(({ events }) => events).filter((event) => event.type === "answer");
  });
}
