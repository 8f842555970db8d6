// Every page of the researcher's, against WCAG 2.2 AA: light on a desktop, and dark on a narrow phone.
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { choose, field, fitModel, makeDemo, newStudy, openTab, outline, press } from "./helpers.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const LOOKS = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 320, height: 640 } },
];

async function audit(page: Page, name: string) {
  await expect(page.locator(".ui-waiting")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  expect.soft(found, name).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${name} scrolls sideways`).toBeLessThanOrEqual(0);
}

for (const look of LOOKS) {
  test.describe(`${look.colorScheme}, ${look.viewport.width} px wide`, () => {
    test.use(look);

    test("building a study", async ({ page }) => {
      await newStudy(page, "Daily life", "Range questionnaire");
      await audit(page, "settings");
      await press(outline(page), /^Block “statements”/);
      await audit(page, "block");
      await choose(page, "Add", "Multiple choice");
      await page.getByText(/^Show \d problems/).click();
      await audit(page, "item with problems");
      await press(page, "Undo");
      await press(page, "Paste or load items");
      await field(page, "Paste the items").fill("I sleep well.\nI lie awake. (R)");
      await expect(page.getByRole("table")).toBeVisible();
      await audit(page, "list of items");
      await press(page, "Add 2 items");
      await openTab(page, "Collect");
      await press(page, "Publish");
      await expect(field(page, "Link for participants")).toBeVisible();
      await audit(page, "Collect");
      await openTab(page, "Monitor");
      await expect(page.getByText("Nobody has started yet")).toBeVisible();
      await audit(page, "empty monitor");
    });

    test("the pages outside a study", async ({ page }) => {
      await page.goto("./");
      const links = page.getByRole("navigation", { name: "Leeway" }).getByRole("link");
      await links.first().waitFor();
      const addresses = await links.evaluateAll((all) => all.map((link) => link.hash));
      for (const address of [...addresses, "#/import", "#/sign-in"]) {
        await page.goto("about:blank");
        await page.goto(`./${address}`);
        await page.getByRole("heading", { level: 1 }).waitFor();
        await audit(page, address);
      }
    });

    test("a study with answers", async ({ page }) => {
      test.slow();
      await makeDemo(page);
      await page.getByRole("table").first().waitFor({ timeout: 200_000 });
      await audit(page, "Live");
      await openTab(page, "Monitor");
      await page.getByText("Where they left").click();
      await audit(page, "Monitor");
      await press(page, "simulated-120");
      await page.getByRole("table", { name: "Answers" }).waitFor();
      await audit(page, "session");
      await press(page, "Close");
      await fitModel(page);
      await page.getByRole("tab").first().waitFor();
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await page.getByRole("tabpanel").getByRole("heading").first().waitFor();
        await audit(page, `Analyse: ${await tab.textContent()}`);
      }
      for (const name of ["Compare", "Data"]) {
        await openTab(page, name);
        await page.getByRole("heading", { level: 1, name }).waitFor();
        await audit(page, name);
      }
    });
  });
}
