// Draws answers from a model: for demonstrations, predictive checks and simulation studies.
import { itemFactors, personFactors, type ValueOf } from "../models/formulas.ts";
import { layoutOf } from "../models/models.ts";
import { OBSERVATION_SIZE, SLOT_SIZE } from "../models/responses/response-model.ts";
import { isAbilityModel, type ModelName, type ModelSpec, type PriorSetName } from "../models/spec.ts";
import { Random } from "../stats/random.ts";
import { InputError } from "../study/input-error.ts";
import { blankTable, type ResponseTable, type TableItem } from "../study/response-table.ts";
import { drawTruth, type Truth } from "./truth.ts";

const MAX_ANSWERS = 10_000_000;

export interface Design {
  model: ModelName;
  persons: number;
  /** In all. The joint model gives a quarter of them to single sliders, as Kloft et al. did. */
  items: number;
  /** By default 3 for the models that need several, and else 1. */
  scales?: number;
  /** Adds times to a slider model. */
  times?: boolean;
  /** The share of answers that are missing at random. */
  missing?: number;
  priors?: PriorSetName;
}

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, k) => prefix + String(k + 1).padStart(String(count).length, "0"));
}

/** The spec and the participants' ids of a made-up study. */
export function designStudy(design: Design): { spec: ModelSpec; participants: string[] } {
  const { model, persons, items: itemCount } = design;
  const scaleCount = design.scales ?? (isAbilityModel(model) && model !== "uhm" ? 3 : 1);
  const fewest = scaleCount * (model === "joint" ? 2 : 1);
  if (itemCount < fewest) throw new InputError(`This design needs at least ${fewest} items.`);
  if (persons * itemCount > MAX_ANSWERS) throw new InputError("A simulation holds up to 10 million answers.");
  const items = (kind: string, prefix: string, count: number): TableItem[] =>
    numbered(prefix, count).map((id, k) => ({
      id,
      kind,
      scale: scaleCount > 1 ? `scale${1 + Math.floor((k * scaleCount) / count)}` : "",
      reverse: false,
      ...(kind === "accuracy" ? { min: Number.NaN, max: Number.NaN } : { min: 0, max: 100, step: 1 }),
    }));
  const singles = model === "joint" ? Math.max(scaleCount, Math.round(itemCount / 4)) : model === "brm" ? itemCount : 0;
  const spec: ModelSpec = {
    model,
    times: isAbilityModel(model) || Boolean(design.times),
    priors: design.priors ?? "default",
    items: isAbilityModel(model)
      ? items("accuracy", "q", itemCount)
      : [...items("dual", "dual", itemCount - singles), ...items("single", "single", singles)],
  };
  return { spec, participants: numbered("p", persons) };
}

/** An unanswered row for each participant and item, less a random share. */
export function crossedTable(participants: string[], items: TableItem[], random: Random, missing = 0): ResponseTable {
  const cells: number[] = [];
  for (let cell = 0; cell < participants.length * items.length; cell++)
    if (random.uniform() > missing) cells.push(cell);
  const table = blankTable(participants, items, cells.length);
  for (const [row, cell] of cells.entries()) {
    table.participant[row] = Math.floor(cell / items.length);
    table.item[row] = cell % items.length;
  }
  return table;
}

/**
 * A table with the same rows and new answers, on each slider's grid where the item states one. Rows of other
 * items, and of participants whose traits are NaN or undefined, stay unanswered. With `unrounded`, a fit of the
 * table sees the answers as they were drawn.
 */
export function drawAnswers(
  spec: ModelSpec,
  rows: ResponseTable,
  value: ValueOf,
  random: Random,
  { unrounded = false } = {},
): ResponseTable {
  const { participant, item, attempt, excluded } = rows;
  const table = { ...blankTable(rows.participants, rows.items, rows.rowCount), participant, item, attempt, excluded };
  if (unrounded) table.logShares = new Float64Array(table.rowCount * OBSERVATION_SIZE);
  const layout = layoutOf(spec);
  const products = new Float64Array(SLOT_SIZE);
  for (const part of layout.parts) {
    const ids = new Set(part.items.map((index) => spec.items[index].id));
    const ofItems = table.items.map((each) => (ids.has(each.id) ? itemFactors(layout, part, each, value) : undefined));
    const ofPersons = table.participants.map((id) => personFactors(layout, part, id, value));
    for (let row = 0; row < table.rowCount; row++) {
      const ofItem = ofItems[item[row]];
      const ofPerson = ofPersons[participant[row]];
      if (!ofItem || Number.isNaN(ofPerson[1])) continue;
      for (let k = 0; k < SLOT_SIZE; k++) products[k] = ofItem[k] * ofPerson[k];
      part.response.draw(products, table, row, table.items[item[row]], random);
    }
  }
  return table;
}

export function valuesOf(truth: Truth): ValueOf {
  return (variable) => truth.get(variable) ?? Number.NaN;
}

export function simulate(design: Design & { seed: number }): { table: ResponseTable; spec: ModelSpec; truth: Truth } {
  const random = new Random(design.seed);
  const { spec, participants } = designStudy(design);
  const truth = drawTruth(spec, participants, random);
  const rows = crossedTable(participants, spec.items, random, design.missing);
  return { table: drawAnswers(spec, rows, valuesOf(truth), random), spec, truth };
}
