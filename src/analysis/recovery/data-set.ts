// One simulated data set of a recovery study.
import type { ModelSpec } from "../../models/spec.ts";
import { Random, scramble } from "../../stats/random.ts";
import { InputError } from "../../study/input-error.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import { chooseModel } from "../choose-model.ts";
import { crossedTable, designStudy, drawAnswers, valuesOf } from "../simulate.ts";
import { drawPersons, drawTruth, type Truth } from "../truth.ts";
import { drawPaperTruth } from "./paper-truth.ts";
import { followPilot } from "./pilot.ts";
import { MOST_REPLICATIONS, MOST_SIZES, type Recipe, type Sizes, type Task } from "./study.ts";

export interface DataSet {
  spec: ModelSpec;
  truth: Truth;
  table: ResponseTable;
  /** For its fit. */
  seed: number;
}

/** A data set depends on no other, so sizes and replications can be added to a study later. */
export function drawDataSet(recipe: Recipe, task: Task): DataSet {
  const { parameters, priors, steps } = recipe;
  const stream = [task.persons, task.items, task.replication].reduce((hash, word) => scramble(hash ^ word), 1);
  const random = new Random(recipe.seed, stream);
  const { participants, spec: designed } = designStudy({ ...recipe, ...task });
  let planned: { spec: ModelSpec; truth: Truth };
  if (typeof parameters === "string") {
    const draw = parameters === "paper" ? drawPaperTruth : drawTruth;
    planned = { spec: designed, truth: draw(designed, participants, random) };
  } else {
    planned = followPilot(parameters, task.items, random);
    drawPersons(planned.spec, participants, planned.truth, random);
  }
  const { truth } = planned;
  const items = planned.spec.items.map((item) => ({ ...item, step: 100 / (steps ?? 100) }));
  const spec = { ...planned.spec, priors, items };
  const rows = crossedTable(participants, items, random, recipe.missing);
  const table = drawAnswers(spec, rows, valuesOf(truth), random, { unrounded: steps === undefined });
  return { spec, truth, table, seed: Math.floor(random.uniform() * 2 ** 32) };
}

/** Refuses at once a study that would fail after hours of work. Gives the model of its shortest test. */
export function checkStudy(recipe: Recipe, { persons, items, replications }: Sizes): ModelSpec {
  if (Math.max(persons.length, items.length) > MOST_SIZES)
    throw new InputError(`A study takes up to ${MOST_SIZES} numbers of people, and as many of items.`);
  if (replications > MOST_REPLICATIONS)
    throw new InputError(`A study takes up to ${MOST_REPLICATIONS} replications of each size.`);
  designStudy({ ...recipe, persons: Math.max(...persons), items: Math.max(...items) });
  const { table, spec } = drawDataSet(
    { ...recipe, missing: 0 },
    { persons: 1, items: Math.min(...items), replication: 1 },
  );
  chooseModel(table, spec);
  return spec;
}
