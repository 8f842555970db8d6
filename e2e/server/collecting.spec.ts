import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { studyOf } from "../../test/server/support/client.js";
import { answerExample, currentItem, skipExampleIntroduction } from "../participant/helpers.ts";
import {
  addPublished,
  answer,
  answersOn,
  button,
  downloaded,
  figure,
  onCampus,
  outcome,
  storedText,
  test,
} from "./fixtures.ts";

const estimates = (page) => page.getByRole("table", { name: "Estimates" }).locator("tbody tr");

for (const printed of ["url", "link"]) {
  test(`a newcomer opens the printed ${printed}, answers the example and sees their estimate`, async ({
    server,
    device,
  }) => {
    const home = await device(server[printed]);
    const [page] = await Promise.all([
      home.context().waitForEvent("page"),
      home.getByRole("link", { name: "Answer the example" }).click(),
    ]);
    await skipExampleIntroduction(page);
    await answerExample(page, 3);
    await home.goto(`${server.url}#/study/example/live`);
    await expect(estimates(home)).toHaveText([/^You/]);
  });
}

test("three participants answer on their own devices, one going offline, and the researcher sees three estimates", async ({
  server,
  device,
  signedIn,
  api,
}) => {
  const researcher = await signedIn();
  const id = await addPublished(researcher, studyOf({ items: 4 }));
  await expect(researcher.getByLabel("Link for participants")).toHaveValue(`${server.url}#/take/${id}`);
  await researcher.getByRole("link", { name: "Live" }).click();
  const phones = [
    await device(onCampus(server, id)),
    await device(onCampus(server, id)),
    await device(`${server.url}#/take/${id}`),
  ];
  await answer(phones[0], 4, [5, 25]);
  await answer(phones[1], 2, [30, 70]);
  await phones[1].context().setOffline(true);
  await answer(phones[1], 2, [30, 70]);
  await answer(phones[2], 4, [75, 95]);
  await expect(outcome(phones[1], "notSent")).toBeVisible();
  await phones[1].context().setOffline(false);
  for (const phone of phones) await expect(outcome(phone, "saved")).toBeVisible();
  await expect(estimates(researcher)).toHaveCount(3);
  expect(await answersOn(api, id)).toHaveLength(12);
  await researcher.getByRole("link", { name: "Collect" }).click();
  await expect(figure(researcher, "Finished")).toHaveText("3");
  expect(
    (await new AxeBuilder({ page: researcher }).withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze()).violations,
  ).toEqual([]);
});

test("the researcher pauses, caps and closes a study", async ({ server, device, signedIn }) => {
  const researcher = await signedIn();
  const id = await addPublished(researcher, studyOf());
  await button(researcher, "Pause").click();
  await expect(researcher.getByText("The study is paused")).toBeVisible();
  const first = await device(onCampus(server, id));
  await expect(first.getByText("This study is paused")).toBeVisible();
  await button(researcher, "Open").click();
  await researcher.getByLabel("Cap on participants").fill("1");
  await researcher.keyboard.press("Enter");
  await expect(researcher.getByText("open to participants, up to 1")).toBeVisible();
  await first.reload();
  await answer(first, 1);
  const second = await device(onCampus(server, id));
  await expect(second.getByText("This study has enough participants")).toBeVisible();
  await button(researcher, "Close").click();
  await expect(researcher.getByText("The study is closed")).toBeVisible();
  await second.reload();
  await expect(second.getByText("This study has ended")).toBeVisible();
  await answer(first, 2);
  await expect(outcome(first, "saved")).toBeVisible();
});

test("a changed question is named on publishing, and a running session finishes its version", async ({
  server,
  device,
  signedIn,
}) => {
  const researcher = await signedIn();
  const id = await addPublished(researcher, studyOf({ items: 1 }));
  const early = await device(onCampus(server, id));
  await expect(early.getByText("Statement 1")).toBeVisible();
  await researcher.getByRole("link", { name: "Build" }).click();
  await researcher
    .getByRole("button", { name: /Statement 1/ })
    .first()
    .click();
  await researcher.getByRole("textbox").filter({ hasText: "Statement 1" }).fill("Reworded");
  await researcher.getByRole("link", { name: "Collect" }).click();
  await button(researcher, "Publish version 2").click();
  await expect(researcher.getByRole("dialog")).toContainText("q1 (wording)");
  await button(researcher, "Publish").click();
  await expect(researcher.getByText("Version 2 is open")).toBeVisible();
  await early.reload();
  await expect(early.getByText("Statement 1")).toBeVisible();
  await expect((await device(onCampus(server, id))).getByText("Reworded")).toBeVisible();
});

test("a panel id enters once, and goes on elsewhere only with the researcher's link", async ({
  server,
  device,
  signedIn,
  api,
}) => {
  const researcher = await signedIn();
  const id = await addPublished(researcher, studyOf({ panel: { kind: "other", idParameter: "pid" } }));
  await answer(await device(onCampus(server, id, "?pid=007")), 1);
  await expect.poll(() => answersOn(api, id)).toHaveLength(1);
  const laptop = await device(onCampus(server, id, "?pid=007"));
  await expect(laptop.getByText("You have already begun this study")).toBeVisible();
  await researcher.getByLabel("Session or panel id").fill("007");
  await researcher.getByRole("button", { name: /^Resume link/ }).click();
  await laptop.goto(await researcher.getByLabel("Send it to this participant alone").inputValue());
  expect(await currentItem(laptop)).toBe("q2");
  await answer(laptop, 2);
  await expect(outcome(laptop, "saved")).toBeVisible();
  const answers = await answersOn(api, id);
  expect(answers.map(({ session, item }) => [session, item])).toEqual(
    ["q1", "q2", "q3"].map((item) => [answers[0].session, item]),
  );
});

test("no answer key reaches a participant's browser", async ({ server, device, api }) => {
  const study = studyOf();
  Object.assign(study.blocks[0].items[0], { reverse: true, scale: "secret-scale" });
  await api.publish(study);
  const replies = [];
  const phone = await device(onCampus(server, study.id), (context) =>
    context.on("response", (reply) => reply.url().includes("/api/") && replies.push(reply.text())),
  );
  await answer(phone, 3);
  await expect(outcome(phone, "saved")).toBeVisible();
  const received = [
    ...(await Promise.all(replies)),
    await storedText(phone, "copies"),
    await storedText(phone, "versions"),
  ].join();
  expect(received).toContain("Statement 1");
  expect(received).not.toMatch(/secret-scale|reverse/);
});

test("a static host collects from afar through a file, which adds nothing the second time", async ({
  device,
  baseURL,
}) => {
  const researcher = await device(baseURL);
  const id = await addPublished(researcher, studyOf());
  const path = await downloaded(researcher, "Save the participants' copy");
  const phone = await device(`${baseURL}#/take/${id}`, (context) =>
    context.route(`**/studies/${id}.json`, (route) => route.fulfill({ path })),
  );
  await answer(phone, 3);
  const buffer = readFileSync(await downloaded(phone, "Download my answers"));
  const file = (name, buffer) => ({ name, mimeType: "application/json", buffer });
  await researcher
    .locator("input[type=file]")
    .setInputFiles([file("a.json", buffer), file("b.json", buffer), file("c.json", buffer.subarray(9))]);
  await expect(researcher.getByText("Added: 1 file. Already here: 1 file.")).toBeVisible();
  await expect(researcher.getByText("c.json was not added")).toBeVisible();
  await expect(figure(researcher, "Finished")).toHaveText("1");
});

test("a researcher with the only copy is told whether the browser will keep it, and can back it up", async ({
  device,
  baseURL,
}) => {
  const grantWhenTold = () => {
    if (isSecureContext) navigator.storage.persist = async () => localStorage.getItem("grant") !== null;
  };
  const page = await device(baseURL, (context) => context.addInitScript(grantWhenTold));
  await addPublished(page, studyOf());
  await expect(page.getByText("This browser holds the only copy. It may erase the data")).toBeVisible();
  expect(readFileSync(await downloaded(page, "Download a backup"), "latin1")).toMatch(/^PK/);
  await page.evaluate(() => localStorage.setItem("grant", ""));
  await page.reload();
  await expect(page.getByText("It has promised to keep the data")).toBeVisible();
});
