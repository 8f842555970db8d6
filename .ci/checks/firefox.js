// Finishes the example study in the system's Firefox, over WebDriver BiDi, with a reload midway.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { firefox } from "playwright";
import { onStage, storedAnswers } from "../../bench/participant/stage.js";

const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
  ["firefox-esr", "firefox"].map((name) => join(folder, name)),
);
const executablePath = onPath.find(existsSync);
assert(executablePath, "Install Firefox (Debian's package is firefox-esr).");

async function finishExample(browser, url) {
  const page = await browser.newPage({ viewport: null });
  const shown = page.locator("form[data-shown=true]");
  const press = async (name) => {
    const form = await shown.elementHandle();
    await page.getByRole("button", { name }).click();
    await page.waitForFunction((element) => !element.isConnected, form);
    await page.locator("form[data-shown=true], .take-outcome").waitFor();
  };
  const drag = async (from, to) => {
    const { x, y, width, height } = await page.locator(".noUi-target").boundingBox();
    const at = (percent) => [Math.round(x + (width * percent) / 100), Math.round(y + height / 2)];
    await page.mouse.move(...at(from));
    await page.mouse.down();
    await page.mouse.move(...at(to), { steps: 2 });
    await page.mouse.up();
  };

  await page.goto(`${url}#/take/example`);
  await press("Next");
  await press("Skip the practice");
  const given = [];
  for (let count = 0; count < 48; count++) {
    if (count === 20) await page.reload();
    if (count === 36) await press("Next");
    const item = await shown.locator("[data-item]").getAttribute("data-item");
    await drag(count < 36 ? 0 : 50, count + 5 + (count < 36 ? 0 : 20));
    if (count < 36) await page.getByRole("slider").last().press("PageDown");
    given.push({ item, answer: count < 36 ? [count + 5, 90] : count + 25 });
    await press(count < 47 ? "Next" : "Finish");
  }
  await page.getByText("saved on this device").waitFor();
  const stored = await storedAnswers(page);
  assert.deepEqual(
    stored.map(({ item, answer }) => ({ item, answer })),
    given,
  );
  assert(stored.every(({ timing }) => timing.submitMs > 0));
  console.log(`Firefox ${browser.version()}: 48 answers given, and stored as given.`);
}

// This channel makes Playwright speak WebDriver BiDi to an ordinary Firefox.
await onStage(finishExample, () => firefox.launch({ channel: "moz-firefox", executablePath }));
