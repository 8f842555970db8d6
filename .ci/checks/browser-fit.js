// The extraversion case, imported and fitted in Chromium, against its posterior from Stan.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { importFile, withApp } from "../../bench/results/app.js";

const REFERENCE = "../shared/reference";
const folder = mkdtempSync(join(tmpdir(), "leeway-browser-fit-"));
const summary = join(folder, "summary.csv");

await withApp(async ({ page }) => {
  await importFile(page, `${REFERENCE}/cases/extraversion.csv`);
  await page.getByRole("link", { name: "Analyse", exact: true }).click();
  await page.getByRole("button", { name: "Fit the model" }).click();
  await page.getByRole("button", { name: "Download estimates" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: /summary\.csv/ }).click(),
  ]);
  await download.saveAs(summary);
});

const comparison = [`${REFERENCE}/compare.mjs`, `${REFERENCE}/expected/extraversion.csv`, summary];
process.exitCode = spawnSync(process.execPath, comparison, { stdio: "inherit" }).status === 0 ? 0 : 1;
rmSync(folder, { recursive: true });
