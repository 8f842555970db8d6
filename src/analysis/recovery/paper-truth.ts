// True values as Kloft et al. (2023, section 4.1) and Guo et al. (2022) drew them for their simulations.
import { range, shuffler } from "d3-array";
import { type ColumnLayout, itemVariable, type Layout } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import { isAbilityModel, type ModelSpec } from "../../models/spec.ts";
import type { Random } from "../../stats/random.ts";
import { drawPersons, drawTruth, type Truth } from "../truth.ts";

const ALPHA = 0.5;
/** Of d and β: their variances are 1 and 0.25, and their covariance is −0.25. */
const TIME_INTENSITY = { mean: 4, sd: 0.5, rho: -0.5 };

/** Without replacement from −2 to 2 in steps of 4 / count, which leaves one value over. */
function gridPositions(count: number, random: Random): number[] {
  return shuffler(() => random.uniform())(range(count + 1).map((k) => -2 + (4 * k) / count));
}

/** They simulated the DDRM alone, so times, and the link between the two formats, keep their typical values. */
function kloftTruth(spec: ModelSpec, layout: Layout, random: Random): Truth {
  const { dimensions, correlations, populations } = layout;
  const truth = drawTruth(spec, [], random);
  for (const { alpha } of dimensions) if (alpha) truth.set(alpha.name, ALPHA);
  for (const { name, first, second } of correlations) {
    const [a, b] = [dimensions[first], dimensions[second]];
    if (a.role !== b.role || a.scale !== b.scale) truth.set(name, 0);
  }
  for (const { family, items, opposes } of populations.filter(({ family }) => family !== "beta")) {
    const values = opposes ? gridPositions(items.length, random) : items.map(() => random.between(0, 2));
    for (const [k, item] of items.entries()) truth.set(itemVariable(family, spec.items[item]), values[k]);
  }
  return truth;
}

function halfNormalValue(column: ColumnLayout, random: Random): number {
  const value = Math.abs(random.normal());
  return column.kind === "spread" && column.halfNormal === "1/sigma" ? 1 / value : value;
}

/** They simulated the BFHM alone. Where all correlations are free, theirs would seldom be possible together. */
function guoTruth(spec: ModelSpec, layout: Layout, random: Random): Truth {
  const truth = drawTruth(spec, [], random);
  if (spec.model === "bfhm" || spec.model === "uhm") {
    for (const { name } of layout.correlations) truth.set(name, random.between(-1, 1));
  }
  const { mean, sd, rho } = TIME_INTENSITY;
  if (layout.itemCorrelation) truth.set(layout.itemCorrelation.name, rho);
  for (const item of spec.items) {
    const d = random.normal();
    truth.set(itemVariable("d", item), d);
    truth.set(itemVariable("beta", item), mean + sd * (rho * d + Math.sqrt(1 - rho * rho) * random.normal()));
  }
  for (const { columns, items } of layout.parts) {
    for (const column of columns.filter(({ kind }) => kind !== "population")) {
      for (const item of items)
        truth.set(itemVariable(column.family, spec.items[item]), halfNormalValue(column, random));
    }
  }
  return truth;
}

export function drawPaperTruth(spec: ModelSpec, participants: string[], random: Random): Truth {
  const truth = (isAbilityModel(spec.model) ? guoTruth : kloftTruth)(spec, layoutOf(spec), random);
  drawPersons(spec, participants, truth, random);
  return truth;
}
