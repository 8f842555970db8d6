import fc from "fast-check";
import { expect, test } from "vitest";
import { analysedRows } from "../../src/study/response-table.ts";
import { answers, content, exported, readTable } from "./support.ts";
import { responseTables } from "./tables.ts";

test.each([
  ["long", 200],
  ["wide", 200],
  ["xlsx", 40],
])("exporting as %s and importing again changes nothing", async (format, numRuns) => {
  const property = fc.asyncProperty(responseTables, async (table) => {
    expect(content(await readTable(await exported(format, table)))).toEqual(content(table));
  });
  await fc.assert(property, { seed: 7, numRuns });
});

test("a fit of the long export uses the answers that a fit of the table does", async () => {
  const used = (table) => Array.from(analysedRows(table), (row) => answers(table)[row]);
  const property = fc.asyncProperty(responseTables, async (table) => {
    const again = await readTable(await exported("long", table));
    expect(again.items).toEqual(table.items.filter((_, index) => table.item.includes(index)));
    expect(used(again).sort()).toEqual(used(table).sort());
  });
  await fc.assert(property, { seed: 8, numRuns: 100 });
});
