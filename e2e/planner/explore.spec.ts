import { expect, test } from "@playwright/test";
import { mouseDrag, onTrack } from "../participant/helpers.ts";
import { button, expectAccessible } from "../results/helpers.ts";

const outline = (page) => page.locator(".explore-ranges").getAttribute("d");

test("the dials move the expected range, and the address restores the very same picture", async ({ page, context }) => {
  await page.goto("./#/explore");
  await expect(page.getByText("expects a range from 33 to 67")).toBeVisible();
  await page.getByRole("slider", { name: "Location θ − δ" }).fill("2");
  // The shapes are in the ratio e : 1 : 1/e.
  await expect(page.getByText("expects a range from 67 to 91")).toBeVisible();
  const first = await outline(page);
  expect(first.match(/M/g)).toHaveLength(50);
  await button(page, "Draw again").click();
  await expect(page).toHaveURL(/#\/explore\/range\/location=2&seed=2$/);
  expect(await outline(page)).not.toBe(first);

  await button(page, "Link to this view").click();
  const slide = await context.newPage();
  await slide.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect(await outline(slide)).toBe(await outline(page));
  await slide.getByRole("tab", { name: "Points" }).click();
  await expect(slide.getByText("expects an answer near 88")).toBeVisible();
  await button(slide, "Reset").click();
  await expect(slide.getByText("expects an answer near 50")).toBeVisible();
});

test("setting a range narrows the posterior", async ({ page }) => {
  await page.goto("./#/explore/posterior");
  const slider = page.locator(".slider").first();
  await mouseDrag(page, await onTrack(slider, 0), await onTrack(slider, 70));
  await expect(page.getByText(/^After 1 answer, location θ is 1\.\d \[0\.\d/)).toBeVisible();
  await expect(page).toHaveURL(/posterior\/a=70-100$/);
  await button(page, "Clear the answers").click();
  await expect(page.getByText("Set how well each statement fits you")).toBeVisible();
});

test("a mistyped or extreme address still gives pictures, and the header's link leads back", async ({ page }) => {
  for (const address of [
    "nothing/tau=x&location=1e9&seed=-",
    "range/location=-4&expansion=-4&tau=0&alpha=1&alphaExpansion=1",
    "point/tau=4&alpha=1&location=4",
    "posterior/a=900-100&b=x&c=0-0",
  ]) {
    await page.goto(`./#/explore/${address}`);
    await expect(page.locator(".explore-region").first()).toHaveAttribute("d", /^M\d/);
    expect(await page.locator(".explore-view").innerHTML()).not.toMatch(/NaN|Infinity/);
  }
  await page.getByRole("link", { name: "Explore" }).click();
  await expect(page.getByText("expects a range from 33 to 67")).toBeVisible();
});

test("every view is accessible on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("./#/explore");
  for (const name of ["Ranges", "Points", "Estimates", "Raw scores"]) {
    await page.getByRole("tab", { name }).click();
    await expect(page.getByRole("tabpanel", { name })).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  await expect(page.getByText(/traits correlate at 0\.00, and the means of their answers at −0\.[4-7]/)).toBeVisible();
});
