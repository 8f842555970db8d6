import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { restoreBackup, writeBackup } from "../../src/server/backup.ts";
import { withDatabase, withExistingDatabase } from "../../src/server/database/open.ts";
import { studyOf } from "./support/client.js";
import { newLocation, temporaryFolder, testServer } from "./support/test-server.ts";

const onSqlite = () => ({ data: temporaryFolder() });
const restore = (location, path, options?) =>
  withDatabase(location, (database) => restoreBackup(database, path, options));
const contentOf = ({ cursor, head, ...content }) => content;

async function backedUp(location?) {
  const server = await testServer({ location });
  const { researcher, participant } = server;
  const study = await researcher.publish(studyOf({ conditions: ["a", "b"] }));
  const [one, gone] = [await participant(study.id).begin("p1"), await participant(study.id).begin()];
  for (let k = 0; k < 2; k++) await one.upload(...Array.from({ length: 600 }, () => one.session.answer()));
  await gone.must("DELETE", gone.path);
  const documents = ["a", "B", "c", "D", "_e", "f"].map((key) => ({
    studyId: study.id,
    key,
    updatedAt: 5,
    content: "AAAA",
  }));
  await researcher.must("POST", "documents", { documents });
  const path = join(temporaryFolder(), "backup.gz");
  await writeBackup(server.services.database, path);
  return { ...server, study, one, gone, path };
}

test.for([
  ["from SQLite", onSqlite, newLocation],
  ["to SQLite", newLocation, onSqlite],
])("a backup moves everything %s, and tokens and tombstones hold", async ([, source, target]) => {
  const { researcher, study, one, gone, path } = await backedUp(await source());
  const location = await target();
  expect(await restore(location, path)).toMatchObject({ sessions: 2, events: 1201, documents: 6 });
  const moved = await testServer({ location });
  const sorted = (page) =>
    Object.values(contentOf(page)).map((rows) =>
      [rows]
        .flat()
        .map((row) => JSON.stringify(row))
        .sort(),
    );
  expect(sorted(await moved.researcher.page())).toEqual(sorted(await researcher.page()));
  one.url = gone.url = moved.url;
  expect((await one.upload(one.session.finish())).status).toBe(200);
  expect((await gone.upload(...gone.session.events)).body.refusal).toBe("deleted");
  expect((await moved.participant(study.id).apply("p1")).body.refusal).toBe("duplicate");
});

test("after a restore, readers start over and devices can send what was lost, even to a closed study", async () => {
  const { researcher, participant, study, one, path, location, close } = await backedUp();
  const late = await participant(study.id).begin();
  await one.upload(one.session.answer());
  const { cursor } = await researcher.page();
  await expect(restore(location, path, { replace: true })).rejects.toThrow("Stop the servers");
  await close();
  await expect(restore(location, path)).rejects.toThrow("--replace");
  await restore(location, path, { replace: true });
  const restored = await testServer({ location });
  await restored.researcher.collect(study.id, { state: "closed" });
  expect((await restored.researcher.page(cursor)).startsOver).toBe(true);
  for (const device of [one, late]) {
    device.url = restored.url;
    expect((await device.upload(device.session.finish())).body.refusal).toBe("gap");
    expect((await device.upload(...device.session.events.slice(-2))).status).toBe(200);
  }
  expect(await restored.researcher.events(study.id)).toHaveLength(1205);
});

test("a reader notices an older copy of the data folder, although it has since grown past the cursor", async () => {
  const [location, copy] = [onSqlite(), onSqlite()];
  const server = await testServer({ location });
  cpSync(location.data, copy.data, { recursive: true });
  await server.participant("example").begin();
  const { cursor } = await server.researcher.page();
  const older = await testServer({ location: copy });
  for (let k = 0; k < 5; k++) await older.participant("example").begin();
  const page = await older.researcher.page(cursor);
  expect([page.startsOver, page.sessions.length]).toEqual([true, 5]);
});

test.for([
  ["cut short", (bytes) => bytes.subarray(0, bytes.length - 9), "damaged"],
  ["not compressed", () => "id,item\n", "not a backup"],
  ["empty", () => "", "not a backup"],
  ["of something else", () => gzipSync('{"a":1}\n'), "not a backup"],
  ["from a newer Leeway", () => gzipSync('{"format":"leeway-server-backup","schema":999}\n'), "newer"],
])("a backup that is %s changes nothing", async ([, spoil, message]) => {
  const { path, location, close, study } = await backedUp();
  await close();
  writeFileSync(path, spoil(readFileSync(path)));
  await expect(restore(location, path, { replace: true })).rejects.toThrow(message);
  expect(await (await testServer({ location })).researcher.events(study.id)).toHaveLength(1201);
});

test("a backup neither replaces a file nor reads an empty place", async () => {
  const { path, services } = await backedUp();
  await expect(writeBackup(services.database, path)).rejects.toThrow("exists already");
  await expect(withExistingDatabase(await newLocation(), async () => {})).rejects.toThrow("no Leeway data");
});

test("a database from a newer Leeway is refused", async () => {
  const location = await newLocation();
  const row = { name: "99-future", timestamp: new Date(8e12).toISOString() };
  await withDatabase(location, ({ read }) => read.insertInto("kysely_migration").values(row).execute());
  await expect(testServer({ location })).rejects.toThrow("newer version of Leeway");
});

test("a second server on one SQLite file is refused", async () => {
  const { location } = await testServer({ location: onSqlite() });
  await expect(testServer({ location })).rejects.toThrow("already running");
});
