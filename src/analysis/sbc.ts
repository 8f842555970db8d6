// Simulation-based calibration (Talts et al., 2018): if the parameters come from the prior and the sampler is
// exact, the rank of each true value among its posterior draws is uniform.
import gammainc from "@stdlib/math-base-special-gammainc";
import { itemVariable, type Layout, type PopulationLayout } from "../models/layout.ts";
import { layoutOf } from "../models/models.ts";
import type { ModelSpec } from "../models/spec.ts";
import { normal, positive } from "../stats/distributions.ts";
import { Random } from "../stats/random.ts";
import { fitModel } from "./fit.ts";
import { crossedTable, type Design, designStudy, drawAnswers, valuesOf } from "./simulate.ts";
import { correlationFactor, drawPersons, type Truth } from "./truth.ts";

/** With 99 draws there are 100 ranks. */
const DRAWS = 99;
const BINS = 10;

function drawCorrelations(layout: Layout, truth: Truth, random: Random): void {
  do {
    for (const { name } of layout.correlations) truth.set(name, random.between(-1, 1));
  } while (!correlationFactor(layout, truth));
}

function drawItems(spec: ModelSpec, layout: Layout, truth: Truth, random: Random): void {
  const value = valuesOf(truth);
  const standardised = ({ family, meanName, sdName }: PopulationLayout, item: number): number =>
    (value(itemVariable(family, spec.items[item])) - value(meanName)) / value(sdName);
  const { itemCorrelation } = layout;
  if (itemCorrelation) truth.set(itemCorrelation.name, random.between(-1, 1));

  for (const population of layout.populations) {
    const [mean, sd] = [population.hyperpriors.mean.draw(random), population.hyperpriors.sd.draw(random)];
    truth.set(population.meanName, mean).set(population.sdName, sd);
    for (const item of population.items) {
      let prior = normal(mean, sd);
      if (itemCorrelation?.between[1] === population) {
        const rho = value(itemCorrelation.name);
        prior = normal(mean + sd * rho * standardised(itemCorrelation.between[0], item), sd * Math.sqrt(1 - rho * rho));
      }
      truth.set(
        itemVariable(population.family, spec.items[item]),
        (population.positive ? positive(prior) : prior).draw(random),
      );
    }
  }
  for (const { columns, items } of layout.parts) {
    for (const column of columns.filter(({ kind }) => kind !== "population")) {
      const power = column.kind === "spread" && column.halfNormal === "1/sigma" ? -1 : 1;
      for (const item of items)
        truth.set(itemVariable(column.family, spec.items[item]), Math.abs(random.normal()) ** power);
    }
  }
}

function drawFromPrior(spec: ModelSpec, participants: string[], random: Random): Truth {
  const layout = layoutOf(spec);
  const truth: Truth = new Map();
  for (const { alpha } of layout.dimensions) if (alpha) truth.set(alpha.name, alpha.prior.draw(random));
  drawCorrelations(layout, truth, random);
  drawItems(spec, layout, truth, random);
  drawPersons(spec, participants, truth, random);
  return truth;
}

/** The ranks of the first person, the first and the last item, and everything above them. */
export async function sbcReplication(design: Design, seed: number, replication: number): Promise<Map<string, number>> {
  const random = new Random(seed, 2 ** 20 + replication);
  const { spec, participants } = designStudy({ ...design, priors: "calibration" });
  const truth = drawFromPrior(spec, participants, random);
  const rows = crossedTable(participants, spec.items, random, design.missing);
  const table = drawAnswers(spec, rows, valuesOf(truth), random, { unrounded: true });
  const { model, times, priors } = spec;
  const { variables, sample } = await fitModel(table, {
    model,
    times,
    priors,
    seed: seed + replication,
    chains: 1,
    draws: 1000,
  });

  const indexed = new Set([...spec.items.slice(1, -1).map(({ id }) => id), ...participants.slice(1)]);
  const ranks = new Map<string, number>();
  for (const [k, name] of variables.entries()) {
    if (indexed.has(/\[([^,\]]*)/.exec(name)?.[1] ?? "")) continue;
    const draws = sample.values.subarray(k * sample.count, k * sample.count + DRAWS);
    ranks.set(name, draws.filter((draw) => draw < (truth.get(name) as number)).length);
  }
  return ranks;
}

export interface Uniformity {
  variable: string;
  counts: number[];
  /** Of Pearson's chi-squared test. */
  p: number;
}

export function testUniformity(replications: Map<string, number>[]): Uniformity[] {
  const histograms = new Map<string, number[]>();
  for (const [variable, rank] of replications.flatMap((ranks) => [...ranks])) {
    const counts = histograms.get(variable) ?? new Array<number>(BINS).fill(0);
    counts[Math.floor((rank * BINS) / (DRAWS + 1))]++;
    histograms.set(variable, counts);
  }
  return Array.from(histograms, ([variable, counts]) => {
    const expected = counts.reduce((a, b) => a + b) / BINS;
    const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    return { variable, counts, p: gammainc(statistic / 2, (BINS - 1) / 2, true, true) };
  });
}
