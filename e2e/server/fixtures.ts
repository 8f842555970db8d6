// A real `leeway serve` for each test, and browsers that count as separate devices.
import { test as base, expect, type Page } from "@playwright/test";
import { LeewayProcess } from "../../test/server/support/leeway-process.js";
import { fileFrom } from "../download.ts";
import { answerSlider, next } from "../participant/helpers.ts";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await new LeewayProcess().start();
    await use(server);
    await server.remove();
  },

  /** The researcher as a caller of the API. */
  api: async ({ server }, use) => use(await server.researcher()),

  /** Opens an address on a new device. No page may fail, break the security policy, or contact a third party. */
  device: async ({ browser }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (address, prepare) => {
      const context = await browser.newContext();
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      context.on(
        "request",
        (request) => /^https?:\/\/(?!127\.0\.0\.1:|campus\.test:)/.test(request.url()) && faults.push(request.url()),
      );
      await prepare?.(context);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  /** Opens a page of the researcher's in a newly signed-in browser. */
  signedIn: async ({ server, device }, use) =>
    use(async (fragment = "#/") => {
      const page = await device(server.newLink());
      await expect(page.getByRole("link", { name: "Connected" })).toBeVisible();
      await page.goto(server.url + fragment);
      return page;
    }),
});

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const outcome = (page: Page, name: string) => page.locator(`[data-outcome=${name}]`);
export const figure = (page: Page, label: string) => page.locator(".ui-figures div", { hasText: label }).locator("dd");

/** The participants' link as a phone on a campus network has it: outside a secure context. */
export const onCampus = (server, studyId, query = "") => `http://campus.test:${server.port}/${query}#/take/${studyId}`;

export async function answer(page: Page, count: number, range = [20, 60]) {
  for (let k = 0; k < count; k++) {
    await answerSlider(page, ...range);
    await next(page);
  }
}

export async function answersOn(api, studyId) {
  return (await api.events(studyId)).filter((event) => event.type === "answer");
}

export async function downloaded(page: Page, name: string) {
  return (await fileFrom(page, () => button(page, name).click())).path;
}

/** Opens a study file on the home page, goes to its Collect page, and returns its new id. */
export async function addStudy(page: Page, study) {
  const file = { name: "study.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(study)) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page.getByRole("link", { name: "Collect", exact: true }).click();
  await page.waitForURL(/collect$/);
  return page.url().split("/").at(-2);
}

export async function addPublished(page: Page, study) {
  const id = await addStudy(page, study);
  await button(page, "Publish").click();
  await expect(page.getByText("Version 1 is open")).toBeVisible();
  return id;
}

/** All that a table of the browser's database holds, as text. */
export function storedText(page: Page, table: string) {
  return page.evaluate(
    (table) =>
      new Promise<string>((resolve) => {
        indexedDB.open("leeway").onsuccess = ({ target: { result: db } }) => {
          db.transaction(table).objectStore(table).getAll().onsuccess = ({ target }) =>
            resolve(JSON.stringify(target.result));
          db.close();
        };
      }),
    table,
  );
}
