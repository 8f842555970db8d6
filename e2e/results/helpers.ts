// Drives the pages that show results.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import Papa from "papaparse";
import { fileFrom } from "../download.ts";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const openPage = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Study" }).getByRole("link", { name }).click();

export async function importStudy(page: Page, file) {
  await page.goto("./#/import");
  await page.locator("input[type=file]").first().setInputFiles(file);
  await button(page, /^Import \d/).click();
  await page.waitForURL(/#\/study\//);
}

/** Waits for the end of a fit, however long a busy machine takes. */
export const FIT = { timeout: 200_000 };

export async function fitModel(page: Page) {
  await openPage(page, "Analyse");
  await button(page, "Fit the model").click();
  await expect(page.getByRole("heading", { name: "Main results" })).toBeVisible(FIT);
}

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  return (await fileFrom(page, action)).buffer;
}

export function fromMenu(page: Page, menu, item: string | RegExp) {
  return downloaded(page, async () => {
    await menu.click();
    await page.getByRole("menuitem", { name: item }).click();
  });
}

export const csvRows = (file: Buffer) => Papa.parse(file.toString(), { header: true, skipEmptyLines: true }).data;

export async function expectAccessible(page: Page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
