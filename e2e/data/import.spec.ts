import { mkdirSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { choose, csv, downloaded, importAsStudy, importButton } from "./helpers.ts";

const WIDE = csv(
  "pilot.csv",
  "id;age;E1_lower;E1_upper;E2_lower;E2_upper;E1_rt;E2_rt",
  "007;34;1;40;20;101;2,5;3,25",
  "008;51;60;30;-99;-99;4;-99",
  "009;28;5;9;44;70;1,75;6",
);
const LONG = csv("wave.csv", "participant,item,value", "a,q1,0", "a,q2,40", "b,q1,100", "b,q2,65");

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Tab");
}

const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations;

test.beforeEach(({ page }) => page.goto("./#/import"));

test("a wide file is corrected in the wizard, and its saved mapping reads it again", async ({ page }) => {
  await choose(page, WIDE);
  await expect(page.getByText("The range of the sliders is not declared")).toBeVisible();
  await expect(page.getByRole("table", { name: "Faults" })).toContainText(
    "row 3E1_lowerthe lower bound 60 is above the upper bound 30",
  );
  await expect(importButton(page)).toBeDisabled();
  expect(await violations(page)).toEqual([]);

  await type(page, "Codes for no answer", "-99");
  await page.getByRole("button", { name: "They run from 1 to 101" }).click();
  await page.getByLabel("Swap each lower bound").check();
  await page.getByLabel("Reverse E2").check();
  await page.getByRole("button", { name: "Change several" }).click();
  await page.getByLabel("Which items").fill("E1..E2");
  await page.getByRole("dialog").getByLabel("Scale").fill("warmth");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByText("warmth (2 items)")).toBeVisible();
  const mapping = await downloaded(page, "Save the mapping");
  await importAsStudy(page);

  expect(String((await downloaded(page, "Download Long CSV")).buffer).split("\n")).toEqual([
    "participant,item,lower,upper,rt_ms,rt_valid,timed_out,attempt,excluded,age,kind,scale,min,max,reverse",
    "007,E1,1,40,2500,1,0,1,0,34,dual,warmth,1,101,0",
    "007,E2,20,101,3250,1,0,1,0,34,dual,warmth,1,101,1",
    "008,E1,30,60,4000,1,0,1,0,51,dual,warmth,1,101,0",
    "009,E1,5,9,1750,1,0,1,0,28,dual,warmth,1,101,0",
    "009,E2,44,70,6000,1,0,1,0,28,dual,warmth,1,101,1",
    "",
  ]);

  await choose(page, WIDE);
  await choose(page, mapping, "Use a saved mapping");
  await expect(page.getByText("The study already has all of these answers")).toBeVisible();
  await expect(importButton(page)).toBeDisabled();
});

test("two columns can be made the bounds of one item", async ({ page }) => {
  await choose(page, csv("ends.csv", "id,least,most", "a,0,30", "b,55,100"));
  await page.getByRole("button", { name: "Change least" }).click();
  await page.getByLabel("Kind").selectOption("Dual slider");
  await page.getByLabel("Upper bound").selectOption("most");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByText("Leeway reads 2 participants, 1 item and 2 answers.")).toBeVisible();
  await expect(page.getByRole("table", { name: "First answers" })).toContainText("55 to 100");
});

test("the same ids with other answers are settled first, and an import can be removed", async ({ page }) => {
  await choose(page, LONG);
  await importAsStudy(page);
  await choose(page, csv("later.csv", "participant,item,value", "a,q1,50", "c,q1,60"));
  await expect(page.getByText("For 1 answer it has another value, first for a and q1.")).toBeVisible();
  await expect(importButton(page)).toBeDisabled();
  await page.getByLabel("These are other people").check();
  await page.getByRole("button", { name: "Import 2 answers" }).click();
  await expect(page.getByText("This study holds 6 answers from 4 participants to 2 items.")).toBeVisible();
  expect(await violations(page)).toEqual([]);

  await page.getByRole("button", { name: "Remove later.csv" }).click();
  await page.getByRole("button", { name: "Remove the answers" }).click();
  await expect(page.getByText("This study holds 4 answers")).toBeVisible();
});

test("a folder with one file per person", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("people");
  mkdirSync(folder, { recursive: true });
  for (const [name, value] of Object.entries({ ann: 0, bo: 100 }))
    writeFileSync(`${folder}/${name}.csv`, `item,value\nq,${value}\n`);
  writeFileSync(`${folder}/photo.png`, "not data");
  await choose(page, folder, "Choose a folder");
  await expect(page.getByRole("table", { name: "First answers" })).toContainText("annq0boq100");
});

test("a file that is no table is refused with its cause", async ({ page }) => {
  await choose(page, csv("study.csv", '{"format": 1}'));
  await expect(page.getByRole("alert")).toContainText("study.csv is JSON, not a table.");
  await page.getByRole("button", { name: "Choose another file" }).click();
  await expect(page.getByRole("button", { name: "Choose files" })).toBeVisible();
});

test("reading can be cancelled, and then nothing is stored", async ({ page, context }) => {
  // A worker whose script never arrives stands for a file that takes long.
  await context.route("**/data-worker-*.js", () => {});
  await choose(page, LONG);
  await expect(page.getByRole("progressbar", { name: "Reading wave.csv" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Choose files" })).toBeVisible();
});
