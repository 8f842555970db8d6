// Drives the researcher's pages as a person would.
import { expect, type Locator, type Page } from "@playwright/test";
import { fileFrom } from "../download.ts";

export const press = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).click();
export const field = (within: Page | Locator, label: string) => within.getByLabel(label, { exact: true });
export const dialog = (page: Page) => page.getByRole("dialog").last();
export const outline = (page: Page) => page.getByRole("navigation", { name: "Parts of the study" });

export const openTab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Study", exact: true }).getByRole("link", { name }).click();

/** Fills a field and leaves it, which names and numbers wait for. */
export async function enter(page: Page, label: string, value: string) {
  await field(page, label).fill(value);
  await field(page, label).blur();
}

export async function choose(page: Page, menu: string, entry: string) {
  await press(page, menu);
  await page.getByRole("menuitem", { name: entry, exact: true }).click();
  await expect(page.getByRole("menu")).toBeHidden();
}

export async function newStudy(page: Page, title: string, template = "Empty") {
  await page.goto("./");
  await press(page, "New study");
  await field(page, "Title").fill(title);
  await page.getByRole("radio", { name: template }).check();
  await press(page, "Create the study");
  await expect(page.getByRole("heading", { name: "Title and settings" })).toBeVisible();
}

export async function pasteItems(page: Page, text: string, count: number) {
  await press(page, "Paste or load items");
  await field(page, "Paste the items").fill(text);
  await press(page, `Add ${count} items`);
  await expect(page.getByRole("dialog")).toBeHidden();
}

export const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  return String((await fileFrom(page, action)).buffer);
}

export async function makeDemo(page: Page) {
  await page.goto("./");
  await press(page, "Make a demo study");
  await expect(page.getByRole("heading", { name: "Live estimates" })).toBeVisible();
}

export async function fitModel(page: Page) {
  await openTab(page, "Analyse");
  await press(page, "Fit the model");
  await expect(page.getByRole("button", { name: "Download the report" })).toBeVisible({ timeout: 200_000 });
}

export async function importAnswers(page: Page, csv: string) {
  await page.goto("./#/import");
  const file = { name: "answers.csv", mimeType: "text/csv", buffer: Buffer.from(csv) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await press(page, /^Import [\d,]+ answers/);
  await openTab(page, "Monitor");
}
