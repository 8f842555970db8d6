import { describe, expect, test } from "vitest";
import { abilityStudy } from "../../src/study/examples/ability.ts";
import { extraversionStudy } from "../../src/study/examples/extraversion.ts";
import { overlayPuzzle, setPuzzle, turnPuzzle } from "../../src/study/examples/matrix-rules.ts";
import { questionsOf } from "../../src/study/items.ts";
import { seededDraws } from "../../src/study/seeded.ts";

test("the example has 36 dual and then 12 single sliders, some of each reverse-keyed", () => {
  const items = questionsOf(extraversionStudy()).map(({ item }) => item);
  expect(items.map((item) => item.kind)).toEqual([...Array(36).fill("dual"), ...Array(12).fill("single")]);
  expect(new Set(items.filter((item) => item.reverse).map((item) => item.kind)).size).toBe(2);
  expect(new Set(items.map((item) => item.text)).size).toBe(48);
});

test("the ability test has three subtests of ten different puzzles, each with eight different options", () => {
  const study = abilityStudy();
  const items = questionsOf(study).map(({ item }) => item);
  const drawing = ({ image }) => study.images.find(({ id }) => id === image).data;
  for (const scale of ["sets", "turns", "overlays"])
    expect(items.filter((item) => item.scale === scale)).toHaveLength(10);
  expect(new Set(items.map(drawing)).size).toBe(30);
  for (const item of items) expect(new Set(item.options.map(drawing)).size).toBe(8);
});

/** Each solver sees one feature in the eight given cells, and says whether `x` could be the ninth. */
const SOLVERS = [
  ["sets", setPuzzle, (v, x) => (v[0] === v[1] ? x === v[6] : new Set([v[6], v[7], x]).size === 3)],
  ["turns", turnPuzzle, (v, x) => (x - v[7] + 8) % 8 === (v[1] - v[0] + 8) % 8],
  [
    "overlays",
    overlayPuzzle,
    // Some part of the same group stood likewise in the first row.
    (v, x, cells, feature) =>
      [0, 1, 2, 3]
        .map((k) => feature - (feature % 4) + k)
        .some((part) => cells[0][part] === v[6] && cells[1][part] === v[7] && cells[2][part] === x),
  ],
];

describe.each(SOLVERS)("%s", (name, puzzle, fits) => {
  test("a solver who sees only the eight cells finds exactly the keyed option", () => {
    for (let run = 0; run < 200; run++) {
      const { cells, options } = puzzle(run % 10, seededDraws(run, name));
      const given = cells.slice(0, 8);
      const solves = (option) =>
        option.every((x, feature) =>
          fits(
            given.map((cell) => cell[feature]),
            x,
            given,
            feature,
          ),
        );
      expect(options.filter(solves)).toEqual([cells[8]]);
    }
  });
});
