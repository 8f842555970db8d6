// Three families of rules for 3 × 3 matrices. A cell is a list of features, each a small whole number.
import { type Draw, shuffled } from "../seeded.ts";

export type Cell = number[];

export interface Puzzle {
  /** Row by row; the ninth is the solution. */
  cells: Cell[];
  /** Eight cells, the solution among them. */
  options: Cell[];
}

/** Gives one feature's value in each of the nine cells. */
type Rule = (row: number, column: number) => number;

const THREE = [0, 1, 2];

function cellsOf(rules: Rule[]): Cell[] {
  return THREE.flatMap((row) => THREE.map((column) => rules.map((rule) => rule(row, column))));
}

/**
 * The options cross the right and a wrong value of three features. Each value is then equally common, so the
 * options alone do not give the solution away.
 */
function withOptions(cells: Cell[], wrongValues: [feature: number, value: number][], draw: Draw): Puzzle {
  let options = [cells[8]];
  for (const [feature, value] of wrongValues) options = options.flatMap((cell) => [cell, cell.with(feature, value)]);
  return { cells, options: shuffled(options, draw) };
}

/** Shape, count, fill and size. Each is constant (0), set by the row (1) or column (2), or a Latin square (3, 4). */
const SET_LEVELS = ["2000", "1200", "3000", "3100", "1320", "3400", "3410", "3430", "3432", "3443"];

export function setPuzzle(level: number, draw: Draw): Puzzle {
  const patterns = [...shuffled([...SET_LEVELS[level].slice(0, 3)], draw), SET_LEVELS[level][3]];
  const rules = patterns.map((pattern): Rule => {
    const values = shuffled(THREE, draw);
    return (row, column) => values[[0, row, column, row + column, row + 2 * column][Number(pattern)] % 3];
  });
  const cells = cellsOf(rules.with(3, patterns[3] === "0" ? () => 2 : rules[3]));
  const varied = patterns[3] === "0" ? THREE : shuffled([0, 1, 2, 3], draw).slice(0, 3);
  return withOptions(
    cells,
    varied.map((feature) => [feature, (cells[8][feature] + 1 + draw(2)) % 3]),
    draw,
  );
}

/** Eighths of a turn from one column to the next, for a pointer, a dot and a ring. */
const TURN_LEVELS = [
  [2, 0, 0],
  [1, 0, 0],
  [0, -1, 0],
  [2, 2, 0],
  [1, -1, 0],
  [-2, 1, 0],
  [3, -1, 0],
  [1, -2, 1],
  [-1, 3, 2],
  [3, -2, -3],
];

export function turnPuzzle(level: number, draw: Draw): Puzzle {
  const turn = (eighths: number): number => (eighths + 24) % 8;
  const rules = TURN_LEVELS[level].map((step): Rule => {
    const starts = shuffled([0, 1, 2, 3, 4, 5, 6, 7], draw);
    return (row, column) => turn(starts[step === 0 && level < 4 ? 0 : row] + step * column);
  });
  const cells = cellsOf(rules);
  return withOptions(
    cells,
    THREE.map((feature) => [feature, turn(cells[8][feature] + [1, -1, 2, -2][draw(4)])]),
    draw,
  );
}

/** For each of the four ways in which a part can be in the first two cells, whether it is in the third. */
const COMBINATIONS = { join: [0, 1, 1, 1], remove: [0, 1, 0, 0], common: [0, 0, 0, 1], either: [0, 1, 1, 0] };
type Combination = keyof typeof COMBINATIONS;

/** The rule for each group of four parts: sides, spokes and corner dots. */
const OVERLAY_LEVELS: Combination[][] = [
  ["join"],
  ["remove"],
  ["join", "join"],
  ["common"],
  ["either"],
  ["remove", "remove"],
  ["either", "either"],
  ["join", "common"],
  ["either", "remove"],
  ["common", "either", "join"],
];

export function overlayPuzzle(level: number, draw: Draw): Puzzle {
  const rules = OVERLAY_LEVELS[level].flatMap((name) => {
    // Every row shows all four ways, which fixes the rule, and no two rows show them alike.
    const order = shuffled([0, 1, 2, 3], draw);
    const shifts = shuffled([0, 1, 2, 3], draw);
    return order.map(
      (place): Rule =>
        (row, column) => {
          const way = (place + shifts[row]) % 4;
          return [way & 1, way >> 1, COMBINATIONS[name][way]][column];
        },
    );
  });
  const cells = cellsOf(rules);
  const groups = OVERLAY_LEVELS[level].length;
  const parts = shuffled([0, 1, 2, 3], draw);
  const varied = THREE.map((k) => 4 * (k % groups) + parts[k]);
  return withOptions(
    cells,
    varied.map((part) => [part, 1 - cells[8][part]]),
    draw,
  );
}
