// Recorded response times against scripted delays. Needs `npm run build:app`.
// The reference shares no code with the app: a delay runs from the browser's own report of when the question
// was presented (Element Timing) to the moment at which this script sends the release of the button.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { deviation, mean, quantile } from "d3-array";
import { centreOf, onStage, phoneWith, sliderStudy, slowDown, storedAnswers } from "./participant/stage.js";

const DELAYS_MS = Array.from({ length: 24 }, (_, k) => [300, 500, 1000, 2000][k % 4]);

/** The page's and this script's fine clocks each start from the system's; this is their offset to it. */
function clockOffset() {
  const start = Date.now();
  while (Date.now() === start);
  return Date.now() - performance.now();
}

function observe() {
  new MutationObserver(() =>
    document.querySelector("[data-item] h1")?.setAttribute("elementtiming", "question"),
  ).observe(document, {
    childList: true,
    subtree: true,
  });
  window.presented = [];
  new PerformanceObserver((list) =>
    window.presented.push(...list.getEntries().map((entry) => entry.renderTime)),
  ).observe({
    type: "element",
  });
}

async function measure(browser, url, rate) {
  const page = await phoneWith(browser, sliderStudy(DELAYS_MS.length));
  await page.addInitScript(observe);
  await page.goto(`${url}#/take/bench`);
  await page.locator("form[data-shown=true]").waitFor();
  const [track, button] = [await centreOf(page, ".noUi-target"), await centreOf(page, "[type=submit]")];
  const toOurClock = (await page.evaluate(clockOffset)) - clockOffset();
  await slowDown(page, rate);
  const delays = [];
  for (const [item, delay] of DELAYS_MS.entries()) {
    const presented = toOurClock + (await (await page.waitForFunction((k) => window.presented[k], item)).jsonValue());
    await page.mouse.click(...track);
    await page.mouse.move(...button);
    await page.mouse.down();
    await sleep(Math.max(0, presented + delay - performance.now()));
    delays.push(performance.now() - presented);
    await page.mouse.up();
  }
  await page.locator(".take-outcome").waitFor();
  const errors = (await storedAnswers(page)).map(({ timing }, k) => timing.submitMs - delays[k]);
  await page.context().close();
  const figures = [mean(errors), deviation(errors), quantile(errors.map(Math.abs), 0.95)].map((ms) => ms.toFixed(1));
  console.log(
    `CPU slowed ${rate}x, ${errors.length} items: mean error ${figures[0]} ms, SD ${figures[1]} ms, ` +
      `95% within ${figures[2]} ms (load ${loadavg()[0]})`,
  );
}

await onStage(async (browser, url) => {
  for (const rate of [1, 4]) await measure(browser, url, rate);
});
