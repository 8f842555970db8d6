// From nothing to the report, through the pages alone.
import { expect, test } from "@playwright/test";
import { answerSlider, currentItem, next } from "../participant/helpers.ts";
import { choose, dialog, downloaded, field, fitModel, newStudy, openTab, pasteItems, press } from "./helpers.ts";

const ITEMS = `id\ttext\tscale\treverse
calm\tI stay calm in a rush.\tcomposure\tno
fret\tSmall things keep me awake.\tcomposure\tyes
even\tMy mood holds steady.\tcomposure\tno`;

/** Each person's ranges. The last one is the researcher's own trial run. */
const PEOPLE = [
  { calm: [10, 30], fret: [60, 90], even: [20, 30] },
  { calm: [30, 60], fret: [50, 70], even: [30, 70] },
  { calm: [50, 70], fret: [20, 40], even: [60, 80] },
  { calm: [70, 90], fret: [10, 20], even: [70, 95] },
  { calm: [5, 95], fret: [5, 95], even: [5, 95] },
];
const KEPT = PEOPLE.slice(0, -1);

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const keyedRanges = KEPT.flatMap(({ calm, fret, even }) => [calm, [100 - fret[1], 100 - fret[0]], even]);

test("a study is built, answered, cleaned and fitted, and the report has the right numbers", async ({
  page,
  context,
}) => {
  await newStudy(page, "Composure <pilot>");
  await pasteItems(page, ITEMS, 3);
  await openTab(page, "Collect");
  await press(page, "Publish");
  await page.getByRole("link", { name: "Start a kiosk here" }).click();
  await field(page, "PIN").fill("2468");
  await field(page, "PIN again").fill("2468");
  await press(page, "Start kiosk mode");
  for (const person of PEOPLE) {
    await press(page, "Begin");
    for (const _ of Object.keys(person)) {
      await answerSlider(page, ...person[await currentItem(page)]);
      await next(page);
    }
    await press(page, "Next participant");
  }
  await press(page, "Researcher");
  await field(page, "PIN").fill("2468");
  await press(page, "Leave kiosk mode");

  await expect(page.getByText("5 people have started, and 5 have finished.")).toBeVisible();
  const people = page.getByRole("table", { name: "Participants" }).locator("tbody").getByRole("button");
  const newestFirst = await people.allTextContents();
  await people.first().click();
  await expect(dialog(page).getByText("5 to 95")).toHaveCount(3);
  await press(dialog(page), "Exclude");
  await field(page, "Reason").fill("My own trial run");
  await press(dialog(page), "Exclude");
  await expect(page.getByText("excluded (My own trial run)")).toBeVisible();
  await press(dialog(page), "Close");

  await fitModel(page);
  const estimates = await downloaded(page, () => choose(page, "Download estimates", "All variables (summary.csv)"));
  const report = await context.newPage();
  await report.setContent(await downloaded(page, () => press(page, "Download the report")));

  await expect(report.getByRole("heading", { level: 1 })).toHaveText("Composure <pilot>");
  const text = report.locator("main");
  await expect(text).toContainText("The analysis covers 4 participants, who gave 12 answers");
  await expect(report.getByRole("row", { name: "My own trial run" })).toContainText(newestFirst[0]);
  const location = mean(keyedRanges.map(mean));
  const width = mean(keyedRanges.map(([lower, upper]) => upper - lower));
  await expect(text).toContainText(new RegExp(`mean interval location[^.]* was ${location.toFixed(1)} `));
  await expect(text).toContainText(new RegExp(`mean interval width[^.]* was ${width.toFixed(1)} `));

  // The people were entered from the least composed to the most, and the excluded one has no estimate.
  const [excluded, ...fromMost] = newestFirst;
  const medians = fromMost.map((id) => Number(estimates.match(`theta_ddrm\\[${id}\\]"?,[^,]+,([^,]+)`)[1]));
  expect(medians).toEqual(medians.toSorted((a, b) => b - a));
  expect(estimates).not.toContain(excluded);
  for (const [person, id] of fromMost.entries()) {
    const rows = await report.locator("tr", { hasText: id }).allTextContents();
    expect(rows.join()).toContain(medians[person].toFixed(2).replace("-", "−"));
  }
});
