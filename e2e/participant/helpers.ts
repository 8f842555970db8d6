// Drives the participant's pages as a person would, and reads back what the browser stored.
import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, expect, type Locator, type Page } from "@playwright/test";
import { codebookOf } from "../../src/study/codebook.ts";
import { eventProblem, parseEvent } from "../../src/study/events.ts";
import { participantCopy } from "../../src/study/items.ts";
import { parseStudy } from "../../src/study/parse-study.ts";
import { sessionRows } from "../../src/study/session-rows.ts";
import { tableOfSessions } from "../../src/study/session-table.ts";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const dual = (id, fields = {}) => ({ kind: "dual", id, text: `Statement ${id}`, ...fields });
export const single = (id, fields = {}) => ({ kind: "single", id, text: `Statement ${id}`, ...fields });

/** A study of one unshuffled block, unless `fields` says otherwise. */
export function studyOf(items, fields = {}, block = {}) {
  return parseStudy({
    format: 1,
    id: "trial",
    title: "Trial",
    blocks: [{ id: "main", shuffle: false, items, ...block }],
    ...fields,
  });
}

/** Puts the study beside the app, as a researcher with a static host does. */
export async function host(context: BrowserContext, study) {
  await context.route(`**/studies/${study.id}.json`, (route) =>
    route.fulfill({ json: { version: 1, study: participantCopy(study) } }),
  );
}

export async function take(page: Page, study, query = "") {
  await host(page.context(), study);
  await page.goto(`./#/take/${study.id}${query}`);
  await expect(page.locator(".take-page")).toBeVisible();
  return study;
}

export const shown = (page: Page) => page.locator("form[data-shown=true]");
export const currentItem = (page: Page) => shown(page).locator("[data-item]").first().getAttribute("data-item");

/** Does something that leaves the page, and waits until it has gone. */
export async function leaving(page: Page, action: () => Promise<unknown>) {
  const form = await shown(page).elementHandle();
  await action();
  await page.waitForFunction((form) => !form.isConnected, form);
}

export const submitButton = (page: Page) => shown(page).locator("button[type=submit]");
export const next = (page: Page) => leaving(page, () => submitButton(page).click());

export async function values(within: Page | Locator) {
  return within.getByRole("slider").evaluateAll((inputs) => inputs.map((input) => input.valueAsNumber));
}

/** The point on the track that lies `percent` of the way from its left end. */
export async function onTrack(within: Page | Locator, percent: number) {
  const track = within.locator(".noUi-target");
  await track.scrollIntoViewIfNeeded();
  const box = await track.boundingBox();
  return { x: box.x + (box.width * percent) / 100, y: box.y + box.height / 2 };
}

export async function centre(element: Locator) {
  const box = await element.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function mouseDrag(page: Page, from, ...stops) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const stop of stops) await page.mouse.move(stop.x, stop.y, { steps: 3 });
  await page.mouse.up();
}

/** A finger's path through the browser's own input pipeline, which decides between dragging and scrolling. */
export async function touchDrag(page: Page, from, to, ending = "touchEnd") {
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= 6; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 };
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await device.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  await device.detach();
}

/** Drags the handles of a slider from 0 to 100 to the given values, the lower first. */
export async function answerSlider(page: Page, ...targets: number[]) {
  await shown(page).waitFor();
  const start = await values(page);
  for (const [handle, target] of targets.entries()) {
    await mouseDrag(page, await onTrack(page, start[handle]), await onTrack(page, target));
  }
}

export async function skipExampleIntroduction(page: Page) {
  await next(page);
  await leaving(page, () => page.getByRole("button", { name: "Skip the practice" }).click());
}

/** Answers the example's pages until `count` items are done or it ends, and returns the answers by item. */
export async function answerExample(page: Page, count = 48, offset = 0) {
  const answers = new Map<string, number[]>();
  while (answers.size < count) {
    await shown(page).waitFor();
    const handles = await page.getByRole("slider").count();
    if (handles > 0) {
      const lower = 5 + ((7 * answers.size + offset) % 40);
      const answer = handles === 2 ? [lower, lower + 30] : [lower];
      answers.set(await currentItem(page), answer);
      await answerSlider(page, ...answer);
    }
    await next(page);
  }
  return answers;
}

/** Every session in this browser, as lists of events. */
export async function storedSessions(page: Page) {
  const pages = await page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("leeway");
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const reading = opening.result.transaction("eventPages").objectStore("eventPages").getAll();
          reading.onsuccess = () => resolve(JSON.stringify(reading.result));
          opening.result.close();
        };
      }),
  );
  const sessions = new Map();
  for (const { sessionId, events } of JSON.parse(pages)) {
    sessions.set(sessionId, [...(sessions.get(sessionId) ?? []), ...events.map(parseEvent)]);
  }
  return [...sessions.values()];
}

/** The response table's rows as objects. Each event must be one that a server would accept. */
export async function storedRows(page: Page, study) {
  const sessions = await storedSessions(page);
  expect(sessions.flat().flatMap((event) => eventProblem(event, study) ?? [])).toEqual([]);
  const codebook = codebookOf([{ version: 1, study }]);
  const rows = sessions.map((events) => sessionRows(codebook, events));
  const { participants, items, rowCount, extra, ...core } = tableOfSessions(codebook, rows);
  return Array.from({ length: rowCount }, (_, row) => ({
    ...Object.fromEntries([...Object.entries(core), ...extra].map(([name, column]) => [name, column[row]])),
    participant: participants[core.participant[row]],
    item: items[core.item[row]].id,
  }));
}

export async function expectAccessible(page: Page) {
  const levels = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(levels).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.failureSummary + node.html)])).toEqual([]);
}

/** As a browser does whose privacy setting blocks a site's storage. */
export function blockIndexedDb(page: Page) {
  return page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The user denied permission to access the database.", "SecurityError");
    };
  });
}
