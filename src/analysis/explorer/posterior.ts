// The posterior of one person's location θ and expansion η, on a grid, given items whose parameters are known.
import { bisectLeft, cumsum } from "d3-array";
import { ddrmShapes } from "../../models/formulas.ts";
import { ddrm } from "../../models/responses/ddrm.ts";
import { OBSERVATION_SIZE } from "../../models/responses/response-model.ts";
import { blankTable, type TableItem } from "../../study/response-table.ts";
import type { DualItem } from "../describe/information.ts";
import { logNormaliser } from "./answers.ts";
import { gridRegions, type Regions } from "./regions.ts";

/** The grid reaches this far from 0, in both traits. */
export const TRAIT_LIMIT = 6;
const SIZE = 97;
const SPACING = (2 * TRAIT_LIMIT) / (SIZE - 1);
const TRAITS = Array.from({ length: SIZE }, (_, k) => k * SPACING - TRAIT_LIMIT);
const SLIDER: TableItem = { id: "", kind: "dual", scale: "", min: 0, max: 100, reverse: false };

/** The median, between the ends of the central 95% interval. */
export type Marginal = [low: number, median: number, high: number];

export interface TraitPosterior {
  /** Columns are θ, and rows η. */
  regions: Regions;
  /** Before any answer, and after each. */
  steps: { theta: Marginal; eta: Marginal }[];
}

/** What of an item's likelihood does not depend on the answer. */
interface ItemGrid {
  /** Entry k holds the outer shapes at the k-th θ, and the middle one at the k-th η. */
  shapes: number[][];
  normalisers: Float64Array;
}

const itemGrids = new WeakMap<DualItem, ItemGrid>();

function overGrid(value: (column: number, row: number) => number): Float64Array {
  const values = new Float64Array(SIZE * SIZE);
  for (let row = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++) values[row * SIZE + column] = value(column, row);
  }
  return values;
}

function gridOf(item: DualItem): ItemGrid {
  let grid = itemGrids.get(item);
  if (!grid) {
    const { delta, gamma, tau, alphaLocation, alphaExpansion } = item;
    const shapes = TRAITS.map((trait) =>
      ddrmShapes(alphaLocation * (trait - delta), alphaExpansion * (trait + gamma), tau),
    );
    const normalisers = overGrid((column, row) =>
      logNormaliser([shapes[column][0], shapes[row][1], shapes[column][2]]),
    );
    grid = { shapes, normalisers };
    itemGrids.set(item, grid);
  }
  return grid;
}

function addAnswer(heights: Float64Array, item: DualItem, [lower, upper]: number[]): void {
  const table = blankTable([""], [SLIDER], 1);
  [table.lower[0], table.upper[0]] = [lower, upper];
  const logShares = new Float64Array(OBSERVATION_SIZE);
  ddrm.observe(table, 0, SLIDER, logShares, 0);
  const { shapes, normalisers } = gridOf(item);
  const ofTheta = shapes.map(([below, , above]) => below * logShares[0] + above * logShares[2]);
  for (let row = 0, cell = 0; row < SIZE; row++) {
    const ofEta = shapes[row][1] * logShares[1];
    for (let column = 0; column < SIZE; column++, cell++) heights[cell] += normalisers[cell] + ofEta + ofTheta[column];
  }
}

/** Each grid point's weight is spread evenly over its cell. */
function marginalOf(weights: Float64Array): Marginal {
  const cumulative = cumsum(weights);
  const quantile = (probability: number): number => {
    const wanted = probability * cumulative[SIZE - 1];
    const cell = bisectLeft(cumulative, wanted);
    return TRAITS[cell] + SPACING * (0.5 - (cumulative[cell] - wanted) / weights[cell]);
  };
  return [quantile(0.025), quantile(0.5), quantile(0.975)];
}

function marginalsOf(heights: Float64Array): TraitPosterior["steps"][number] {
  const [theta, eta] = [new Float64Array(SIZE), new Float64Array(SIZE)];
  for (let row = 0, cell = 0; row < SIZE; row++) {
    for (let column = 0; column < SIZE; column++, cell++) {
      const weight = Math.exp(heights[cell]);
      theta[column] += weight;
      eta[row] += weight;
    }
  }
  return { theta: marginalOf(theta), eta: marginalOf(eta) };
}

/** The traits start as independent standard normals. Each range is on the scale of 0 to 100. */
export function traitPosterior(answers: { item: DualItem; range: number[] }[]): TraitPosterior {
  const heights = overGrid((column, row) => -(TRAITS[column] ** 2 + TRAITS[row] ** 2) / 2);
  const steps = [marginalsOf(heights)];
  for (const { item, range } of answers) {
    addAnswer(heights, item, range);
    steps.push(marginalsOf(heights));
  }
  return { regions: gridRegions(heights, SIZE), steps };
}
