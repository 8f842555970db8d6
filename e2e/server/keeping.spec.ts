// What a participant's device does when the network, the server or its own storage fails.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { studyOf } from "../../test/server/support/client.js";
import { currentItem } from "../participant/helpers.ts";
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

const UPLOADS = "**/api/studies/*/sessions/*/events";
const panelOf = (server) => ({ kind: "other", completionCode: "C0DE", redirect: `${server.url}api/health` });

test("lost acknowledgements, a reload and a second tab leave one record", async ({ server, device, api }) => {
  const { id } = await api.publish(studyOf());
  const heard = new Set();
  const phone = await device(onCampus(server, id), (context) =>
    context.route("**/api/studies/*/sessions/**", async (route) => {
      const request = route.request();
      if (heard.has(request.postData())) return route.continue();
      heard.add(request.postData());
      await route.fetch({ url: request.url().replace("campus.test", "127.0.0.1") });
      return route.abort();
    }),
  );
  await answer(phone, 1);
  await phone.reload();
  await answer(phone, 1);
  const tab = await phone.context().newPage();
  await tab.goto(onCampus(server, id));
  await answer(tab, 1);
  await expect(outcome(tab, "saved")).toBeVisible();
  expect((await api.events(id)).map((event) => event.item ?? event.type)).toEqual([
    "start",
    "q1",
    "q2",
    "q3",
    "finish",
  ]);
  await phone.context().unrouteAll({ behavior: "ignoreErrors" });
});

test("with the server ten seconds slow, neither the word saved nor the redirect comes before its reply", async ({
  server,
  device,
  api,
}) => {
  const { id } = await api.publish(studyOf({ items: 1, panel: panelOf(server) }));
  const phone = await device(onCampus(server, id), (context) => context.clock.install());
  await expect.poll(() => api.events(id)).toHaveLength(1);
  server.child.kill("SIGSTOP");
  await answer(phone, 1);
  await expect(outcome(phone, "saving")).toBeVisible();
  await phone.clock.runFor(10_000);
  await expect(phone.locator("[data-outcome]")).not.toHaveAttribute("data-outcome", "saved");
  expect(phone.url()).toContain("#/take/");
  server.child.kill("SIGCONT");
  await phone.waitForURL("**/api/health");
  expect(await answersOn(api, id)).toHaveLength(1);
});

test("failed uploads end in a code and a file, which a later upload does not duplicate", async ({
  server,
  device,
  signedIn,
  api,
}) => {
  const researcher = await signedIn();
  const id = await addPublished(researcher, studyOf({ panel: panelOf(server) }));
  const phone = await device(onCampus(server, id));
  await answer(phone, 1);
  let tries = 0;
  await phone.route(UPLOADS, (route) => route.fulfill({ status: 502, body: `Bad gateway ${++tries}` }));
  await answer(phone, 2);
  await expect(outcome(phone, "notSent")).toBeVisible();
  await expect(phone.getByText("C0DE")).toBeVisible();
  expect(tries).toBeGreaterThanOrEqual(3);
  const buffer = readFileSync(await downloaded(phone, "Download my answers"));
  await researcher
    .locator("input[type=file]")
    .setInputFiles({ name: "answers.json", mimeType: "application/json", buffer });
  await expect(figure(researcher, "Finished")).toHaveText("1");
  await expect.poll(() => answersOn(api, id)).toHaveLength(3);
  await phone.unroute(UPLOADS);
  await phone.waitForURL("**/api/health");
  expect(await answersOn(api, id)).toHaveLength(3);
});

test("a wrong study id, or a proxy's page with status 200, never shows saved", async ({ server, device, api }) => {
  await expect((await device(onCampus(server, "mistyped"))).getByText("This study was not found")).toBeVisible();
  const { id } = await api.publish(studyOf({ items: 1 }));
  for (const reply of [{ contentType: "text/html", body: "<h1>Welcome to the hotel</h1>" }, { json: { ok: true } }]) {
    const phone = await device(onCampus(server, id), (context) =>
      context.route(UPLOADS, (route) => route.fulfill(reply)),
    );
    await answer(phone, 1);
    await expect(outcome(phone, "notSent")).toBeVisible();
  }
});

test("after a restore from an older backup, devices send what is missing", async ({ server, device, api }) => {
  const { id } = await api.publish(studyOf());
  const running = await device(onCampus(server, id));
  const backup = join(server.folder, "backup.gz");
  expect(server.run("backup", backup).status).toBe(0);
  const finished = await device(onCampus(server, id));
  await answer(running, 2);
  await answer(finished, 3);
  await expect.poll(() => answersOn(api, id)).toHaveLength(5);
  await server.stop();
  expect(server.run("restore", backup, "--replace").status).toBe(0);
  const restored = await (await server.start()).researcher();
  expect(await answersOn(restored, id)).toEqual([]);
  await answer(running, 1);
  await finished.goto("about:blank");
  await finished.goto(onCampus(server, "example"));
  await expect.poll(() => answersOn(restored, id)).toHaveLength(6);
});

test("without IndexedDB, answers go straight to the server", async ({ server, device, api }) => {
  const { id } = await api.publish(studyOf());
  const blockStorage = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  };
  const phone = await device(onCampus(server, id), (context) => context.addInitScript(blockStorage));
  await answer(phone, 1);
  await phone.reload();
  expect(await currentItem(phone)).toBe("q2");
  await answer(phone, 2);
  await expect(outcome(phone, "saved")).toBeVisible();
  expect(await answersOn(api, id)).toHaveLength(3);
});

test("a withdrawal made offline reaches the server and the researcher's copy", async ({
  server,
  device,
  signedIn,
  api,
}) => {
  const researcher = await signedIn();
  const id = await addPublished(researcher, studyOf());
  const phone = await device(onCampus(server, id));
  await answer(phone, 1);
  await expect(figure(researcher, "Still answering")).toHaveText("1");
  await phone.route("**/api/**", (route) => route.abort());
  await button(phone, "Withdraw from the study").click();
  await button(phone, "Delete my answers").click();
  await expect(phone.getByText("it may still hold your answers")).toBeVisible();
  await phone.unrouteAll();
  await expect(figure(researcher, "Still answering")).toHaveText("0");
  expect([
    await api.events(id),
    await storedText(researcher, "eventPages"),
    await storedText(phone, "eventPages"),
  ]).toEqual([[], "[]", "[]"]);
});
