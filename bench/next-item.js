// From the press on Next to the next item's first paint, with the CPU slowed four times. Needs `npm run build:app`.
// Usage: node bench/next-item.js [items ...]
import { loadavg } from "node:os";
import { quantile } from "d3-array";
import { centreOf, onStage, phoneWith, sliderStudy, slowDown, storedAnswers } from "./participant/stage.js";

/** Of a longer study only the last items are timed: with the most answers behind them, they are the slowest. */
const MEASURED = 80;

/** In the page: times each change of item, and checks that a commit of events came before it. */
function observe() {
  let pressed;
  let isStored;
  let item;
  addEventListener("pointerup", (event) => ([pressed, isStored] = [event.timeStamp, false]), true);
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode, options) {
    const opened = transaction.call(this, stores, mode, options);
    if (mode === "readwrite" && stores.includes("eventPages"))
      opened.addEventListener("complete", () => (isStored = true));
    return opened;
  };
  new MutationObserver(() => {
    const current = document.querySelector("[data-item]")?.dataset.item;
    if (current === item) return;
    item = current;
    const { port1, port2 } = new MessageChannel();
    const storedFirst = isStored;
    port1.onmessage = () => window.onPainted?.({ ms: performance.now() - pressed, storedFirst });
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document, { childList: true, subtree: true });
}

/** In the page: answers items as fast as it takes them. */
async function rush(count) {
  for (let item = 0; item < count; item++) {
    const form = document.querySelector("form");
    form.querySelector("input").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
    await Promise.resolve();
    form.requestSubmit();
    while (form.isConnected) await new Promise((resolve) => setTimeout(resolve));
  }
}

async function measure(browser, url, count) {
  const page = await phoneWith(browser, sliderStudy(count));
  await page.addInitScript(observe);
  await page.goto(`${url}#/take/bench`);
  await page.locator("form[data-shown=true]").waitFor();
  const [track, button] = [await centreOf(page, ".noUi-target"), await centreOf(page, "[type=submit]")];
  const rushed = Math.max(0, count - 1 - MEASURED);
  await page.evaluate(rush, rushed);
  await slowDown(page, 4);
  const times = [];
  for (let item = rushed + 1; item < count; item++) {
    await page.mouse.click(...track);
    // A person sees their answer before they press.
    await page.evaluate(async () => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      window.painted = new Promise((resolve) => (window.onPainted = resolve));
    });
    await page.mouse.click(...button);
    const { ms, storedFirst } = await page.evaluate(() => window.painted);
    if (!storedFirst) throw new Error("An item showed before its predecessor was stored.");
    times.push(ms);
  }
  if ((await storedAnswers(page)).length !== count - 1) throw new Error("Answers are missing.");
  await page.context().close();
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0));
  console.log(
    `${count} items: median ${median} ms, 95th percentile ${p95} ms, longest ${longest} ms (load ${loadavg()[0]})`,
  );
}

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [48, 1000];
await onStage(async (browser, url) => {
  for (const count of counts) await measure(browser, url, count);
});
