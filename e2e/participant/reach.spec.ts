// Offline, outside a secure context, from a panel, as a preview and as a kiosk.
import { expect, test } from "@playwright/test";
import { abilityStudy } from "../../src/study/examples/ability.ts";
import {
  answerExample,
  answerSlider,
  currentItem,
  expectAccessible,
  host,
  next,
  shown,
  single,
  skipExampleIntroduction,
  storedRows,
  storedSessions,
  studyOf,
  take,
} from "./helpers.ts";

const button = (page, name) => page.getByRole("button", { name });

test("once loaded, a study goes on offline, also through a reload", async ({ page, context }) => {
  await page.goto("./#/take/example");
  await skipExampleIntroduction(page);
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  await context.setOffline(true);
  await answerExample(page, 2);
  const item = await currentItem(page);
  await page.reload();
  expect(await currentItem(page)).toBe(item);
  await answerExample(page, 1);
});

test("outside a secure context, and with the app's files gone from the host, a study runs to its end", async ({
  page,
  baseURL,
}) => {
  await page.goto(`${baseURL.replace("127.0.0.1", "campus.test")}#/take/ability`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await shown(page).waitFor();
  await page.route("**/*", (route) => route.fulfill({ status: 404 }));
  await next(page);
  const study = abilityStudy();
  for (let puzzle = 0; puzzle < 30; puzzle++) {
    const id = await currentItem(page);
    const { correct } = study.blocks[0].items.find((item) => item.id === id);
    await page
      .locator(puzzle % 2 ? `input[value=${correct}]` : `input:not([value=${correct}])`)
      .first()
      .check();
    await next(page);
  }
  await expect(page.getByText("saved on this device")).toBeVisible();
  expect((await storedRows(page, study)).map((row) => row.correct)).toEqual(
    Array.from({ length: 30 }, (_, k) => k % 2),
  );
});

test("a panel's id comes from the address; a placeholder is none; another id is another person", async ({ page }) => {
  const study = studyOf([single("a")], { panel: { kind: "prolific", completionCode: "C1" } });
  await take(page, study, "?PROLIFIC_PID={{%PROLIFIC_PID%}}");
  await expect(page.getByRole("heading")).toHaveText("Your participant ID is missing");
  await expectAccessible(page);
  await page.getByLabel("Participant ID").fill("typed-id");
  await button(page, "Next").click();
  await answerSlider(page, 10);
  await next(page);
  await expect(page.getByRole("link")).toHaveAttribute("href", "https://app.prolific.com/submissions/complete?cc=C1");
  await page.goto("./?PROLIFIC_PID=5f3a&STUDY_ID=s1#/take/trial");
  await answerSlider(page, 20);
  await next(page);
  expect(await storedRows(page, study)).toMatchObject([
    { value: 10, panel_id: "typed-id" },
    { value: 20, panel_id: "5f3a", url_STUDY_ID: "s1" },
  ]);
});

test("a preview stores nothing", async ({ page }) => {
  await page.goto("./#/take/no-such-study");
  await expect(page.getByText("not found")).toBeVisible();
  await page.goto("./#/preview/example");
  await expect(page.getByText("Preview: nothing is saved.")).toBeVisible();
  await skipExampleIntroduction(page);
  await answerExample(page, 2);
  await page.goto("./#/preview/example?item=point03");
  await expect(page.getByRole("slider")).toHaveCount(1);
  expect(await storedSessions(page)).toEqual([]);
});

async function startKiosk(page, study) {
  await host(page.context(), study);
  await page.goto("./#/kiosk/trial");
  await page.getByLabel("PIN", { exact: true }).fill("4711");
  await page.getByLabel("PIN again").fill("4711");
  await expectAccessible(page);
  await button(page, "Start kiosk mode").click();
}

test("a kiosk gives each person a session, and opens the researcher's pages only to the PIN", async ({ page }) => {
  const study = studyOf([single("a")]);
  await startKiosk(page, study);
  for (const value of [10, 20]) {
    await button(page, "Begin").click();
    await answerSlider(page, value);
    await next(page);
    await button(page, "Next participant").click();
  }
  await expect(button(page, "Begin")).toBeVisible();
  const rows = await storedRows(page, study);
  expect(rows).toMatchObject([{ value: 10 }, { value: 20 }]);
  expect(rows[0].participant).not.toBe(rows[1].participant);

  await page.goto("./#/");
  await page.reload();
  await button(page, "Researcher").click();
  await page.getByLabel("PIN").fill("1234");
  await button(page, "Leave kiosk mode").click();
  await expect(page.getByText("That is not the PIN.")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("PIN").fill("4711");
  await button(page, "Leave kiosk mode").click();
  await expect(page.locator(".take-frame")).toHaveCount(0);
  await expect(page).toHaveURL(/#\/study\/trial\/monitor$/);
});

test("a kiosk also closes the researcher's other tabs, until the PIN is entered", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("./#/");
  const researcherLink = other.getByRole("link", { name: "Teach", exact: true });
  await expect(researcherLink).toBeVisible();
  await startKiosk(page, studyOf([single("a")]));
  await expect(button(other, "Begin")).toBeVisible();
  await expect(researcherLink).toHaveCount(0);
  await button(page, "Researcher").click();
  await page.getByLabel("PIN").fill("4711");
  await button(page, "Leave kiosk mode").click();
  await expect(researcherLink).toBeVisible();
});

test("a kiosk that someone walks away from keeps their answers and starts afresh", async ({ page }) => {
  await page.clock.install();
  const study = studyOf([single("a"), single("b")]);
  await startKiosk(page, study);
  await button(page, "Begin").click();
  await answerSlider(page, 10);
  await next(page);
  await page.reload();
  expect(await currentItem(page)).toBe("b");
  await page.clock.fastForward("05:01");
  await expect(page.getByText("Are you still there?")).toBeVisible();
  await page.clock.fastForward("00:31");
  await button(page, "Begin").click();
  expect(await currentItem(page)).toBe("a");
  expect(await storedRows(page, study)).toMatchObject([{ value: 10 }]);
});
