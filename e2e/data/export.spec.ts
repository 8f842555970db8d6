import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { answerExample, skipExampleIntroduction } from "../participant/helpers.ts";
import { makeDemo } from "../workbench/helpers.ts";
import { choose, csv, downloaded, importAsStudy } from "./helpers.ts";

const PEOPLE = Array.from({ length: 12 }, (_, person) => person);
const FILE = csv(
  "Pilot.csv",
  "participant,item,lower,upper,panel_id",
  ...PEOPLE.flatMap((p) =>
    [1, 2, 3].map((item) => `p${p},E${item},${4 * p + item - 1},${50 + 4 * p + ((p * item) % 7)},panel${p}`),
  ),
);

test("every format downloads, and those that hold the answers import again as the same", async ({ page }) => {
  await page.goto("./#/import");
  await choose(page, FILE);
  await importAsStudy(page);
  for (const format of ["Long CSV", "Wide CSV", "Excel workbook", "Psych-DS folder"]) {
    await choose(page, await downloaded(page, `Download ${format}`));
    await expect(page.getByText("Leeway reads 12 participants, 3 items and 36 answers.")).toBeVisible();
    await expect(page.getByText("The study already has all of these answers")).toBeVisible();
    await page.getByRole("button", { name: "Cancel" }).click();
  }
  const sav = await downloaded(page, "Download SPSS file");
  expect([sav.name, sav.buffer.toString("latin1", 0, 4)]).toEqual(["pilot-wide.sav", "$FL2"]);
  expect(String((await downloaded(page, "Download Codebook")).buffer)).toContain("wide,E1_lower,");
  const scores = String((await downloaded(page, "Download Person scores")).buffer).split("\n");
  expect(scores[0]).toMatch(/^participant,panel_id,theta_ddrm,theta_ddrm_sd,/);
  const [lowest, highest] = [scores[1], scores[12]].map((row) => row.split(","));
  expect(highest.slice(0, 2)).toEqual(["p11", "panel11"]);
  expect(Number(highest[2])).toBeGreaterThan(Number(lowest[2]));
  const bundle = unzipSync((await downloaded(page, "Download Replication bundle")).buffer);
  expect(Object.keys(bundle)).toEqual(
    expect.arrayContaining(["README.md", "replicate.R", "model.stan", "answers.csv"]),
  );
  expect(JSON.parse(strFromU8(bundle["data.json"]))).toMatchObject({ I: 12, J: 3, N2: 36 });

  await page.getByLabel("For public sharing").check();
  await expect(page.getByText("Columns left out: panel_id.")).toBeVisible();
  expect(String((await downloaded(page, "Download Long CSV")).buffer)).not.toContain("panel");
});

test("a backup of answered sessions restores in another browser", async ({ page, browser, baseURL }) => {
  await page.goto("./#/take/example");
  await skipExampleIntroduction(page);
  await answerExample(page, 3);
  await page.goto("./#/study/example/data");
  const before = await downloaded(page, "Download Long CSV");
  expect(String(before.buffer).trim().split("\n")).toHaveLength(4);
  const backup = await downloaded(page, "Download a backup");

  const other = await browser.newPage({ baseURL });
  await other.goto("./#/import");
  await choose(other, backup);
  await expect(other.getByText(/1 session/)).toBeVisible();
  await other.getByRole("button", { name: "Restore the study" }).click();
  await other.getByRole("link", { name: "Open the study" }).click();
  expect(String((await downloaded(other, "Download Long CSV")).buffer)).toBe(String(before.buffer));
  await other.close();
});

test("`leeway fit` on the long export uses the very answers of the browser's fit", async ({ page }, testInfo) => {
  await page.goto("./");
  await makeDemo(page);
  await page.getByRole("link", { name: "Data", exact: true }).click();
  await expect(page.getByText("This is a demo study, so real answers stay out of it.")).toBeVisible();
  const [answers, results] = [testInfo.outputPath("long.csv"), testInfo.outputPath("fit")];
  writeFileSync(answers, (await downloaded(page, "Download Long CSV")).buffer);
  const inBrowser = unzipSync((await downloaded(page, "Download Replication bundle")).buffer);
  spawnSync(process.execPath, ["dist/cli/leeway.js", "fit", answers, "--out", results, "--draws", "100"]);
  const [ours, theirs] = [strFromU8(inBrowser["fit.json"]), readFileSync(`${results}/fit.json`, "utf8")].map((text) =>
    JSON.parse(text),
  );
  expect(theirs).toMatchObject({ data_hash: ours.data_hash, answers: ours.answers, reversed: ours.reversed });
});

test("a demo study's backup restores beside it as a separate study", async ({ page }) => {
  await page.goto("./");
  await makeDemo(page);
  await page.getByRole("link", { name: "Data", exact: true }).click();
  const [address, before] = [page.url(), await downloaded(page, "Download Long CSV")];
  const backup = await downloaded(page, "Download a backup");
  await page.getByRole("link", { name: "Restore it" }).click();
  await choose(page, backup);
  await page.getByLabel("Restore it as a separate study").check();
  await page.getByRole("button", { name: "Restore the study" }).click();
  await page.getByRole("link", { name: "Open the study" }).click();
  await expect(page.getByText("This is a demo study, so real answers stay out of it.")).toBeVisible();
  expect(page.url()).not.toBe(address);
  expect((await downloaded(page, "Download Long CSV")).buffer.equals(before.buffer)).toBe(true);
});
