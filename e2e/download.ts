import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

/** The file that an action downloads, which may have to wait for a fit on a busy machine. */
export async function fileFrom(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 200_000 }), action()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, buffer: readFileSync(path) };
}
