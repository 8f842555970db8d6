// Files as researchers hold them, from ../shared/inputs, against the long files of the same data.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { runnerImport } from "vite";

const load = async (path) => (await runnerImport(`./src/${path}`)).module;
const { readResponses } = await load("cli/read-responses.ts");
const { readItemList } = await load("exchange/item-list.ts");
const { toCommonScale } = await load("study/response-table.ts");

const input = (name) => `../shared/inputs/${name}.csv`;
const read = async (name, flags = {}) => (await readResponses(input(name), flags)).table;
const sizes = (table) => [table.participants.length, table.items.length, table.rowCount];
const parsed = (path) => Papa.parse(readFileSync(path, "utf8").trim(), { header: true, dynamicTyping: true }).data;
const number = (id) => Number(/\d+/.exec(id)[0]);

/** The two files name people and items differently, so people count by their order and items by their number. */
function assertSameAnswers(table, cellsOf, name, fields) {
  const reference = parsed(`../shared/reference/cases/${name}.csv`);
  const people = [...new Set(reference.map((row) => row.participant))].sort();
  const expected = reference.map((row) =>
    [people.indexOf(row.participant), number(row.item), ...fields.map((field) => row[field])].join(),
  );
  const actual = Array.from(table.item, (item, row) =>
    [table.participant[row], number(table.items[item].id), ...cellsOf(row, table.items[item])].join(),
  );
  assert.deepEqual(actual.sort(), expected.sort());
}

await assert.rejects(read("extraversion-wide"), /range of the sliders is not declared/);
const extraversion = await read("extraversion-wide", { range: [1, 101] });
assert.deepEqual(sizes(extraversion), [308, 42, 6468]);
const bounds = (row, item) => [extraversion.lower[row], extraversion.upper[row]].map((raw) => toCommonScale(raw, item));
assertSameAnswers(extraversion, bounds, "extraversion", ["lower", "upper"]);

await assert.rejects(read("chess-wide"), /row 148, column Y1: "9" is not 0 or 1/);
const chess = await read("chess-wide", {
  missing: ["9", "10000"],
  scale: ["tactical=Y1..Y20", "positional=Y21..Y30", "endgame=Y31..Y40"],
});
assert.deepEqual(sizes(chess), [256, 40, 10240]);
assertSameAnswers(chess, (row, item) => [item.scale, chess.correct[row], chess.rtMs[row]], "chess", [
  "scale",
  "correct",
  "rt_ms",
]);

await assert.rejects(read("qualtrics"), /plainly different ranges/);
const qualtricsRows = parsed(input("qualtrics")).slice(2);
for (const flags of [{ items: "*_acc_*_1" }, { range: [0, 100] }]) {
  const table = await read("qualtrics", flags);
  assert.deepEqual(sizes(table), [300, 8, 2400]);
  assert(table.items.every(({ id, min, max }) => id.includes("_acc_") && min === 0 && max === 100));
  assert(
    table.value.every((value, row) => value === qualtricsRows[table.participant[row]][table.items[table.item[row]].id]),
  );
}

const { items } = await readItemList(new File([readFileSync(input("items-extraversion"))], "items.csv"));
const [scales, reversed] = [new Set(items.map(({ scale }) => scale)), items.filter(({ reverse }) => reverse)];
assert.deepEqual([items.length, scales.size, reversed.length], [60, 6, 24]);
console.log("The extraversion, chess and Qualtrics files and the item list give the expected answers.");
