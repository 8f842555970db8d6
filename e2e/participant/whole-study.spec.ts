// Every kind of page, from consent to the end: by keyboard alone, by touch alone, and under axe.
import { expect, test } from "@playwright/test";
import { EVERY_KIND, tour } from "./every-kind.ts";
import {
  centre,
  dual,
  expectAccessible,
  leaving,
  onTrack,
  PHONE,
  shown,
  storedRows,
  studyOf,
  submitButton,
  take,
  touchDrag,
} from "./helpers.ts";

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reaches it");
}

test("a whole study can be finished by keyboard alone", async ({ page }) => {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const press = async (target, ...keys) => {
    await tabTo(page, target);
    for (const key of keys) await page.keyboard.press(key);
  };
  const submit = () => leaving(page, () => press(submitButton(page), "Enter"));
  const [lower, upper] = [page.getByRole("slider").first(), page.getByRole("slider").last()];
  await take(page, EVERY_KIND);
  await press(button("I agree to take part"), "Enter");
  await submit();

  await press(lower, "Home");
  await expect(page.getByText("A wide range says")).toBeVisible();
  await press(button("Next"), "Enter");
  await press(lower, "PageUp", "PageUp", "PageUp", "PageUp");
  await press(button("Next"), "Enter");
  await press(lower, "Shift+End");
  await leaving(page, () => press(button("Next"), "Enter"));

  await press(lower, "PageUp", "ArrowRight");
  await press(upper, "PageDown");
  await submit();
  await press(lower, "ArrowLeft");
  await submit();
  for (const [role, keys] of [
    ["radio", ["ArrowDown"]],
    ["checkbox", ["Space", "Tab", "Space"]],
    ["radio", ["Space"]],
    ["radio", ["ArrowDown"]],
  ]) {
    await press(page.getByRole(role).first(), ...keys);
    await submit();
  }
  await press(page.getByRole("textbox", { name: "How far do you travel? km" }), "0");
  await tabTo(page, page.getByRole("textbox", { name: "Anything to add?" }));
  await page.keyboard.insertText('中文, "عربي"\nsecond line');
  await submit();

  await expect(page.getByRole("heading", { name: "Thank you" })).toBeFocused();
  expect(await storedRows(page, EVERY_KIND)).toMatchObject([
    { item: "range", lower: 11, upper: 90, input: "keyboard", position: 1 },
    { item: "point", value: -0.1 },
    { item: "choice", response: "o1" },
    { item: "multiple", response: "o0;o1" },
    { item: "likert", response: "1" },
    { item: "pictures", response: "teal", correct: 1 },
    { item: "number", response: "0", rtValid: 0 },
    { item: "optional", lower: NaN },
    { item: "text", response: '中文, "عربي"\nsecond line', position: 9 },
  ]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a whole study can be finished by touch alone", async ({ page }) => {
    const submit = () => leaving(page, () => submitButton(page).tap());
    const drag = async (from, to) => touchDrag(page, await onTrack(page, from), await onTrack(page, to));
    await take(page, EVERY_KIND);
    await page.getByRole("button", { name: "I agree" }).tap();
    await submit();
    await leaving(page, () => page.getByRole("button", { name: "Skip the practice" }).tap());
    await drag(0, 25);
    await drag(100, 60);
    await submit();
    await page.getByText("Often", { exact: true }).tap();
    await submit();
    for (let choices = 0; choices < 4; choices++) {
      await shown(page).locator(".take-option").first().tap();
      await submit();
    }
    await page.locator(".take-number input").fill("٣٫٥");
    await submit();
    const rows = await storedRows(page, EVERY_KIND);
    expect(rows.slice(0, 2)).toMatchObject([{ lower: 25, upper: 60 }, { value: 1 }]);
    expect(rows.slice(5, 7)).toMatchObject([{ correct: 0 }, { response: "3.5" }]);
    expect(rows.slice(0, 6).map((row) => row.input)).toEqual(new Array(6).fill("touch"));
  });

  test("the practice can be finished by following its tips", async ({ page }) => {
    await take(page, studyOf([{ kind: "practice", id: "practice" }, dual("a")]));
    const drag = async (from, to) => touchDrag(page, await onTrack(page, from), await onTrack(page, to));
    const goOn = () => page.getByRole("button", { name: "Next" }).tap();
    await drag(40, 10);
    await drag(60, 90);
    await expect(page.getByText("A wide range says")).toBeVisible();
    await goOn();
    await goOn();
    await expect(page.getByText("Drag each end towards")).toBeVisible();
    await drag(10, 45);
    await drag(90, 55);
    await expect(page.getByText("A narrow range says")).toBeVisible();
    await goOn();
    await expect(page.getByText("Drag the arrow above the range")).toBeVisible();
    const arrow = await centre(page.locator(".slider-span").filter({ visible: true }));
    await touchDrag(page, arrow, { ...arrow, x: (await onTrack(page, 85)).x });
    await expect(page.getByText("Where the range lies says")).toBeVisible();
    await goOn();
    await expect(page.getByRole("heading", { name: "Statement a" })).toBeVisible();
  });

  test("axe finds no violation in Arabic, in the dark, and nothing scrolls sideways", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    await take(page, EVERY_KIND, "?lang=ar");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await expect(page.getByRole("button", { name: "أوافق على المشاركة" })).toBeVisible();
    await tour(page, async (name) => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      if (!name.includes("-") || name.startsWith("range")) await expectAccessible(page);
    });
  });
});

test("axe finds no violation on any page: unanswered, refused or answered", async ({ page }) => {
  await take(page, EVERY_KIND);
  await tour(page, () => expectAccessible(page));
});
