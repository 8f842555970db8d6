import { expect, test } from "@playwright/test";
import { answerExample, skipExampleIntroduction } from "../participant/helpers.ts";
import { dialog, field, importAnswers, makeDemo, openTab, press } from "./helpers.ts";

/** 300 people on five items, of which the last runs backwards. Every hundredth marks the whole slider. */
function answersCsv() {
  const lines = ["participant,item,lower,upper,min,max"];
  for (let person = 1; person <= 300; person++) {
    for (let item = 1; item <= 5; item++) {
      const level = 10 + (person % 41) + ((person * item * 7) % 11) + 4 * item;
      const lower = item === 5 ? 85 - level : level;
      const range = person % 100 === 0 ? [0, 100] : [lower, lower + 8 + ((person + item) % 9)];
      lines.push([`p${person}`, `q${item}`, ...range, 0, 100].join());
    }
  }
  return lines.join("\n");
}

test("imported answers are flagged, excluded together, taken back in, and re-keyed", async ({ page }) => {
  await importAnswers(page, answersCsv());
  await expect(page.getByText("300 participants were imported.")).toBeVisible();
  const table = page.getByRole("region", { name: "Table: Participants" });
  expect(await table.getByRole("row").count()).toBeLessThan(40);
  await table.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(table.getByRole("button", { name: "p300" })).toBeVisible();

  await press(page, "Show 3: Always the full width");
  await press(page, "Exclude 3 people");
  await expect(field(page, "Reason")).toHaveValue("Always the full width");
  await page.keyboard.press("Enter");
  await expect(page.getByText("3 are excluded")).toBeVisible();
  await page.reload();
  await field(page, "Show").selectOption("excluded");
  await press(table, "p200");
  await expect(dialog(page)).toContainText("5 of 5 ranges cover the whole slider.");
  await press(dialog(page), "Take back in");
  await field(page, "Reason (optional)").press("Enter");
  await expect(page.getByRole("listitem").filter({ hasText: /excluded \(Always|taken back in/ })).toHaveCount(2);
  await press(dialog(page), "Close");
  await expect(page.getByText("2 are excluded")).toBeVisible();

  await expect(page.getByText("1 item is probably mis-keyed.")).toBeVisible();
  await press(page, "Turn the key of q5");
  await expect(page.getByText("No item runs against its scale. You have corrected q5.")).toBeVisible();
});

test("a newcomer answers the example and finds it apart from the demo's simulated people", async ({
  page,
  context,
}) => {
  await makeDemo(page);
  await expect(page.getByText("Simulated participants", { exact: true })).toBeVisible();
  await openTab(page, "Monitor");
  await expect(page.getByText("120 people have started")).toBeVisible();

  await page.getByRole("link", { name: "Studies" }).click();
  const [phone] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Answer the example" }).click(),
  ]);
  await skipExampleIntroduction(phone);
  await answerExample(phone, 2);
  await expect(page.getByRole("listitem").filter({ hasText: "Built in" })).toContainText("1 participant");
  await page.getByRole("link", { name: "See the estimates" }).click();
  await expect(page.getByText("Too few people to say much.")).toBeVisible();
  await openTab(page, "Monitor");
  await expect(page.getByText("1 person has started")).toBeVisible();
  await expect(page.getByRole("table", { name: "Participants" })).toContainText("Still answering");
});

test("a choice item's right option is corrected for past answers, and a session is deleted", async ({ page }) => {
  await page.goto("./#/study/ability/live");
  await press(page, "Make a demo study");
  await expect(page.getByText("Simulated participants", { exact: true })).toBeVisible();
  await openTab(page, "Monitor");
  await page.getByText("Each item's key").click();
  const row = page.getByRole("table", { name: "Item keys" }).getByRole("row", { name: "sets01" });
  const before = await row.textContent();
  await press(page, "Change sets01");
  await dialog(page)
    .getByRole("radio", { name: /^[A-H]$/ })
    .first()
    .check();
  await press(page, "Score with this key");
  await expect(page.getByText("You have corrected sets01.")).toBeVisible();
  await expect(row).not.toContainText(before.match(/−?0\.\d\d/)[0]);
  await press(page, "Change sets01");
  await dialog(page).getByRole("radio", { name: "as published" }).check();
  await press(page, "Score with this key");
  await expect(row).toHaveText(before);

  await page.getByRole("table", { name: "Participants" }).locator("tbody").getByRole("button").first().click();
  await press(page, "Delete");
  await press(page, "Delete the session");
  await expect(page.getByText("119 people have started")).toBeVisible();
});
