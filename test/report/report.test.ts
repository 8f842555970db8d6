import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { fitModel } from "../../src/analysis/fit.ts";
import { simulate } from "../../src/analysis/simulate.ts";
import { chaptersOf } from "../../src/report/chapters.ts";
import { reportHtml } from "../../src/report/report.ts";
import { Random } from "../../src/stats/random.ts";

const QUICK = { draws: 50, chains: 2 };
const findingOf = (chapters, title) =>
  chapters.flatMap(({ findings }) => findings).find((each) => each.title === title);

test.each([
  ["one person", { model: "joint", persons: 1, items: 4 }],
  ["one item", { model: "brm", persons: 5, items: 1 }],
  [
    "several scales with times and gaps",
    { model: "joint", persons: 25, items: 12, scales: 2, times: true, missing: 0.4 },
  ],
  ["an ability test", { model: "pmhm", persons: 25, items: 9 }],
])("the report on %s is whole", async (_, design) => {
  const { table } = simulate({ ...design, seed: 2 });
  const html = await reportHtml(
    table,
    await fitModel(table, { ...QUICK, model: design.model, times: design.times, loo: true }),
    "Trial",
  );
  expect(html).not.toMatch(/NaN|undefined|Infinity|\[object|<script|(src|href)="[^#]/);
  const { document } = parseHTML(html);
  expect(document.querySelectorAll("figure svg").length).toBeGreaterThan(6);
  expect(document.body.textContent).toContain("The chains did not converge");
});

test("users' text stays text", async () => {
  const { table } = simulate({ model: "ddrm", persons: 6, items: 4, seed: 2 });
  const hostile = '</title></text><img src=x onerror="alert(1)">&amp;';
  table.participants[0] = hostile;
  table.participants[1] = "__proto__";
  for (const item of table.items) Object.assign(item, { scale: hostile, label: hostile });
  table.items[0].id = hostile;
  const { document } = parseHTML(await reportHtml(table, await fitModel(table, QUICK), hostile));
  expect(document.querySelectorAll("img")).toHaveLength(0);
  expect(document.querySelector("h1").textContent).toBe(hostile);
});

test("exclusions are counted, with their reasons", async () => {
  const { table } = simulate({ model: "brm", persons: 8, items: 5, seed: 2 });
  table.excluded.fill(1, 0, 6);
  const chapters = chaptersOf(table, await fitModel(table, QUICK), new Map([["p1", "Test run"]]));
  const { sentences, tables } = findingOf(chapters, "Sample and exclusions");
  expect(sentences.join(" ")).toMatch(
    /covers 7 participants, who gave 34 answers.*1 further participant was excluded.*1 answer/,
  );
  expect(tables[0].columns.map(({ values }) => values)).toEqual([["p1"], ["Test run"]]);
});

test("the checks pass the model's own data, and find an erratic item and a taste for round numbers", async () => {
  const { table } = simulate({ model: "brm", persons: 200, items: 10, seed: 6 });
  const options = { ...QUICK, draws: 200 };
  const check = (chapters) => findingOf(chapters, "Does the model reproduce the answers?").headline;
  expect(check(chaptersOf(table, await fitModel(table, options)))).toMatch(/^The model reproduces/);

  const random = new Random(1);
  table.value = table.value.map(
    (value, row) => 10 * Math.round(table.item[row] === 3 ? 10 * random.uniform() : value / 10),
  );
  table.value.forEach((value, row) => {
    if (row % 3 === 0 && value > 20 && value < 80) table.value[row] = 50;
  });
  const chapters = chaptersOf(table, await fitModel(table, options));
  expect(check(chapters)).toMatch(/does not fully reproduce/);
  expect(findingOf(chapters, "Item estimates").cautions.join(" ")).toContain("single04");
});
