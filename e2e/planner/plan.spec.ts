import { expect, test } from "@playwright/test";
import { simulate } from "../../src/analysis/simulate.ts";
import { writeLongCsv } from "../../src/exchange/write/long.ts";
import { button, csvRows, expectAccessible, FIT, fitModel, fromMenu, importStudy } from "../results/helpers.ts";

async function plan(page, persons: string, items: string, replications: number) {
  await page.getByLabel("Numbers of people").fill(persons);
  await page.getByLabel("Numbers of items").fill(items);
  await page.getByLabel("Data sets of each size").fill(String(replications));
  await button(page, "Simulate and fit").click();
}

const table = async (page, name: string) =>
  csvRows(await fromMenu(page, button(page, "Download tables"), new RegExp(`^${name}`)));

test("a plan shows what more items gain and what rounding costs", async ({ page }) => {
  await page.goto("./#/plan");
  await page.getByText("Rounding, missing answers and more").click();
  await page.getByLabel("Slider steps").fill("4");
  await plan(page, "40", "4, 16", 1);
  await expect(page.getByText("Finished: 4 of 4 fits")).toBeVisible(FIT);
  await expect(page.getByText(/Rounding to 4 steps changes the RMSE by .* for expansion η/)).toBeVisible();
  await expect(page.getByRole("img", { name: "Location θ" })).toContainText("Coverage");
  await expect(page.getByText(/^leeway recover --model ddrm .*--persons 40 --items 4,16 .*--steps 4/)).toBeVisible();
  await expectAccessible(page);

  const [short, long] = (await table(page, "recovery")).filter(({ parameter }) => parameter === "eta");
  expect(Number(long.rmse)).toBeLessThan(Number(short.rmse));
  expect(Number(long.correlation)).toBeGreaterThan(0.85);
  await page.getByRole("tab", { name: "Items" }).click();
  await expect(page.getByRole("figure", { name: "Precision τ" })).toBeVisible();
});

test("results come in while it runs, and a stopped plan goes on after a reload", async ({ page }) => {
  await page.goto("./#/plan");
  await plan(page, "20", "4", 100);
  await expect(page.getByRole("figure", { name: "Location θ" })).toBeVisible(FIT);
  await button(page, "Stop").click();
  const stopped = await page.getByText(/Stopped after \d+ of 100 fits/).textContent();
  const before = await table(page, "fits");
  await page.reload();
  await expect(page.getByText(stopped)).toBeVisible();
  await button(page, "Go on").click();
  await expect(page.getByText(new RegExp(`^(?!${before.length} )\\d+ of 100 fits done`))).toBeVisible(FIT);
  await button(page, "Stop").click();
  const after = await table(page, "fits");
  expect(after.length).toBeGreaterThan(before.length);
  expect(after).toEqual(expect.arrayContaining(before));
});

test("a saved fit serves as the pilot", async ({ page }) => {
  const answers = writeLongCsv(simulate({ model: "brm", persons: 40, items: 6, scales: 2, seed: 3 }).table);
  await importStudy(page, { name: "first-try.csv", mimeType: "text/csv", buffer: Buffer.from(answers) });
  await fitModel(page);
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await page.getByLabel("True values").selectOption({ index: 2 });
  await expect(page.getByText("Beta response model, fitted to 40 people.")).toBeVisible();
  await plan(page, "30", "8", 1);
  await expect(page.getByText("Finished: 1 of 1 fit")).toBeVisible(FIT);
  await expect(page.getByRole("figure", { name: "Location θ (scale2)" })).toBeVisible();
});

test("sizes that cannot work are refused with the reason", async ({ page }) => {
  await page.goto("./#/plan");
  await plan(page, "many", "6", 1);
  await expect(page.getByRole("alert")).toContainText("People: Give whole numbers");
  await page.getByLabel("Model").selectOption("bfhm");
  await plan(page, "100", "6", 1);
  await expect(page.getByRole("alert")).toContainText("at least 3 items in each scale");
});
