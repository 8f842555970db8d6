// No answer is lost and no one is counted twice, without a server.
import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { extraversionStudy } from "../../src/study/examples/extraversion.ts";
import { planPages } from "../../src/study/plan.ts";
import {
  answerExample,
  answerSlider,
  blockIndexedDb,
  currentItem,
  dual,
  expectAccessible,
  host,
  next,
  shown,
  single,
  skipExampleIntroduction,
  storedRows,
  storedSessions,
  studyOf,
  submitButton,
  take,
  values,
} from "./helpers.ts";

const THREE = studyOf([single("a"), single("b"), single("c")]);

async function answer(page, value) {
  await answerSlider(page, value);
  await next(page);
}

test("the example resumes in place after a reload, in the same order", async ({ page }) => {
  await page.goto("./#/take/example");
  await skipExampleIntroduction(page);
  const before = await answerExample(page, 5);
  const interrupted = await currentItem(page);
  await page.reload();
  expect(await currentItem(page)).toBe(interrupted);
  const answers = new Map([...before, ...(await answerExample(page, 43))]);
  await expect(page.getByText("saved on this device")).toBeVisible();
  await expect(page.getByRole("link", { name: "See your estimates" })).toHaveAttribute("href", "#/study/example/live");

  const rows = await storedRows(page, extraversionStudy());
  const [[{ seed }]] = await storedSessions(page);
  const planned = planPages(extraversionStudy(), seed).map(({ items }) => items[0].id);
  expect(rows.map((row) => row.item)).toEqual(planned.filter((id) => answers.has(id)));
  expect(rows.map((row) => [row.value, row.lower, row.upper].filter(Number.isFinite))).toEqual([...answers.values()]);
  expect(rows.map((row) => row.position)).toEqual(rows.map((_, k) => k + 1));
  expect(rows.filter((row) => row.reshown)).toMatchObject([{ item: interrupted, rtValid: 0 }]);
  expect(rows.every((row) => row.rtMs > 0)).toBe(true);
});

test("a half-filled page of several questions survives a reload", async ({ page }) => {
  await take(page, studyOf([dual("a"), { kind: "text", id: "b", text: "Why?" }], {}, { layout: "block" }));
  await answerSlider(page, 20, 40);
  await page.getByRole("textbox").fill("Because");
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue("Because");
  expect(await values(page)).toEqual([20, 40]);
});

test("a reload, Back and a second tab leave one record", async ({ page, context }) => {
  await take(page, THREE);
  await answer(page, 10);
  await page.goto("logo.svg");
  await page.goBack();
  expect(await currentItem(page)).toBe("b");
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(page.getByText("open in another tab")).toBeVisible();
  await expectAccessible(page);
  await answer(second, 20);
  await page.getByRole("button", { name: "Continue here" }).click();
  await expect(second.getByText("open in another tab")).toBeVisible();
  await answer(page, 30);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Thank you" })).toBeVisible();
  expect(await storedSessions(page)).toHaveLength(1);
  expect(await storedRows(page, THREE)).toMatchObject([{ value: 10 }, { value: 20 }, { value: 30 }]);
});

test("two tabs that open at the same moment share one session", async ({ page, context }) => {
  await host(context, THREE);
  const tabs = [page, await context.newPage()];
  await Promise.all(tabs.map((tab) => tab.goto("./#/take/trial")));
  const counts = (selector) => Promise.all(tabs.map((tab) => tab.locator(selector).count()));
  await expect.poll(async () => (await counts("text=open in another tab")).sort()).toEqual([0, 1]);
  expect(await storedSessions(page)).toHaveLength(1);
});

test("a database that the phone closed is reopened, and no answer is lost", async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await take(page, THREE);
  await answerSlider(page, 10);
  await page.evaluate(() => window.connection.close());
  await next(page);
  await page.evaluate(() => [window.connection.close(), window.connection.dispatchEvent(new Event("close"))]);
  await answer(page, 20);
  expect(await storedRows(page, THREE)).toMatchObject([{ value: 10 }, { value: 20 }]);
});

test("while the disk is full the item stays and says so; afterwards it is stored once", async ({ page }) => {
  await take(page, THREE);
  await answerSlider(page, 10);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await submitButton(page).click();
  await expect(page.getByText("could not be stored")).toBeVisible();
  expect(await currentItem(page)).toBe("a");
  await page.evaluate(() => void window.freeSpace());
  await next(page);
  expect(await storedRows(page, THREE)).toMatchObject([{ value: 10 }]);
});

test("without IndexedDB and without a server, the study does not start and says why", async ({ page }) => {
  await blockIndexedDb(page);
  await page.goto("./#/take/example");
  await expect(page.getByText("A privacy setting blocks storage")).toBeVisible();
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expectAccessible(page);
});

test("a wrong study id says so", async ({ page }) => {
  await page.goto("./#/take/no-such-study");
  await expect(page.getByRole("heading")).toHaveText("This study was not found");
  expect(await storedSessions(page)).toEqual([]);
});

test("a device with the only copy asks the browser to keep it", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => Boolean(Object.assign(window, { askedToPersist: true }));
  });
  await page.goto("./#/take/example");
  await shown(page).waitFor();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test("on a static host, the study ends with a file that holds every event, and never says saved", async ({ page }) => {
  await take(page, studyOf([single("a")]));
  await answer(page, 10);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my answers" }).click();
  const file = JSON.parse(await readFile(await (await downloading).path(), "utf8"));
  expect([file.events]).toEqual(await storedSessions(page));
  await expect(page.getByText("saved")).toHaveCount(0);
});

test("withdrawing deletes the answers, after a question", async ({ page }) => {
  await take(page, THREE);
  await answer(page, 10);
  await page.getByRole("button", { name: "Withdraw" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel" }).click();
  expect(await storedRows(page, THREE)).toHaveLength(1);
  await page.getByRole("button", { name: "Withdraw" }).click();
  await page.getByRole("button", { name: "Delete my answers" }).click();
  await expect(page.getByText("Your answers have been deleted.")).toBeVisible();
  expect(await storedSessions(page)).toEqual([]);
});

test("a damaged study file on a static host gives a message, not a blank page", async ({ page }) => {
  const study = { format: 1, id: "trial", title: "Trial", blocks: [{ id: "main" }] };
  await page.route("**/studies/trial.json", (route) => route.fulfill({ json: { version: 1, study } }));
  await page.goto("./#/take/trial");
  await expect(page.getByRole("heading")).toHaveText("The study cannot be loaded");
});
