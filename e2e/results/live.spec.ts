import { expect, test } from "@playwright/test";
import { currentItem, next, shown, skipExampleIntroduction, storedSessions, values } from "../participant/helpers.ts";
import { button, csvRows, downloaded, expectAccessible, FIT, openPage } from "./helpers.ts";

const latest = (page) => page.getByRole("region", { name: "Latest participant" });

/** Answers by keyboard, which takes far fewer frames than dragging, and returns what the sliders showed. */
async function answerExample(page, count) {
  await page.bringToFront();
  const answers = new Map();
  while (answers.size < count) {
    await shown(page).waitFor();
    if ((await page.getByRole("slider").count()) > 0) {
      for (let k = 0; k <= answers.size % 3; k++) await page.getByRole("slider").first().press("PageUp");
      answers.set(await currentItem(page), await values(page));
    }
    await next(page);
  }
  return answers;
}

test("answer the example, reload midway, see the estimate appear, and export every answer and time", async ({
  page,
  context,
}) => {
  const researcher = await context.newPage();
  await researcher.goto("./#/study/example/live");
  await expect(researcher.getByText("No answers to fit yet")).toBeVisible();

  await page.bringToFront();
  await page.goto("./#/take/example");
  await skipExampleIntroduction(page);
  const first = await answerExample(page, 2);
  await expect(latest(researcher)).toContainText("2 answers", FIT);
  // Refitting after each of the other answers would only slow the test.
  await openPage(researcher, "Data");
  const early = await answerExample(page, 20);
  await page.reload();
  const answers = new Map([...first, ...early, ...(await answerExample(page, 26))]);
  expect(answers.size).toBe(48);
  await researcher.bringToFront();
  await openPage(researcher, "Live");

  await expect(latest(researcher)).toContainText("48 answers", FIT);
  await expect(latest(researcher).getByText("You", { exact: true })).toBeVisible();
  await expect(researcher.getByText("With nobody to compare with")).toBeVisible();
  await expect(latest(researcher).getByRole("status")).toHaveCount(3, FIT);
  await expect(researcher.getByText(/^Rough estimates|The fit converged/)).toBeVisible(FIT);
  // Alone, a person cannot be told from the items, so the interval is about as wide as the population.
  const [, low, high] = (await latest(researcher).getByLabel("Expansion η").textContent()).match(/\[−(.+),\s(.+)\]/);
  expect(Number(low) + Number(high)).toBeGreaterThan(3);

  await openPage(researcher, "Data");
  const rows = csvRows(await downloaded(researcher, () => button(researcher, "Download Long CSV").click()));
  const given = (row) => (row.value === "" ? [row.lower, row.upper] : [row.value]).map(Number);
  expect(new Map(rows.map((row) => [row.item, given(row)]))).toEqual(answers);
  const [events] = await storedSessions(page);
  const times = events.filter(({ type }) => type === "answer").map(({ item, timing }) => [item, timing.submitMs]);
  expect(rows.map((row) => [row.item, Number(row.rt_ms)])).toEqual(times);
  expect(Math.min(...times.map(([, ms]) => ms))).toBeGreaterThan(0);
});

test("a demo is a study of its own, where a new person is provisional until the next fit", async ({ page }) => {
  await page.goto("./#/study/example/live");
  await button(page, "Make a demo study").click();
  await expect(page.getByText("Simulated participants", { exact: true })).toBeVisible();
  await expect(page.getByText("The fit converged")).toBeVisible(FIT);
  await expect(page.getByRole("img", { name: "Expansion against location" })).toBeVisible();
  await expectAccessible(page);

  const table = page.getByRole("table", { name: "Estimates" });
  const before = Number(await table.getAttribute("aria-rowcount"));
  await button(page, "Watch more people answer").click();
  await expect(table.getByText("Provisional").first()).toBeVisible();
  await button(page, "Stop the arrivals").click();
  await expect(button(page, "Watch more people answer")).toBeVisible();
  await expect(table.getByText("Provisional")).toHaveCount(0, FIT);
  expect(Number(await table.getAttribute("aria-rowcount"))).toBeGreaterThan(before);

  await table.getByRole("button", { name: "Expansion η" }).click();
  const cells = await table.locator("td:nth-child(3) > span > :first-child").allTextContents();
  const medians = cells.map((text) => Number(text.replace("−", "-")));
  expect(medians[0]).toBeLessThan(-1);
  expect(medians).toEqual(medians.toSorted((a, b) => a - b));

  await page.goto("./#/study/example/live");
  await expect(page.getByText("No answers to fit yet")).toBeVisible();
});

test("an ability test shows ability and speed, for each scale too", async ({ page }) => {
  await page.goto("./#/study/ability/live");
  await button(page, "Make a demo study").click();
  await expect(latest(page).getByLabel("General speed")).toContainText("95% interval", FIT);
  await page.getByLabel("Scale", { exact: true }).selectOption({ index: 1 });
  await expect(latest(page).getByLabel(/^Ability \(/)).toContainText("95% interval");
  await expect(page.getByRole("img", { name: "Speed against ability" })).toBeVisible();
});
