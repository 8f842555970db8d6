// The slider under a finger, on a small screen.
import { expect, test } from "@playwright/test";
import {
  centre,
  dual,
  leaving,
  mouseDrag,
  next,
  onTrack,
  PHONE,
  shown,
  single,
  storedRows,
  studyOf,
  submitButton,
  take,
  touchDrag,
  values,
} from "./helpers.ts";

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

const tap = (page, { x, y }) => page.touchscreen.tap(x, y);

for (const [name, drag] of [
  ["touch", touchDrag],
  ["mouse", mouseDrag],
]) {
  test(`stacked handles part in every possible direction, by ${name}`, async ({ page }) => {
    const moves = [
      [0, 20],
      [30, 10],
      [30, 50],
      [70, 50],
      [70, 90],
      [100, 80],
    ];
    await take(page, studyOf(moves.map(([from], k) => dual(`i${k}`, { start: [from, from] }))));
    for (const [from, to] of moves) {
      await shown(page).waitFor();
      await drag(page, await onTrack(page, from), await onTrack(page, to));
      await expect.poll(() => values(page)).toEqual([Math.min(from, to), Math.max(from, to)]);
      await next(page);
    }
  });
}

test("a tap beside stacked handles opens the range, and two quick taps both count", async ({ page }) => {
  await take(page, studyOf([dual("a", { start: [40, 40] })]));
  const [high, low, higher] = [await onTrack(page, 80), await onTrack(page, 10), await onTrack(page, 95)];
  await tap(page, high);
  await expect.poll(() => values(page)).toEqual([40, 80]);
  // Stamped 100 ms apart, however slow the machine is.
  const device = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  await Promise.all(
    [low, higher].flatMap((point, k) => [
      device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp: now + k / 10 }),
      device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: now + k / 10 + 0.03 }),
    ]),
  );
  await expect.poll(() => values(page)).toEqual([10, 95]);
});

for (const [place, percent] of [
  ["the track", 30],
  ["a handle", 100],
]) {
  test(`a vertical swipe from ${place} scrolls and leaves the item unanswered`, async ({ page }) => {
    const items = ["a", "b", "c", "d", "e"].map((id) => dual(id, { required: false }));
    const study = await take(page, studyOf(items, {}, { layout: "block", slider: { movement: "touched" } }));
    const from = await onTrack(page.locator("[data-item=a]"), percent);
    await touchDrag(page, from, { x: from.x - 12, y: from.y - 130 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(page.locator("[data-answered=true]")).toHaveCount(0);
    await next(page);
    const [row] = await storedRows(page, study);
    expect(row.lower).toBeNaN();
    expect(row).not.toHaveProperty("first_touch_ms");
  });
}

test("two taps mark a first range anywhere, and later taps move the nearer end", async ({ page }) => {
  await take(page, studyOf([dual("a")]));
  for (const [percent, range] of [
    [65, [0, 65]],
    [85, [65, 85]],
    [30, [30, 85]],
  ]) {
    await tap(page, await onTrack(page, percent));
    await expect.poll(() => values(page)).toEqual(range);
  }
});

test("the first tap on Next counts, also straight after a quick drag", async ({ page }) => {
  await take(page, studyOf([single("a"), single("b"), single("c")]));
  for (let item = 0; item < 3; item++) {
    const button = await centre(submitButton(page));
    await touchDrag(page, await onTrack(page, 10), await onTrack(page, 90));
    await leaving(page, () => tap(page, button));
  }
});

test("a drag that the system interrupts is undone", async ({ page }) => {
  await take(page, studyOf([dual("a")]));
  await touchDrag(page, await onTrack(page, 0), await onTrack(page, 40), "touchCancel");
  await expect.poll(() => values(page)).toEqual([0, 100]);
  await expect(page.locator(".slider")).toHaveAttribute("data-answered", "false");
});

const TICKS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const SCREENS = {
  "at 320 px": {},
  "at 200% zoom": { viewport: { width: 400, height: 320 }, deviceScaleFactor: 2 },
};
for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, () => {
    test.use(screen);
    test("a tap on each tick, or on the track above it, gives its value", async ({ page }) => {
      await take(page, studyOf([single("a", { anchors: TICKS.map((value) => ({ value })) })]));
      await onTrack(page, 0);
      const tick = (value) => centre(page.locator(`.slider-tick[data-anchor="${value}"]`));
      for (const value of TICKS) {
        await tap(page, await tick(value));
        await expect.poll(() => values(page)).toEqual([value]);
      }
      for (const value of [0, 50, 10, 60, 20, 70, 30, 80, 40, 90, 50, 100]) {
        await tap(page, { x: (await tick(value)).x, y: (await onTrack(page, 0)).y });
        await expect.poll(() => values(page)).toEqual([value]);
      }
    });
  });
}

async function expectApart(labels, width) {
  const boxes = await labels.evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(0);
  for (const [k, a] of boxes.entries()) {
    expect(a.left).toBeGreaterThanOrEqual(0);
    expect(a.right).toBeLessThanOrEqual(width);
    const overlaps = (b) =>
      a.right > b.left + 0.5 && b.right > a.left + 0.5 && a.bottom > b.top + 0.5 && b.bottom > a.top + 0.5;
    expect(boxes.slice(k + 1).filter(overlaps)).toEqual([]);
  }
}

for (const language of ["en", "ar"]) {
  test(`labels stay apart and on the page in "${language}", and handles are 44 px`, async ({ page }) => {
    const labels = [
      "Disagree completely",
      "Disagree",
      "Disagree somewhat",
      "Undecided",
      "Agree somewhat",
      "Agree",
      "Agree completely",
    ];
    const anchors = labels.map((label, k) => ({ value: 1000 * (k - 3), label }));
    const slider = { min: -3000, max: 3000, step: 0.5, anchors, showNumbers: true };
    await take(page, studyOf([dual("a"), single("b")], { languages: [language] }, { slider }));
    for (const answers of [
      [
        [-2999.5, -2999],
        [-3000, -3000],
        [-3000, 3000],
        [2999.5, 3000],
        [0, 0.5],
      ],
      [[-2999.5], [2999.5]],
    ]) {
      await shown(page).waitFor();
      for (const answer of answers) {
        for (const handle of [0, answer.length - 1, 0])
          await page.getByRole("slider").nth(handle).fill(String(answer[handle]));
        expect(await values(page)).toEqual(answer);
        await expectApart(page.locator(".slider-value"), 320);
      }
      await expectApart(page.locator(".slider-label span, .slider-tick bdi"), 320);
      const { width, height } = await page.locator(".noUi-handle").first().boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(43.99);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      await next(page);
    }
  });
}
