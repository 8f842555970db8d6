// From the participant's hands into the researcher's files, in one browser without a server.
import { expect, test } from "@playwright/test";
import Papa from "papaparse";
import { choose, downloaded, importAsStudy } from "../data/helpers.ts";
import { addStudy } from "../server/fixtures.ts";
import { answerSlider, dual, next, single, studyOf } from "./helpers.ts";

const TEXT = '中文，"quoted", عربي\nsecond line';
const rowsOf = (file) => Papa.parse(String(file.buffer), { header: true, skipEmptyLines: true }).data;

test("zeros, a missing answer, the order and any script reach the export, and import again", async ({ page }) => {
  const text = { kind: "text", id: "words", text: "Why?", multiline: true };
  await page.goto("./");
  const id = await addStudy(
    page,
    studyOf([single("point"), dual("range"), dual("skipped", { required: false }), text]),
  );
  await page.goto(`./#/take/${id}`);
  await answerSlider(page, 0);
  await next(page);
  await page.getByRole("slider").last().press("Home");
  await next(page);
  await page.reload();
  await next(page);
  await page.getByRole("textbox").fill(TEXT);
  await next(page);

  await page.goto(`./#/study/${id}/data`);
  const long = await downloaded(page, "Download Long CSV");
  // Excel reads a CSV file as UTF-8 only after this mark.
  expect([...long.buffer.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsOf(long)).toMatchObject([
    { item: "point", value: "0", position: "1" },
    { item: "range", lower: "0", upper: "0", position: "2" },
    { item: "skipped", lower: "", upper: "", position: "3", rt_valid: "0" },
    { item: "words", response: TEXT, position: "4" },
  ]);
  const workbook = await downloaded(page, "Download Excel workbook");
  await page.goto(`./#/study/${id}/live`);
  await expect(page.getByRole("region", { name: "Latest participant" })).toContainText(
    /centre on 0 .* 0 wide .* lie at 0 /,
  );

  for (const file of [long, workbook]) {
    await page.goto("./#/import");
    await choose(page, file);
    await importAsStudy(page);
    const again = rowsOf(await downloaded(page, "Download Long CSV"));
    expect(again.find((row) => row.item === "words").response).toBe(TEXT);
  }
});

test("a researcher whose only copy is in the browser is told so, and backs it up in one click", async ({ page }) => {
  await page.goto("./");
  const id = await addStudy(page, studyOf([single("a")]));
  await page.goto(`./#/take/${id}`);
  await answerSlider(page, 10);
  await next(page);
  await page.goto(`./#/study/${id}/collect`);
  await expect(page.getByText("This browser holds the only copy.")).toBeVisible();
  expect((await downloaded(page, "Download a backup")).buffer.length).toBeGreaterThan(0);
});
