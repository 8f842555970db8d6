import { expect, test } from "@playwright/test";
import { knownCalibration } from "../../test/participant/calibration.ts";
import { answerSlider, dual, expectAccessible, next, studyOf, take } from "./helpers.ts";

test("a calibrated study ends with the participant's own estimates, also offline", async ({ page, context }) => {
  const items = [dual("a"), dual("b", { reverse: true }), dual("c")];
  const feedback = { calibration: knownCalibration("ddrm", items), scales: [{ scale: "calm", label: "Calmness" }] };
  await take(page, studyOf(items, { feedback }));
  const keptFiles = async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map((request) => request.url).join(" ") : "";
  };
  await expect.poll(() => page.evaluate(keptFiles)).toContain("feedback-worker");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  await context.setOffline(true);
  for (const range of [
    [80, 90],
    [10, 20],
    [75, 85],
  ]) {
    await answerSlider(page, ...range);
    await next(page);
  }
  await expect(page.getByRole("heading", { name: "Calmness: Where your answers lie" })).toBeVisible();
  const numbers = async (role) => (await page.locator(`[data-role=${role}] p`).textContent()).match(/\d+/g).map(Number);
  const [[location, , low, high], [expansion]] = [await numbers("location"), await numbers("expansion")];
  expect([location > 80, low < location, location <= high, expansion < 35]).toEqual([true, true, true, true]);
  await expect(page.getByText("250 earlier participants")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Calmness: Where your answers lie" })).toBeVisible();
});
