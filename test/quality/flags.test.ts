import { deviation, mean } from "d3-array";
import { describe, expect, test } from "vitest";
import { answersOf } from "../../src/analysis/quality/answers.ts";
import { findFlags } from "../../src/analysis/quality/flags.ts";
import { itemKeys } from "../../src/analysis/quality/item-keys.ts";
import { mahalanobis, univariateFlags } from "../../src/analysis/quality/outliers.ts";
import { standardisedLikelihoods } from "../../src/analysis/quality/person-fit.ts";
import { drawAnswers, simulate, valuesOf } from "../../src/analysis/simulate.ts";
import { Random } from "../../src/stats/random.ts";
import { blankTable } from "../../src/study/response-table.ts";
import { plantedStudy, screen } from "./planted.ts";

/** `rows[person][item]` holds that row's cells. */
function tableOf(item, rows) {
  const items = rows[0].map((_, k) => ({ id: `i${k}`, scale: "", min: 0, max: 100, reverse: false, ...item(k) }));
  const table = blankTable(
    rows.map((_, person) => `p${person}`),
    items,
    rows.flat().length,
  );
  for (const [row, cells] of rows.flat().entries()) {
    const place = { participant: Math.floor(row / items.length), item: row % items.length };
    for (const [column, cell] of Object.entries({ ...cells, ...place })) table[column][row] = cell;
  }
  return table;
}

const times = (count, make) => Array.from({ length: count }, (_, k) => make(k));
const flagsIn = (table) => findFlags(answersOf(table)).map(({ person, kind }) => [person, kind]);

describe("against R", () => {
  const columns = [
    [2, 4, 4, 5, 7, 9, 1, 30],
    [1, 3, 5, 4, 8, 8, 2, -4],
    [9, 7, 8, 5, 3, 4, 9, 6],
  ];
  const scores = columns.map((values, k) => ({ name: `Score ${k}`, values: Float64Array.from(values) }));

  test("distances equal mahalanobis(x, colMeans(x), cov(x))", () => {
    const expected = [1.71355, 0.47459, 3.33417, 2.62815, 2.55919, 2.70036, 1.49983, 6.09015];
    expect(mahalanobis(scores, 8).map(({ squared }) => squared)).toEqual(expected.map((d) => expect.closeTo(d, 3)));
  });

  test("the univariate z equals (x - median(x)) / mad(x)", () => {
    expect(univariateFlags(scores, 8)).toEqual([
      { person: 7, kind: "univariate", reason: "Score 0 is 6.9 standard deviations above the median." },
    ]);
  });

  test("an item's correlation equals cor(y[, j], rowMeans(y[, -j]))", () => {
    const rows = times(24, (person) => columns.map((values) => ({ value: values[person % 8] + 10 })));
    const found = itemKeys(answersOf(tableOf(() => ({ kind: "single" }), rows))).map((key) => key.correlation);
    expect(found).toEqual([-0.8685343, -0.724994, -0.6318533].map((r) => expect.closeTo(r, 6)));
  });
});

test.each(["brm", "ddrm", "uhm"])("at the true values of the %s, lz has mean 0 and variance 1", (model) => {
  const { table, spec, truth } = simulate({ model, persons: 3000, items: 12, seed: 4 });
  const exact = drawAnswers(spec, table, valuesOf(truth), new Random(5), { unrounded: true });
  const estimates = { spec, variables: [...truth.keys()], summary: { median: Float64Array.from(truth.values()) } };
  const lz = standardisedLikelihoods(answersOf(exact), estimates);
  expect(Math.abs(mean(lz))).toBeLessThan(0.06);
  expect(Math.abs(deviation(lz) - 1)).toBeLessThan(0.06);
});

test("the flags find planted careless people and the mis-keyed item, and spare most others", async () => {
  const { people, items } = await screen({ model: "joint", persons: 200, items: 48, perStyle: 4, seed: 1 });
  const caught = (style, kind) => people.filter((person) => person.style === style && person.kinds.includes(kind));
  expect(caught("random", "person-fit")).toHaveLength(4);
  expect(caught("one spot", "unchanging")).toHaveLength(4);
  expect(caught("full width", "full-width")).toHaveLength(4);
  expect(caught("zero width", "zero-width")).toHaveLength(4);
  expect(caught("hurried", "fast").length).toBeGreaterThanOrEqual(3);
  expect(caught("distracted", "slow").length).toBeGreaterThanOrEqual(3);
  const earnest = people.filter(({ style }) => style === "earnest");
  expect(earnest.filter(({ kinds }) => kinds.length > 0).length / earnest.length).toBeLessThan(0.05);
  expect(items.filter(({ suspect }) => suspect)).toEqual([{ isMisKeyed: true, suspect: true }]);
});

test("excluding the flagged flags nobody new, and clears nobody", () => {
  const { table } = plantedStudy({ model: "ddrm", persons: 80, items: 20, perStyle: 2, seed: 2 });
  const before = flagsIn(table);
  const flagged = new Set(before.map(([person]) => person));
  expect(flagged.size).toBeGreaterThan(8);
  const excluded = table.excluded.map((_, row) => Number(flagged.has(table.participant[row])));
  expect(flagsIn({ ...table, excluded })).toEqual(before);
});

test("habits are judged on the slider as it was seen, whatever its range and key", () => {
  const item = (k) => ({ kind: "dual", min: 1, max: 7, reverse: k % 2 === 0 });
  const rows = [
    times(6, () => ({ lower: 5, upper: 7 })),
    times(6, (k) => ({ lower: 1 + k, upper: 1 + k })),
    times(6, (k) => (k % 2 ? { lower: 5, upper: 7 } : { lower: 1, upper: 3 })),
  ];
  expect(flagsIn(tableOf(item, rows))).toEqual([
    [0, "unchanging"],
    [1, "zero-width"],
  ]);
});

test("a run counts in the order of answering", () => {
  const table = tableOf(() => ({ kind: "single" }), [times(24, (k) => ({ value: k % 2 ? 50 : k }))]);
  expect(flagsIn(table)).toEqual([]);
  table.extra.set("position", Float64Array.from(times(24, (k) => (k % 2 ? 100 + k : k))));
  expect(findFlags(answersOf(table))[0].reason).toBe("12 slider answers in a row lie at one spot.");
});

test("only clean times count, and a lone participant can be too fast", () => {
  const rows = [1, 0].map((rtValid) => times(6, (k) => ({ value: 15 * k, rtMs: 400, rtValid })));
  expect(flagsIn(tableOf(() => ({ kind: "single" }), rows))).toEqual([[0, "fast"]]);
});

test.each([[Float64Array.of(1, 0, 1, 1)], [["1", "0", "1", "1"]]])(
  "a failed attention check is named: %s",
  (passed) => {
    const table = tableOf(
      () => ({ kind: "attention" }),
      times(2, () => times(2, () => ({ response: "5" }))),
    );
    table.extra.set("passed", passed);
    expect(findFlags(answersOf(table))).toEqual([
      { person: 0, kind: "attention", reason: "Failed 1 of 2 checks: i1." },
    ]);
  },
);

test("nobody is an outlier among people who all answer alike, and an empty table has no flags", () => {
  const rows = times(30, () => times(6, (k) => ({ lower: 10 * k, upper: 10 * k + 33.3 })));
  expect(flagsIn(tableOf(() => ({ kind: "dual" }), rows))).toEqual([]);
  expect(flagsIn(blankTable([], [], 0))).toEqual([]);
});
