// How long the explorer takes to redraw while a control is dragged. Run `npm run build` first.
import { loadavg } from "node:os";
import { quantile } from "d3-array";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/browser.js";
import { LeewayProcess } from "../test/server/support/leeway-process.js";

const FRAME_MS = 1000 / 60;
const MOVES = Number(process.argv[2] ?? 120);
const VIEWS = [
  { address: "range", control: ".explore-dial input" },
  { address: "point", control: ".explore-dial input" },
  { address: "posterior/a=50-100&b=40-90&c=30-55&d=60-80", control: ".slider-track" },
  { address: "dependence", control: ".explore-dial input" },
];

/** In the page: from a move of the pointer until the next frame's script, style, layout and paint are done. */
function watchMoves() {
  const outlines = () =>
    Array.from(document.querySelectorAll(".explore-pictures path"), (path) => path.getAttribute("d")).join();
  const afterFrame = () =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
  const time = async () => {
    const before = outlines();
    const began = performance.now();
    await afterFrame();
    return { ms: performance.now() - began, redrawn: outlines() !== before };
  };
  addEventListener("pointermove", () => Object.assign(window, { lastMove: time() }), { capture: true });
}

const server = await new LeewayProcess().start();
const browser = await chromium.launch(launchOptions());
try {
  for (const { address, control } of VIEWS) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
    await page.goto(new URL(`#/explore/${address}`, server.url).href);
    const { x, y, width, height } = await page.locator(control).first().boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.evaluate(watchMoves);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const moves = [];
    for (let move = 1; move <= MOVES; move++) {
      const there = Math.abs(((move + 10) % 40) - 20) / 20;
      await page.mouse.move(x + width * (0.1 + 0.8 * there), y + height / 2);
      moves.push(await page.evaluate(() => window.lastMove));
    }
    const { metrics } = await devtools.send("Performance.getMetrics");
    const cpuMs = (1000 * metrics.find(({ name }) => name === "TaskDuration").value) / MOVES;
    const [middle, high, longest] = [0.5, 0.95, 1].map((p) => quantile(moves, p, ({ ms }) => ms).toFixed(1));
    const inTime = moves.filter(({ ms }) => ms <= FRAME_MS).length;
    const inNextFrame = moves.filter(({ redrawn }) => redrawn).length;
    const times = `median ${middle} ms, 95th percentile ${high} ms, longest ${longest} ms, CPU ${cpuMs.toFixed(1)} ms a move`;
    console.log(`${address.split("/")[0].padEnd(10)} ${times}`);
    console.log(
      `${"".padEnd(10)} of ${MOVES} moves, ${inNextFrame} were in the next frame and ${inTime} within 16.7 ms`,
    );
    await page.close();
  }
  console.log(`Load ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  await server.remove();
}
