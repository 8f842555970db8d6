// Retakes the pictures of docs/guide.md. Usage, after `npm run build`: node scripts/guide-screenshots.js
import { readFileSync, writeFileSync } from "node:fs";
import { chromium } from "playwright";
import { launchOptions } from "./browser.js";
import { startStaticHost } from "./static-host.js";

const ITEMS = `text\tscale\treverse
I stay calm in a rush.\tcomposure\tno
Small things keep me awake.\tcomposure\tyes
My mood holds steady through the day.\tcomposure\tno
A sharp remark stays with me for hours.\tcomposure\tyes
I think clearly when plans fall apart.\tcomposure\tno`;

const host = await startStaticHost();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 1180, height: 720 }, colorScheme: "light" });
page.setDefaultTimeout(180_000);

const press = (name) => page.getByRole("button", { name, exact: true }).click();
const follow = (name) => page.getByRole("link", { name, exact: true }).click();

/** As WebP, which is a third of the size of a PNG. */
async function capture(name) {
  await page.mouse.move(0, 0);
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  writeFileSync(`docs/images/guide-${name}.webp`, Buffer.from(data, "base64"));
}

try {
  await page.goto(host.url);
  await press("New study");
  await page.getByLabel("Title").fill("Composure in daily life");
  await press("Create the study");
  await press("Paste or load items");
  await page.getByLabel("Paste the items").fill(ITEMS);
  await press("Add 5 items");
  await page.getByRole("slider").first().waitFor();
  await page.getByText("Saved", { exact: true }).waitFor();
  await capture("build");

  await follow("Studies");
  await press("Make a demo study");
  await follow("Monitor");
  await page.getByRole("button", { name: /Poor person fit/ }).waitFor();
  await page.getByRole("heading", { level: 1 }).evaluate((heading) => scrollTo(0, heading.offsetTop - 24));
  await capture("monitor");

  await page.getByLabel("Show", { exact: true }).selectOption("flagged");
  await press(/^Exclude \d+/);
  await press("Exclude");
  await page.getByText("are excluded").waitFor();
  await follow("Analyse");
  await press("Fit the model");
  await page.getByRole("tab", { name: "People" }).click();
  await page.getByRole("figure").locator("svg").first().waitFor();
  await page.getByRole("heading", { level: 1 }).evaluate((heading) => scrollTo(0, heading.offsetTop - 24));
  await capture("analyse");

  const [report] = await Promise.all([page.waitForEvent("download"), press("Download the report")]);
  await page.goto("about:blank");
  await page.setViewportSize({ width: 900, height: 560 });
  await page.setContent(readFileSync(await report.path(), "utf8"));
  await capture("report");
} finally {
  await browser.close();
  host.stop();
}
