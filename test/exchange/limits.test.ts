import { randomBytes } from "node:crypto";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readResponses } from "../../src/cli/read-responses.ts";
import { LIMITS } from "../../src/exchange/limits.ts";
import { answers, inFolder, readFile, readTable } from "./support.ts";

const SMALL = strToU8("participant,item,value\na,q,0\nb,q,100\n");

/** Sets the size that the zip's directory declares for its first file. */
function declaringSize(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test("a file past the limit is refused by its size", () =>
  inFolder({ "huge.csv": SMALL }, async (folder) => {
    truncateSync(join(folder, "huge.csv"), LIMITS.bytes + 1);
    await expect(readResponses(join(folder, "huge.csv"), {})).rejects.toThrow("at most 500 MB");
  }));

test.each(["a.csv", "xl/workbook.xml"])("a zip whose %s unpacks past the limit is refused unopened", async (name) => {
  await expect(readFile(declaringSize(zipSync({ [name]: randomBytes(2_000_000) }), 2e9))).rejects.toThrow(
    "unpacks to 2,000 MB",
  );
});

test("a zip that understates its size is refused, not read in part", async () => {
  await expect(
    readFile(declaringSize(zipSync({ "a.csv": SMALL }), SMALL.length - 2), { range: [0, 100] }),
  ).rejects.toThrow("damaged");
});

test("a zip of data files is read like a folder, unless it is cut short or holds a zip", async () => {
  const zip = zipSync({ "data/a.csv": SMALL, "__MACOSX/data/._a.csv": SMALL });
  expect(answers(await readTable(zip))).toEqual(["a q 0", "b q 100"]);
  await expect(readFile(zip.subarray(0, 60))).rejects.toThrow("damaged or incomplete");
  await expect(readFile(zipSync({ "a.csv": zip }))).rejects.toThrow("holds another zip");
});

test("too many columns are refused", async () => {
  await expect(readFile("a,".repeat(LIMITS.columns + 1))).rejects.toThrow("at most 50,000 columns");
});
