import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import Papa from "papaparse";
import { button } from "../server/fixtures.ts";
import { click, HALL, heading, lessonCode, projectorPath, send, startReady, test } from "./helpers.ts";

test("a ready lesson, from joining to each student's dot, with the projector on another computer", async ({
  instructor,
  campus,
  server,
}) => {
  const code = await startReady(instructor, /how little you know/);
  const path = await projectorPath(instructor);
  const projector = await campus(path, HALL);
  const address = `campus.test:${server.port}/${code}`;
  await expect(projector.getByText(address)).toBeVisible();
  await expect(projector.getByRole("img", { name: `QR code for http://${address}`, exact: true })).toBeVisible();
  expect(projector.url()).toMatch(new RegExp(`#/projector/${code}$`));
  expect(await projector.context().cookies()).toEqual([]);
  await expect((await campus(path)).getByText("has been used")).toBeVisible();

  const phones = [await campus(code), await campus(code), await campus(code)];
  const [bold, cautious, high] = phones;
  await expect(projector.getByText("3 joined")).toBeVisible();

  await test.step("answers stay hidden until the clicker shows them, and then stack up live", async () => {
    await click(projector);
    await send(bold, 10);
    await send(bold, 8, 14);
    await send(cautious, 40);
    await send(cautious, 5, 90);
    await expect(projector.getByText("2 of 3 answered")).toBeVisible();
    await expect(projector.getByRole("figure")).toHaveCount(0);
    await click(projector);
    await send(high, 80);
    await send(high, 70, 95);
    await expect(projector.locator("figcaption")).toHaveText([
      "Median of 3 points: 40 bones",
      "67% of 3 ranges include 11 bones",
    ]);
    await projector.keyboard.press("b");
    await expect(projector.getByRole("figure")).toHaveCount(0);
    await projector.keyboard.press("b");
  });

  await test.step("the true value reaches the projector and each phone, and closes the question", async () => {
    await expect(button(bold, "Change my answer")).toBeVisible();
    await click(projector);
    await expect(projector.getByText("33% of 3 ranges caught it")).toBeVisible();
    await expect(bold.getByText("Your range missed it.")).toBeVisible();
    await expect(cautious.getByText("Your range caught it.")).toBeVisible();
    await expect(button(bold, "Change my answer")).toHaveCount(0);
  });

  await test.step("a reload loses nothing, on a phone or the projector", async () => {
    await Promise.all([cautious.reload(), projector.reload()]);
    await expect(cautious.getByText("Your range: 5 to 90 bones")).toBeVisible();
    await expect(projector.getByText("3 joined")).toBeVisible();
  });

  for (const number of [2, 3]) {
    await click(projector);
    for (const phone of phones) await expect(phone.getByText(`Question ${number} of 6`)).toBeVisible();
    await send(bold, 8, 14);
    await send(cautious, 5, 90);
    await send(high, 70, 95);
    await expect(projector.getByText("3 of 3 answered")).toBeVisible();
    await click(projector, 2);
  }

  await expect(instructor.getByText("The true value is 1843.")).toBeVisible();
  await expect(instructor.getByText("True value: 1843", { exact: true })).toBeVisible();
  await instructor.getByLabel("Slide").selectOption({ label: "True values caught" });
  await expect(heading(projector)).toHaveText("You were 90% sure. 33% of your ranges caught the truth.");
  await expect(cautious.getByText("Your ranges caught 3 of 3")).toBeVisible();

  await click(projector);
  await expect(projector.getByRole("img", { name: "Map of 3 students" })).toBeVisible();
  await expect(projector.getByText("You", { exact: true })).toHaveCount(0);
  await bold.setViewportSize({ width: 320, height: 568 });
  await expect(bold.getByText("You", { exact: true })).toBeVisible();
  expect(await bold.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await bold.setViewportSize(cautious.viewportSize());
  const [low, wide, right] = await Promise.all(phones.map((phone) => phone.locator(".dot-map-own").boundingBox()));
  expect([low.x < wide.x, wide.x < right.x]).toEqual([true, true]);
  expect([wide.y < low.y, wide.y < right.y]).toEqual([true, true]);

  await button(instructor, "More").click();
  const saving = instructor.waitForEvent("download");
  await instructor.getByRole("menuitem", { name: "Save the answers" }).click();
  const rows = Papa.parse(readFileSync(await (await saving).path(), "utf8"), {
    header: true,
    skipEmptyLines: true,
  }).data;
  expect(rows).toHaveLength(12);
  const first = rows.filter(({ item }) => item === "q1-range").map(({ lower, upper }) => `${lower} ${upper}`);
  expect(first.sort()).toEqual(["5 90", "70 95", "8 14"]);

  await button(instructor, "More").click();
  await instructor.getByRole("menuitem", { name: "End the lesson" }).click();
  await expect(heading(bold)).toHaveText("The lesson has ended");
  await expect(bold.getByText("You", { exact: true })).toBeVisible();
});

test("questions typed on the spot, at the students' own pace", async ({ instructor, campus }) => {
  await button(instructor, "Ask your own question").click();
  await instructor.keyboard.type("How <b>warm</b> is this hall?");
  await instructor.getByLabel("Scale to").fill("40");
  await instructor.getByLabel("True value").fill("55");
  await instructor.keyboard.press("Enter");
  await expect(instructor.getByText("This must lie from 0 to 40.")).toBeVisible();
  await instructor.getByLabel("True value").fill("21,5");
  await instructor.keyboard.press("Enter");
  const code = await lessonCode(instructor);
  const opening = instructor.waitForEvent("popup");
  await instructor.getByRole("link", { name: "Open the projector" }).click();
  const projector = await opening;
  await expect(projector.getByText("Phones cannot reach this computer yet")).toBeVisible();

  await click(projector);
  await projector.keyboard.press("q");
  await projector.keyboard.type("How hard was the quiz? b f p");
  await projector.getByLabel("Students answer with").selectOption("point");
  await button(projector, "Ask it now").click();
  await expect(heading(projector)).toHaveText("How hard was the quiz? b f p");
  await instructor.getByLabel("At their own pace").check();
  await instructor.getByLabel("Slide").selectOption("Joining");
  await expect(projector.getByText("0 finished")).toBeVisible();

  const phone = await campus("#/join");
  await phone.getByRole("textbox").fill("000000");
  await button(phone, "Join").click();
  await expect(phone.getByText("No lesson has the code 000000.")).toBeVisible();
  await phone.getByRole("textbox").fill(`${code.slice(0, 3)} ${code.slice(3)}`);
  await button(phone, "Join").click();
  await expect(heading(phone)).toHaveText("How <b>warm</b> is this hall?");
  await button(phone, "Send").click();
  await expect(phone.locator("[data-missing]")).toBeVisible();
  await send(phone, 10, 25);
  await send(phone, 75);
  await expect(heading(phone)).toHaveText("That was the last question");
  await expect(projector.getByText("1 finished")).toBeVisible();

  await click(projector);
  await button(phone, "Change my answer").click();
  await send(phone, 25, 75);
  await expect(phone.getByText("Your range: 10 to 30 Sent")).toBeVisible();
  await click(projector, 2);
  await expect(projector.getByText("100% of 1 range caught it")).toBeVisible();
  await expect(phone.getByText("True value: 21.5")).toBeVisible();

  await button(instructor, "More").click();
  await instructor.getByRole("menuitem", { name: "Delete the lesson" }).click();
  await button(instructor, "Delete the lesson").click();
  await expect(heading(phone)).toHaveText("The lesson has ended");
  await expect(projector.getByText("No lesson has this code.")).toBeVisible();
});

test("answers and clicks outlast a lost network and a restarted server", async ({ instructor, campus, server }) => {
  const code = await startReady(instructor, /how little you know/);
  const projector = await campus(await projectorPath(instructor), HALL);
  const forbidStorage = (context) =>
    context.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      }),
    );
  const [phone, late] = [await campus(code, undefined, forbidStorage), await campus(code)];
  await instructor.getByLabel("Slide").selectOption("q2");
  for (const page of [phone, late, projector]) await expect(heading(page)).toContainText("Baikal");

  await server.stop("SIGKILL");
  await late.context().setOffline(true);
  await send(phone, 20, 80);
  await send(late, 20, 80);
  await expect(phone.getByText("Not sent yet")).toBeVisible();
  await expect(phone.getByText("No connection. Trying again, and keeping your answer.")).toBeVisible();
  await expect(projector.getByText("No connection")).toBeVisible();
  await click(projector);
  await expect(projector.getByText("No ranges yet")).toBeVisible();

  await server.start();
  await expect(projector.getByText("100% of 1 range include")).toBeVisible();
  await expect(instructor.getByText("100% of 1 range include")).toBeVisible();
  await click(projector);
  await expect(phone.getByText("Your range caught it.")).toBeVisible();
  await late.context().setOffline(false);
  await expect(late.getByText("Your range arrived after the question had closed.")).toBeVisible();
  await expect(late.getByText("Your range caught it.")).toHaveCount(0);
  await expect(projector.getByText("100% of 1 range caught it")).toBeVisible();
});

test("a phone loads nothing of the researcher's", async ({ instructor, campus }) => {
  const phone = await campus(await startReady(instructor, /personality/));
  await expect(heading(phone)).toHaveText("You’re in");
  const scripts = await phone.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name }) => (name.endsWith(".js") ? [new URL(name).pathname] : [])),
  );
  const code = scripts.map((path) => readFileSync(`dist/app${path}`, "utf8")).join("\n");
  expect(code).toContain("noUi-");
  for (const mark of ["react-aria", "Dexie", "ZodError", "Baikal", "ui-button"])
    expect(code.includes(mark), mark).toBe(false);
});
