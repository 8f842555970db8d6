// Someone who comes back after a long break to a study that has filled up meanwhile.
import { join } from "node:path";
import { expect } from "@playwright/test";
import Database from "better-sqlite3";
import { PLACE_KEPT_MS } from "../../src/study/admission.ts";
import { studyOf } from "../../test/server/support/client.js";
import { answer, answersOn, button, onCampus, outcome, test } from "../server/fixtures.ts";
import { currentItem, expectAccessible, next, shown } from "./helpers.ts";

const fullPage = (page) => page.getByRole("heading", { name: "This study has enough participants" });

/** The server's clock cannot be moved, so its sessions are made older. */
async function loseThePlace({ server, device, api }, id) {
  const database = new Database(join(server.folder, "data", "leeway.sqlite"));
  database.prepare("update sessions set active_at = active_at - ?").run(PLACE_KEPT_MS);
  database.close();
  await api.collect(id, { cap: 1 });
  await shown(await device(onCampus(server, id))).waitFor();
}

test("a participant who has lost their place is told, rests, and goes on once there is one", async ({
  server,
  device,
  api,
}) => {
  const { id } = await api.publish(studyOf());
  const phone = await device(onCampus(server, id), (context) => context.clock.install());
  await answer(phone, 1);
  await expect.poll(() => answersOn(api, id)).toHaveLength(1);
  await loseThePlace({ server, device, api }, id);
  await answer(phone, 1);
  await expect(fullPage(phone)).toBeVisible();
  expect(await answersOn(api, id)).toHaveLength(2);

  const requests = [];
  phone.on("request", (request) => requests.push(request.url()));
  await phone.clock.runFor(120_000);
  await expectAccessible(phone);
  expect(requests).toEqual([]);

  await phone.reload();
  await expect(fullPage(phone)).toBeVisible();
  await api.collect(id, { cap: 2 });
  await button(phone, "Try again").click();
  expect(await currentItem(phone)).toBe("q3");
  await answer(phone, 1);
  await expect(outcome(phone, "saved")).toBeVisible();
  expect((await answersOn(api, id)).map(({ timing }) => Boolean(timing.reshown))).toEqual([false, false, true]);
});

test("more answers than one upload holds all reach a full study, with no code until there is a place", async ({
  server,
  device,
  api,
}) => {
  const items = Array.from({ length: 120 }, (_, k) => ({ kind: "text", id: `q${k}`, text: "Say", required: false }));
  const panel = { kind: "other", completionCode: "C0DE" };
  const { id } = await api.publish(studyOf({ panel, blocks: [{ id: "main", layout: "block", items }] }));
  const phone = await device(onCampus(server, id));
  await expect.poll(() => api.events(id)).toHaveLength(1);
  await loseThePlace({ server, device, api }, id);
  const finishes = async () => (await api.events(id)).filter(({ type }) => type === "finish");
  await next(phone);
  await expect(fullPage(phone)).toBeVisible();
  await expect(phone.getByText("C0DE")).toBeHidden();
  expect(await answersOn(api, id)).toHaveLength(120);
  expect(await finishes()).toHaveLength(0);

  await api.collect(id, { cap: null });
  await button(phone, "Try again").click();
  await expect(phone.getByText("C0DE")).toBeVisible();
  expect(await finishes()).toHaveLength(1);
});
