import { expect, type Page } from "@playwright/test";
import { fileFrom } from "../download.ts";

export const csv = (name: string, ...rows: string[]) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(`${rows.join("\n")}\n`),
});

export async function choose(page: Page, files, button = "Choose files") {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: button }).click();
  await (await chooser).setFiles(files);
}

export async function downloaded(page: Page, button: string) {
  const { name, buffer } = await fileFrom(page, () => page.getByRole("button", { name: button }).click());
  return { name, mimeType: "application/octet-stream", buffer };
}

export const importButton = (page: Page) => page.getByRole("button", { name: /^Import [\d,]+ answers?$/ });

/** Stores what the wizard shows as a new study, and opens its Data page. */
export async function importAsStudy(page: Page) {
  await importButton(page).click();
  await page.waitForURL(/#\/study\//);
  await page.getByRole("link", { name: "Data", exact: true }).click();
  await expect(page.getByText(/^This study holds/)).toBeVisible();
}
