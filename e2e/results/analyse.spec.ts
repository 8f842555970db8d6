import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { simulate } from "../../src/analysis/simulate.ts";
import { writeLongCsv } from "../../src/exchange/write/long.ts";
import {
  button,
  csvRows,
  downloaded,
  expectAccessible,
  FIT,
  fitModel,
  fromMenu,
  importStudy,
  openPage,
} from "./helpers.ts";

function simulatedFile(design) {
  const { table } = simulate({ ...design, seed: 3 });
  return { table, file: { name: "answers.csv", mimeType: "text/csv", buffer: Buffer.from(writeLongCsv(table)) } };
}

test("a saved fit shows every chapter, survives a reload, and gives its files and report", async ({
  page,
  context,
}) => {
  const { table, file } = simulatedFile({ model: "joint", persons: 40, items: 12 });
  await importStudy(page, file);
  await fitModel(page);
  await page.reload();
  await expect(page.getByText("The analysis covers 40 participants, who gave 480 answers")).toBeVisible();

  for (const name of ["Descriptives", "Items", "Precision", "Model checks", "Validity", "Sampling", "People"]) {
    await page.getByRole("tab", { name }).click();
    await expect(page.getByRole("tabpanel", { name }).getByRole("img").first()).toBeVisible();
    if (name === "Items" || name === "Sampling") await expectAccessible(page);
  }

  const persons = csvRows(await fromMenu(page, button(page, "Download estimates"), /persons\.csv/));
  const figure = page.getByRole("figure", { name: "Expansion against location" });
  await figure.scrollIntoViewIfNeeded();
  await figure.getByRole("img").hover();
  const tooltip = page.getByRole("tooltip");
  const pointedAt = await tooltip.locator("strong").textContent();
  const shown = Number((await tooltip.textContent()).match(/Expansion η: (.+)/)[1].replace("−", "-"));
  expect(Math.abs(shown - persons.find(({ participant }) => participant === pointedAt).eta_median)).toBeLessThan(
    0.0051,
  );
  await figure.getByRole("button", { name: "Show data" }).click();
  await expect(figure.getByRole("row")).toHaveCount(41);
  const menu = figure.getByRole("button", { name: "Download" });
  expect((await fromMenu(page, menu, "SVG")).toString()).toMatch(/^<svg xmlns=(?!.*var\().*Expansion η/s);
  expect((await fromMenu(page, menu, "PNG")).readUInt32BE(16)).toBe(2280);

  const zip = unzipSync(await fromMenu(page, button(page, "Download estimates"), /fit\.zip/));
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(["summary.csv", "items.csv", "fit.json", "draws-4.csv"]));

  const html = await downloaded(page, () => button(page, "Download the report").click());
  const report = await context.newPage();
  await report.setContent(html.toString());
  const widths = [...table.upper.map((upper, row) => upper - table.lower[row])].filter(Number.isFinite);
  const meanWidth = widths.reduce((a, b) => a + b) / widths.length;
  await expect(report.getByText(`The mean interval width was ${meanWidth.toFixed(1)}`)).toBeVisible();
  await expect(report.getByText("(seed 1)")).toBeVisible();
  await expectAccessible(report);
});

test("a fit can be cancelled, become the calibration, go out of date, and be deleted", async ({ page }) => {
  await importStudy(page, simulatedFile({ model: "ddrm", persons: 30, items: 6 }).file);
  await fitModel(page);
  await button(page, "New fit").click();
  await page.getByText("Sampler settings").click();
  await page.getByRole("textbox", { name: "Chains" }).fill("16");
  await page.getByRole("textbox", { name: "Draws per chain" }).fill("20000");
  await button(page, "Fit the model").click();
  await expect(page.getByRole("progressbar", { name: "Sampling" })).toBeVisible(FIT);
  await button(page, "Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByLabel("Saved fit").getByRole("option")).toHaveCount(1);

  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Use as the study's calibration" }).click();
  await button(page, "Use this fit").click();
  await expect(page.getByText("This fit is now the study's calibration.")).toBeVisible();

  await openPage(page, "Data");
  await button(page, /^Remove /).click();
  await button(page, "Remove the answers").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await openPage(page, "Analyse");
  await expect(page.getByText("have changed since this fit")).toBeVisible();
  await expect(page.getByText("and their own estimates erased")).toBeVisible();
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: "Delete this fit" }).click();
  await button(page, "Delete the fit").click();
  await expect(page.getByText("No answers to fit yet")).toBeVisible();
});

test("Compare ranks ability models and keeps the ranking, and declines models of different answers", async ({
  page,
}) => {
  await importStudy(page, simulatedFile({ model: "cmhm", persons: 60, items: 12, scales: 2 }).file);
  await openPage(page, "Compare");
  await page.getByText(/^PMHM/).click();
  await button(page, "Fit and compare").click();
  // Each scale has its own speed in these data, which one speed cannot describe.
  await expect(page.getByText("the order is CMHM and UHM")).toBeVisible(FIT);
  await page.reload();
  const rows = csvRows(await downloaded(page, () => button(page, "Download the comparison").click()));
  const total = rows.find(({ model, part }) => model === "uhm" && part === "total");
  const cells = page
    .getByRole("table", { name: "Information criteria" })
    .getByRole("row", { name: /^LOO UHM/ })
    .getByRole("cell");
  const [accuracy, time, sum, difference] = (await cells.allTextContents())
    .slice(2)
    .map((text) => Number(text.replace(",", "")));
  expect(Math.abs(accuracy + time - sum)).toBeLessThan(0.16);
  expect(Math.abs(difference + 2 * total.elpd_diff)).toBeLessThan(0.06);
  await expectAccessible(page);

  await importStudy(page, simulatedFile({ model: "joint", persons: 10, items: 8 }).file);
  await openPage(page, "Compare");
  await expect(page.getByText("Only one model (joint) describes all of these answers")).toBeVisible();
});
