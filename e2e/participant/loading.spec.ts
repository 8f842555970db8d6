// What is fetched and built ahead of time must not show, count or stand in the way.
import { EventEmitter, once } from "node:events";
import { expect, test } from "@playwright/test";
import { answerSlider, currentItem, dual, host, next, shown, storedSessions, studyOf, take } from "./helpers.ts";

test("a script lost on the way gives a page that says so, and trying again leaves one session", async ({ page }) => {
  await host(page.context(), studyOf([dual("a")]));
  await page.route("**/assets/participant-*.js", (route) => route.abort());
  await page.goto("./#/take/trial");
  await expect(page.getByRole("heading")).toHaveText("This page did not load");
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  expect(await currentItem(page)).toBe("a");
  expect(await storedSessions(page)).toHaveLength(1);
});

test("the session begins while the code that draws it is still on its way, with one download", async ({ page }) => {
  let downloads = 0;
  page.on("request", (request) => request.url().endsWith("trial.json") && downloads++);
  await host(page.context(), studyOf([dual("a")]));
  const gate = new EventEmitter();
  const opened = once(gate, "open");
  await page.route("**/assets/react-*.js", (route) => opened.then(() => route.continue()));
  await page.goto("./#/take/trial", { waitUntil: "commit" });
  await expect.poll(() => page.evaluate(async () => (await indexedDB.databases()).length)).toBe(1);
  await expect.poll(() => storedSessions(page)).toHaveLength(1);
  gate.emit("open");
  expect(await currentItem(page)).toBe("a");
  expect(downloads).toBe(1);
});

test("the page that waits its turn is out of the document, and neither of its clocks runs", async ({ page }) => {
  await take(page, studyOf([dual("a"), dual("b", { timeLimit: 600 })]));
  await answerSlider(page, 20, 70);
  expect(await page.content()).not.toContain("Statement b");
  await next(page);
  await expect(shown(page).getByRole("heading")).toBeFocused();
  await answerSlider(page, 30, 60);
  await next(page);
  const [events] = await storedSessions(page);
  expect(events.map(({ type }) => type)).toEqual(["start", "answer", "timer", "answer", "finish"]);
  expect(events[3].timing.shownAt).toBeGreaterThanOrEqual(events[1].at);
  expect(events[3].answer).toEqual([30, 60]);
});
