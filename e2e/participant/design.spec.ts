// Consent, order, branches, going back, time limits and timing.
import { expect, test } from "@playwright/test";
import { orderOptions, planPages } from "../../src/study/plan.ts";
import {
  answerSlider,
  currentItem,
  dual,
  expectAccessible,
  leaving,
  next,
  shown,
  single,
  storedRows,
  storedSessions,
  studyOf,
  submitButton,
  take,
} from "./helpers.ts";

const options = ["a", "b", "c", "d", "e"].map((id) => ({ id, text: `Option ${id}` }));
const choice = (id, fields = {}) => ({ kind: "choice", id, text: `Question ${id}`, options, ...fields });
const back = (page) => leaving(page, () => page.getByRole("button", { name: "Back" }).click());

test("declining consent ends the study, with the decline code only", async ({ page }) => {
  const panel = { kind: "other", completionCode: "DONE", declineCode: "NOPE" };
  const study = await take(page, studyOf([single("a")], { consent: "May we?", panel }));
  await page.getByRole("button", { name: "I do not agree" }).click();
  await expect(page.getByText("NOPE")).toBeVisible();
  await expect(page.getByText("DONE")).toHaveCount(0);
  await expectAccessible(page);
  expect(await storedRows(page, study)).toEqual([]);
});

test("Markdown and questions stay text, and no outside image loads", async ({ page }) => {
  const text = "<b>bold</b> **strong** [bad](javascript:void(0)) [good](https://example.org) ![pixel](/lab/pixel.png)";
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await take(page, studyOf([{ kind: "instructions", id: "i", text }, single("__proto__", { text: "<i>x</i>" })]));
  await expect(page.locator(".take-prose")).toHaveText("<b>bold</b> strong bad good pixel");
  await expect(page.getByRole("link")).toHaveText(["good"]);
  await next(page);
  await expect(page.getByRole("heading")).toHaveText("<i>x</i>");
  expect(requests.filter((url) => url.includes("pixel"))).toEqual([]);
});

// The uniformity of these plans over seeds is tested in test/study/plan.test.ts.
for (const layout of ["item", "block"]) {
  test(`items and options follow the seed's order with one ${layout} a page`, async ({ page }) => {
    const items = ["p", "q", "r", "s", "t", "u"].map((id) => choice(id, { shuffleOptions: true, required: false }));
    const study = await take(page, studyOf(items, {}, { shuffle: true, pick: 5, layout }));
    const [[{ seed }]] = await storedSessions(page);
    const onScreen = [];
    for (const _ of planPages(study, seed)) {
      await shown(page).waitFor();
      for (const section of await page.locator("[data-item]").all()) {
        const order = await section.getByRole("radio").evaluateAll((radios) => radios.map((radio) => radio.value));
        onScreen.push({ item: await section.getAttribute("data-item"), option_order: order.join(";") });
      }
      await next(page);
    }
    const planned = planPages(study, seed).flatMap((page) => page.items);
    const order = (item) =>
      orderOptions(item, seed)
        .map((option) => option.id)
        .join(";");
    expect(onScreen).toEqual(planned.map((item) => ({ item: item.id, option_order: order(item) })));
    expect(await storedRows(page, study)).toMatchObject(onScreen.map((row, k) => ({ ...row, position: k + 1 })));
  });
}

test("a block shows only in its condition and after its answer, and Back keeps every attempt", async ({ page }) => {
  const blocks = [
    { id: "ask", items: [choice("gate")] },
    { id: "follow", showIf: { item: "gate", anyOf: ["a"] }, items: [single("follow-up")] },
    { id: "x", conditions: ["x"], items: [single("only-x")] },
    { id: "y", conditions: ["y"], items: [single("only-y")] },
  ];
  const study = await take(page, studyOf([], { blocks, conditions: ["x", "y"], allowBack: true }));
  const [[{ condition }]] = await storedSessions(page);
  await page.getByText("Option a").click();
  await next(page);
  expect(await currentItem(page)).toBe("follow-up");
  await back(page);
  await expect(page.getByRole("radio", { name: "Option a" })).toBeChecked();
  await page.getByText("Option b").click();
  await next(page);
  expect(await currentItem(page)).toBe(`only-${condition}`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuetext", "1 of 2");
  expect(await storedRows(page, study)).toMatchObject([
    { response: "a", attempt: 1, position: 1, rtValid: 1, condition },
    { response: "b", attempt: 2, position: 1, rtValid: 0, reshown: 1 },
  ]);
});

test("there is no way back by default, and a double click leaves only one page", async ({ page }) => {
  const study = await take(page, studyOf(["a", "b", "c"].map((id) => single(id, { required: false }))));
  await leaving(page, () => submitButton(page).evaluate((button) => [button.click(), button.click()]));
  expect(await currentItem(page)).toBe("b");
  await expect(page.getByRole("button", { name: "Back" })).toHaveCount(0);
  expect(await storedRows(page, study)).toHaveLength(1);
});

test("a number that is none, or is out of range, stops even an optional item", async ({ page }) => {
  const item = { kind: "number", id: "age", text: "Age", min: 18, integer: true, required: false };
  const study = await take(page, studyOf([item]));
  for (const [typed, message] of [
    ["old", "enter a number"],
    ["20.5", "whole number"],
    ["17", "18 or more"],
  ]) {
    await page.getByRole("textbox").fill(typed);
    await submitButton(page).click();
    await expect(page.getByRole("textbox")).toHaveAccessibleDescription(new RegExp(message));
  }
  await page.getByRole("textbox").fill(" 31 ");
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([{ response: "31" }]);
});

test("time limits of an item and a block run on through a reload", async ({ page }) => {
  await page.clock.install();
  const timed = [choice("a", { timeLimit: 3600, correct: "a" }), choice("b", { correct: "a" }), choice("unreached")];
  const blocks = [
    { id: "timed", shuffle: false, timeLimit: 3 * 3600, items: timed },
    { id: "after", items: [single("z")] },
  ];
  const study = await take(page, studyOf([], { blocks, allowBack: true }));
  await expect(page.getByRole("timer")).toBeVisible();
  await page.clock.fastForward("40:00");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText(/ (1\d:\d\d|20:00)$/);
  await leaving(page, () => page.clock.fastForward("21:00"));
  expect(await currentItem(page)).toBe("b");
  await expect(page.getByText("Time ran out")).toBeVisible();
  await leaving(page, () => page.clock.fastForward("02:00:00"));
  expect(await currentItem(page)).toBe("z");
  await expect(page.getByRole("button", { name: "Back" })).toHaveCount(0);
  expect(await storedRows(page, study)).toMatchObject([
    { item: "a", timedOut: 1, correct: 0, rtValid: 0 },
    { item: "b", timedOut: 1, correct: 0, rtValid: 1 },
  ]);
});

test("a study's own limit ends it, and what was filled in on a page of several questions counts", async ({ page }) => {
  await page.clock.install();
  const items = ["a", "b"].map((id) => choice(id, { correct: "a" }));
  const study = await take(page, studyOf(items, { timeLimit: 3600 }, { layout: "block" }));
  await expect(page.getByRole("timer")).toBeVisible();
  await page.getByText("Option a").first().click();
  await leaving(page, () => page.clock.fastForward("01:00:01"));
  await expect(page.getByRole("heading")).toHaveText("Thank you");
  await expect(page.getByText("Time ran out")).toBeVisible();
  expect(await storedRows(page, study)).toMatchObject([
    { correct: 1, timedOut: 0 },
    { correct: 0, timedOut: 1 },
  ]);
});

test("time in a hidden tab is recorded beside the elapsed time, which is then not a clean one", async ({ page }) => {
  await page.clock.install();
  const study = await take(page, studyOf([dual("a"), dual("b")]));
  // Headless browsers keep every tab visible, so the page is told as a browser would tell it.
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await shown(page).waitFor();
  await page.clock.fastForward("10:00");
  await setHidden(true);
  await page.clock.fastForward("30:00");
  await setHidden(false);
  await answerSlider(page, 20);
  await next(page);
  await answerSlider(page, 20, 60);
  await next(page);
  const [hidden, clean] = await storedRows(page, study);
  expect(Math.floor(hidden.hidden_ms / 600_000)).toBe(3);
  expect(Math.floor(hidden.rtMs / 600_000)).toBe(4);
  expect([hidden.rtValid, clean.rtValid, clean.hidden_ms]).toEqual([0, 1, 0]);
  expect(clean.first_touch_ms).toBeLessThan(clean.last_move_ms);
  expect(clean.last_move_ms).toBeLessThan(clean.rtMs);
});

test("the clock starts only once the item's images are ready", async ({ page }) => {
  await page.addInitScript(() => {
    const ready = new Promise((resolve) => Object.assign(window, { finishDecoding: resolve }));
    HTMLImageElement.prototype.decode = () => ready;
  });
  await page.goto("./#/take/ability");
  await next(page);
  await expect(page.locator("[data-item] img")).toHaveCount(9);
  await expect(page.locator("[data-item]")).toBeHidden();
  await expect(page.getByRole("timer")).toHaveCount(0);
  await page.evaluate(() => window.finishDecoding());
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(page.getByRole("radio")).toHaveCount(8);
  await expectAccessible(page);
});

test("the browser's language is taken, can be changed midway, and is recorded per answer", async ({ browser }) => {
  const page = await (await browser.newContext({ locale: "de-AT" })).newPage();
  const text = { en: "Cheerful", de: "Fröhlich", es: "Alegre" };
  const study = await take(
    page,
    studyOf([single("a", { text }), single("b", { text })], { languages: ["en", "de", "es"] }),
  );
  await expect(page.getByRole("heading")).toHaveText("Fröhlich");
  await answerSlider(page, 10);
  await leaving(page, () => page.getByRole("button", { name: "Weiter" }).click());
  await page.getByLabel("Sprache").selectOption("es");
  await expect(page.getByRole("heading")).toHaveText("Alegre");
  await answerSlider(page, 10);
  await leaving(page, () => page.getByRole("button", { name: "Terminar" }).click());
  expect(await storedRows(page, study)).toMatchObject([{ language: "de" }, { language: "es" }]);
});
