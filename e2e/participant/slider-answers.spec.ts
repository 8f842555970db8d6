// What counts as a slider's answer, and what does not.
import { expect, test } from "@playwright/test";
import {
  answerSlider,
  centre,
  currentItem,
  dual,
  leaving,
  mouseDrag,
  next,
  onTrack,
  shown,
  single,
  storedRows,
  studyOf,
  submitButton,
  take,
  values,
} from "./helpers.ts";

test("an untouched slider blocks if it is required, and is missing if it is optional", async ({ page }) => {
  const study = await take(page, studyOf([dual("a", { required: false }), single("b")]));
  await expect(page.locator(".slider")).toHaveAttribute("data-answered", "false");
  await expect(page.locator(".noUi-connect")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await next(page);
  await submitButton(page).click();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "50, not answered yet");
  expect(await storedRows(page, study)).toMatchObject([{ item: "a", value: NaN, lower: NaN, upper: NaN }]);
});

test("the start value is chosen by moving away and back, as the hint says", async ({ page }) => {
  const study = await take(page, studyOf([single("a")]));
  await page.getByRole("slider").click();
  await expect(page.getByText("move it away and back")).toBeVisible();
  await submitButton(page).click();
  expect(await currentItem(page)).toBe("a");
  await mouseDrag(page, await onTrack(page, 50), await onTrack(page, 70), await onTrack(page, 50));
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([{ value: 50, moves: 1, input: "mouse" }]);
});

test("with the touch rule, a press or Enter is enough and is recorded as unmoved", async ({ page }) => {
  const study = await take(page, studyOf([single("a"), dual("b")], {}, { slider: { movement: "touched" } }));
  await page.getByRole("slider").click();
  await next(page);
  await page.getByRole("slider").first().press("Enter");
  expect(await currentItem(page)).toBe("b");
  await leaving(page, () => page.keyboard.press("Enter"));
  expect(await storedRows(page, study)).toMatchObject([
    { value: 50, moves: 0 },
    { lower: 0, upper: 100, moves_lower: 0, moves_upper: 0, input: "keyboard" },
  ]);
});

test("with the each-handle rule, neither one handle nor a blocked key is enough", async ({ page }) => {
  const study = await take(page, studyOf([dual("a", { movement: "each", start: [30, 30] })]));
  const [lower, upper] = await page.getByRole("slider").all();
  await lower.press("ArrowRight");
  await upper.press("ArrowRight");
  await expect(page.locator(".slider")).toHaveAttribute("data-answered", "false");
  await lower.press("ArrowLeft");
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([{ lower: 29, upper: 31, moves_lower: 1, moves_upper: 1 }]);
});

test("zero is an answer: it survives a reload and a step back", async ({ page }) => {
  const study = await take(page, studyOf([single("a"), dual("b"), single("c")], { allowBack: true }));
  await answerSlider(page, 0);
  await next(page);
  await mouseDrag(page, await onTrack(page, 100), await onTrack(page, -2));
  await next(page);
  await page.reload();
  expect(await currentItem(page)).toBe("c");
  expect(await storedRows(page, study)).toMatchObject([{ value: 0 }, { lower: 0, upper: 0 }]);
  await leaving(page, () => page.getByRole("button", { name: "Back" }).click());
  await expect(page.locator(".slider")).toHaveAttribute("data-answered", "true");
  expect(await values(page)).toEqual([0, 0]);
});

test("negative and decimal scales give exact values, by key and by pointer", async ({ page }) => {
  const study = await take(page, studyOf([dual("a", { min: -1, max: 1, step: 0.05 })]));
  for (let press = 0; press < 3; press++) await page.getByRole("slider").first().press("ArrowUp");
  await mouseDrag(page, await onTrack(page, 100), await onTrack(page, 65));
  await expect(page.getByRole("slider").first()).toHaveAttribute("aria-valuenow", "-0.85");
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([{ lower: -0.85, upper: 0.3 }]);
});

test("a range can be drawn in one stroke, and shifted by its bar, its grip or the keyboard", async ({ page }) => {
  await take(page, studyOf([dual("a")]));
  await mouseDrag(page, await onTrack(page, 60), await onTrack(page, 20));
  expect(await values(page)).toEqual([20, 60]);
  await mouseDrag(page, await onTrack(page, 40), await onTrack(page, 95));
  expect(await values(page)).toEqual([60, 100]);
  await answerSlider(page, 100);
  const [grip, from, to] = [
    await centre(page.locator(".slider-span")),
    await onTrack(page, 100),
    await onTrack(page, 70),
  ];
  await mouseDrag(page, grip, { x: grip.x + to.x - from.x, y: grip.y });
  expect(await values(page)).toEqual([70, 70]);
  await page.getByRole("slider").last().press("Shift+PageDown");
  expect(await values(page)).toEqual([60, 60]);
});

test("a screen reader finds two named sliders, and answers without dragging", async ({ page }) => {
  const anchors = [
    { value: 0, label: "Never" },
    { value: 100, label: "Always" },
  ];
  const study = await take(page, studyOf([dual("a", { anchors })]));
  const device = await page.context().newCDPSession(page);
  const { nodes } = await device.send("Accessibility.getFullAXTree");
  const sliders = nodes.filter((node) => node.role?.value === "slider");
  expect(sliders.map((node) => node.name.value)).toEqual(["Lower end: Statement a", "Upper end: Statement a"]);
  expect(sliders[0].description.value).toContain("0: Never. 100: Always.");
  // A touch screen reader sets a native range input's value, with neither a pointer nor a key.
  await page.getByRole("slider", { name: "Upper end" }).fill("45");
  await page.getByRole("slider", { name: "Lower end" }).fill("80");
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([{ lower: 45, upper: 45 }]);
});

test("a pen drags, and is recorded as a pen with the slider's width", async ({ page }) => {
  const study = await take(page, studyOf([single("a")]));
  const device = await page.context().newCDPSession(page);
  for (const [type, percent] of [
    ["mousePressed", 50],
    ["mouseMoved", 80],
    ["mouseReleased", 80],
  ]) {
    const at = await onTrack(page, percent);
    await device.send("Input.dispatchMouseEvent", { type, ...at, button: "left", buttons: 1, pointerType: "pen" });
  }
  const { width } = await page.locator(".noUi-target").boundingBox();
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([{ value: 80, input: "pen", width_px: Math.round(width) }]);
});

for (const language of ["en", "ar"]) {
  test(`an anchor gives its own number in "${language}", and the handle goes there`, async ({ page }) => {
    const anchors = [
      { value: 0, label: "low" },
      { value: 100, label: "high" },
    ];
    const study = await take(page, studyOf([single("a", { anchors }), dual("b")], { languages: [language] }));
    await page.getByText("high", { exact: true }).click();
    const end = await onTrack(page, language === "ar" ? 0 : 100);
    expect((await centre(page.locator(".noUi-handle"))).x).toBeCloseTo(end.x, 0);
    expect((await centre(page.locator('.slider-tick[data-anchor="100"]'))).x).toBeCloseTo(end.x, 0);
    await next(page);
    await shown(page).waitFor();
    await page
      .getByRole("slider")
      .first()
      .press(language === "ar" ? "ArrowLeft" : "ArrowRight");
    await mouseDrag(
      page,
      await centre(page.getByRole("slider").last()),
      await onTrack(page, language === "ar" ? 30 : 70),
    );
    await next(page);
    expect(await storedRows(page, study)).toMatchObject([{ value: 100 }, { lower: 1, upper: 70 }]);
  });
}
