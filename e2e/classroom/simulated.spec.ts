import { expect } from "@playwright/test";
import { expectAccessible } from "../participant/helpers.ts";
import { button } from "../server/fixtures.ts";
import { click, HALL, heading, projectorPath, send, startReady, test } from "./helpers.ts";

/** The text that leaves the screen, or is too small for the back of a hall. */
function illegible(page) {
  return page.locator(".screen").evaluate((screen) => {
    const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    const faults = [];
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      const { left, top, right, bottom } = parentElement.getBoundingClientRect();
      const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      if (isOutside || Number.parseFloat(getComputedStyle(parentElement).fontSize) < innerHeight / 40)
        faults.push(data);
    }
    return faults;
  });
}

for (const [title, viewport, colorScheme] of [
  [/personality/, { width: 1920, height: 1080 }, "light"],
  [/often/, { width: 1024, height: 768 }, "dark"],
  [/how little you know/, { width: 1024, height: 768 }, "light"],
]) {
  test(`on a static host, a simulated class takes ${title.source} to its map, marked and legible`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto("./#/teach");
    await expect(page.getByText("A simulated class stands in here.")).toBeVisible();
    await page.getByRole("article", { name: title }).getByRole("link", { name: "Simulate a class" }).click();
    const slides = new Set();
    for (;;) {
      await expect(page.getByText("Simulated class", { exact: true })).toBeVisible();
      expect(await illegible(page)).toEqual([]);
      slides.add(await page.locator(".screen").getAttribute("data-slide"));
      if (slides.has("map")) break;
      await click(page);
    }
    expect(slides.size).toBe(9);
    await expect(page.getByRole("img", { name: "Map of 80 students" })).toBeVisible();
    expect(await illegible(page)).toEqual([]);
  });
}

test("the longest question and the widest scale fit on a small projector", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("./#/teach");
  await button(page, "Ask your own question").click();
  await page.getByLabel("Question", { exact: true }).fill("How many wonderful words? ".repeat(10).slice(0, 240));
  await page.getByLabel("Students answer with").selectOption("both");
  await page.getByLabel("Scale from").fill("-1000000");
  await page.getByLabel("Scale to").fill("1000000");
  await page.getByLabel("Unit").fill("words in an ordinary year");
  await page.getByLabel("True value").fill("999999");
  await page.keyboard.press("Enter");
  await expect(page.getByText("of 80 answered")).toBeVisible();
  expect(await illegible(page)).toEqual([]);
  await click(page, 2);
  await expect(page.getByText("of 80 ranges caught it")).toBeVisible();
  expect(await illegible(page)).toEqual([]);
});

test("when the server is lost, a simulated class takes over at the same slide", async ({
  instructor,
  campus,
  server,
}) => {
  await startReady(instructor, /often/);
  const path = await projectorPath(instructor);
  await instructor.getByLabel("Slide").selectOption("q6");
  const projector = await campus(path, HALL);
  await expect(heading(projector)).toContainText("usually");
  await expect.poll(() => projector.workers().length).toBe(1);
  await projector.workers()[0].evaluate(() => "loaded");
  await server.stop("SIGKILL");
  await expect(projector.getByText("No connection")).toBeVisible();
  await projector.mouse.move(600, 300);
  await button(projector, "Simulate a class").click();
  await expect(projector.getByText("Simulated class", { exact: true })).toBeVisible();
  await expect(heading(projector)).toContainText("usually");
  await click(projector, 3);
  await expect(projector.getByRole("img", { name: "Map of 80 students" })).toBeVisible();
});

test("the instructor's pages, the projector and a phone are accessible", async ({ instructor, campus }) => {
  await expect(button(instructor, "Start")).toHaveCount(3);
  await expectAccessible(instructor);
  const code = await startReady(instructor, /how little you know/);
  const [projector, phone] = [await campus(await projectorPath(instructor), HALL), await campus(code)];
  await phone.emulateMedia({ colorScheme: "dark" });
  await expect(heading(phone)).toHaveText("You’re in");
  await expectAccessible(phone);
  await instructor.getByLabel("Slide").selectOption("q2");
  await send(phone, 20, 40);
  await expect(projector.getByText("1 of 1 answered")).toBeVisible();
  await click(projector, 2);
  await expect(phone.getByText("Your range missed it.")).toBeVisible();
  await projector.emulateMedia({ reducedMotion: "reduce" });
  for (const page of [instructor, projector, phone]) await expectAccessible(page);
});
