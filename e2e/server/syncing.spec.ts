// A researcher's browsers and the server.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Participant, studyOf } from "../../test/server/support/client.js";
import {
  addPublished,
  addStudy,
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

async function finishOne(server, studyId) {
  const one = await new Participant(server.url, studyId).begin();
  await one.upload(one.session.answer(), one.session.finish());
  return one;
}

test("a study, its answers and a deletion reach a second browser and the participant's device", async ({
  server,
  device,
  signedIn,
}) => {
  const office = await signedIn();
  const id = await addPublished(office, studyOf());
  const phone = await device(onCampus(server, id));
  await answer(phone, 1);
  const home = await signedIn(`#/study/${id}/collect`);
  await expect(figure(home, "Still answering")).toHaveText("1");
  await home.getByRole("button", { name: /^Delete / }).click();
  await button(home, "Delete the session").click();
  await expect(figure(office, "Still answering")).toHaveText("0");
  await answer(phone, 1);
  await expect(phone.getByText("This entry has been deleted")).toBeVisible();
  for (const page of [office, home, phone]) expect(await storedText(page, "eventPages")).toBe("[]");
});

test("a deleted study leaves every browser", async ({ server, signedIn, api }) => {
  const page = await signedIn();
  const id = await addPublished(page, studyOf());
  await finishOne(server, id);
  await expect(figure(page, "Finished")).toHaveText("1");
  await api.must("DELETE", `studies/${id}`);
  await expect(page.getByText("This browser holds no such study")).toBeVisible();
  expect(await storedText(page, "eventPages")).toBe("[]");
});

test("signing out clears the answers in every tab, and a password brings them back", async ({ server, signedIn }) => {
  const page = await signedIn();
  const id = await addPublished(page, studyOf());
  await finishOne(server, id);
  await expect(figure(page, "Finished")).toHaveText("1");
  await expect(page.getByText("The server has everything")).toBeVisible();
  const tab = await page.context().newPage();
  await tab.goto(`${server.url}#/sign-in`);
  await tab.getByLabel("New password").fill("three plain words");
  await button(tab, "Save the password").click();
  await expect(tab.getByText("The password is saved")).toBeVisible();
  await button(tab, "Sign out").click();
  await tab.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByText("This browser holds no such study")).toBeVisible();
  for (const table of ["eventPages", "sessions", "versions", "studies"])
    expect(await storedText(page, table)).toBe("[]");
  await page.goto(`${server.url}#/sign-in`);
  await page.getByLabel("Password").fill("three plain words");
  await button(page, "Sign in").click();
  await page.waitForURL(`${server.url}#/`);
  await page.goto(`${server.url}#/study/${id}/collect`);
  await expect(figure(page, "Finished")).toHaveText("1");
});

test("a link signs nobody in twice, nor over a campus network", async ({ server, device }) => {
  const campus = await device(server.link.replace("127.0.0.1", "campus.test"));
  await expect(campus.getByText("Others on this network could read this connection")).toBeVisible();
  await expect((await device(server.link)).getByRole("link", { name: "Connected" })).toBeVisible();
  await expect((await device(server.link)).getByText("This link has been used")).toBeVisible();
});

test("work begun before signing in moves onto the server", async ({ server, device, api }) => {
  const page = await device(server.url);
  const id = await addStudy(page, studyOf());
  await page.goto(`${server.url}#/take/${id}`);
  await answer(page, 3);
  await expect(outcome(page, "savedHere")).toBeVisible();
  await page.goto(server.link);
  await expect.poll(() => answersOn(api, id)).toHaveLength(3);
  await page.goto(`${server.url}#/study/${id}/collect`);
  await expect(page.getByText("The study is paused")).toBeVisible();
});

test("work begun on a static host moves onto a server as a backup", async ({ device, signedIn, api, baseURL }) => {
  const lone = await device(baseURL);
  const id = await addPublished(lone, studyOf());
  await lone.goto(`${baseURL}#/take/${id}`);
  await answer(lone, 3);
  await lone.goto(`${baseURL}#/study/${id}/collect`);
  const backup = await downloaded(lone, "Download a backup");
  const page = await signedIn("#/import");
  await expect(page.getByText("It brings the study back whole")).toBeVisible();
  const file = { name: "backup.zip", mimeType: "application/zip", buffer: readFileSync(backup) };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await button(page, "Restore the study").click();
  await expect.poll(() => answersOn(api, id)).toHaveLength(3);
});

test("a researcher's browser refills a restored server, and its deletions stay deleted", async ({
  server,
  signedIn,
}) => {
  const page = await signedIn();
  const id = await addPublished(page, studyOf());
  const doomed = await finishOne(server, id);
  const backup = join(server.folder, "backup.gz");
  server.run("backup", backup);
  const later = await finishOne(server, id);
  await doomed.must("DELETE", doomed.path);
  await expect.poll(() => storedText(page, "tombstones")).toContain(doomed.session.id);
  await expect.poll(() => storedText(page, "sessions")).toContain(later.session.id);
  await server.stop();
  server.run("restore", backup, "--replace");
  const api = await (await server.start()).researcher();
  await expect(page.getByRole("link", { name: "Sign in again" })).toBeVisible();
  await page.goto(server.link);
  await expect.poll(async () => (await answersOn(api, id)).map(({ session }) => session)).toEqual([later.session.id]);
});

test("answers to a version that the server has in another form are set apart, not pooled", async ({
  server,
  device,
  api,
}) => {
  const page = await device(server.url);
  const id = await addStudy(page, studyOf({ items: 1 }));
  await page.goto(`${server.url}#/take/${id}`);
  await answer(page, 1);
  await api.publish(studyOf({ id, items: 2 }));
  await page.goto(server.link);
  await expect(page.getByRole("link", { name: "Test study (other version 1)" })).toBeVisible();
  await expect.poll(async () => (await api.page()).sessions.map(({ studyId }) => studyId === id)).toEqual([false]);
});

test("everything works behind a proxy that serves Leeway under a sub-path", async ({ server, device }) => {
  const proxy = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith("/survey/")) return outgoing.writeHead(404).end();
    const onward = request(server.url + url.slice("/survey/".length), { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  const researcher = await device(server.link.replace(server.url, `http://127.0.0.1:${proxy.address().port}/survey/`));
  await expect(researcher.getByRole("link", { name: "Connected" })).toBeVisible();
  await addPublished(researcher, studyOf({ items: 1 }));
  await answer(await device(await researcher.getByLabel("Link for participants").inputValue()), 1);
  await expect(figure(researcher, "Finished")).toHaveText("1");
  proxy.close();
});
