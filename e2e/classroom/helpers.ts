// An instructor on the server's own computer, and other devices on a made-up campus network.
import { expect, type Page } from "@playwright/test";
import { mouseDrag, onTrack, PHONE, values } from "../participant/helpers.ts";
import { test as base, button } from "../server/fixtures.ts";

export const test = base.extend({
  instructor: async ({ signedIn }, use) => use(await signedIn("#/teach")),

  /** Opens a path on the server from a new device, outside a secure context. */
  campus: async ({ server, device }, use) =>
    use(async (path, viewport = PHONE.viewport, prepare = undefined) => {
      const page = await device(`http://campus.test:${server.port}/${path}`, prepare);
      await page.setViewportSize(viewport);
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      return page;
    }),
});

export const HALL = { width: 1280, height: 720 };

export const heading = (page: Page) => page.getByRole("heading", { level: 1 });

export async function click(projector: Page, times = 1) {
  for (let k = 0; k < times; k++) await projector.keyboard.press("PageDown");
}

export async function lessonCode(instructor: Page) {
  await instructor.waitForURL(/teach\/\d+$/);
  return instructor.url().split("/").at(-1);
}

export async function startReady(instructor: Page, title: RegExp) {
  await instructor.getByRole("article", { name: title }).getByRole("button", { name: "Start" }).click();
  return lessonCode(instructor);
}

/** The path of a one-time address for a projector. */
export async function projectorPath(instructor: Page) {
  await button(instructor, "Use another computer").click();
  await expect(instructor.getByText("No other computer can reach this one yet.")).toBeVisible();
  await button(instructor, "Make an address").click();
  const address = await instructor.getByLabel("Type this into its browser").inputValue();
  await button(instructor, "Close").click();
  return new URL(address).pathname.slice(1);
}

/** Drags the handles to percentages of the scale, the lower first, and sends. */
export async function send(phone: Page, ...percents: number[]) {
  const handles = phone.locator("form").getByRole("slider");
  await expect(handles).toHaveCount(percents.length);
  const [min, max] = await handles.first().evaluate((input) => [Number(input.min), Number(input.max)]);
  for (const [handle, target] of percents.entries()) {
    const start = (100 * ((await values(phone))[handle] - min)) / (max - min);
    await mouseDrag(phone, await onTrack(phone, start), await onTrack(phone, target));
  }
  await button(phone, "Send").click();
}
