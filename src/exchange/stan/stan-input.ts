// A fitted model as Stan takes it: the program, its data, starting values, and Stan's name for each variable.
import type { ValueOf } from "../../models/formulas.ts";
import { itemVariable, type Layout, type PartLayout } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import { observe } from "../../models/observations.ts";
import { OBSERVATION_SIZE } from "../../models/responses/response-model.ts";
import { isAbilityModel, type ModelSpec, type PartName, personVariable } from "../../models/spec.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import abilityProgram from "./ability.stan?raw";
import sliderProgram from "./sliders.stan?raw";

const FEW_PERSONS = 50;

export interface StanInput {
  program: string;
  data: object;
  /** Only where the posterior has several modes: these start Stan in the one that was reported. */
  inits?: object;
  /** From our name of each variable to that of its column in CmdStan's output. */
  columns: Map<string, string>;
}

/** Persons and items count from 1. */
interface Answer {
  person: number;
  item: number;
  observed: number[];
}

interface Model {
  spec: ModelSpec;
  layout: Layout;
  participants: string[];
  answers(part: PartName): Answer[];
  /** The part of this kind that reads an item. */
  partOf(item: number, ...kinds: PartName[]): PartLayout;
  /** The shared names, to which each program adds its own. */
  columns: Map<string, string>;
}

function timeData({ answers }: Model): object {
  const times = answers("time").sort((a, b) => a.observed[1] - b.observed[1]);
  return {
    NT: times.length,
    NC: times.filter(({ observed }) => observed[1]).length,
    person_t: times.map(({ person }) => person),
    item_t: times.map(({ item }) => item),
    log_time: times.map(({ observed }) => observed[0]),
  };
}

function sliderInput(model: Model): StanInput {
  const { spec, layout, answers, partOf, columns, participants } = model;
  const groups = layout.parts.filter(({ response }) => response.part !== "time");
  const duals = spec.items.flatMap(({ kind }, item) => (kind === "dual" ? [item + 1] : []));
  for (const [k, { alpha }] of layout.dimensions.entries()) if (alpha) columns.set(alpha.name, `alpha.${k + 1}`);
  for (const [k, item] of duals.entries()) columns.set(itemVariable("gamma", spec.items[item - 1]), `gamma.${k + 1}`);
  for (const population of layout.populations.filter(({ family }) => family !== "beta")) {
    const group = groups.findIndex((part) => part.columns.includes(population));
    const suffix = population.opposes ? `.${population.opposes.dimension + 1}` : `_tau.${group + 1}`;
    columns.set(population.meanName, `mu${suffix}`).set(population.sdName, `sigma${suffix}`);
  }
  const [single, dual] = [answers("single"), answers("dual")];
  const data = {
    I: participants.length,
    J: spec.items.length,
    A: layout.dimensions.length - Number(spec.times),
    G: groups.length,
    group: spec.items.map((_, item) => groups.indexOf(partOf(item, "single", "dual")) + 1),
    location: spec.items.map((_, item) => partOf(item, "single", "dual").dimensions[0] + 1),
    D: duals.length,
    dual_item: duals,
    N1: single.length,
    N2: dual.length,
    person1: single.map(({ person }) => person),
    item1: single.map(({ item }) => item),
    person2: dual.map(({ person }) => person),
    dual2: dual.map(({ item }) => duals.indexOf(item) + 1),
    log_x: single.map(({ observed }) => observed.slice(0, 2)),
    log_y: dual.map(({ observed }) => observed),
    timed: Number(spec.times),
    ...timeData(model),
    non_centred: Number(participants.length < FEW_PERSONS),
  };
  return { program: sliderProgram, data, columns };
}

function abilityInput(model: Model, value: ValueOf): StanInput {
  const { spec, layout, answers, partOf, columns, participants } = model;
  const paired = spec.model === "bfhm";
  /** For each of an item's loadings in turn, a value for every item. */
  const byLoading = <T>(kind: PartName, each: (part: PartLayout, k: number, item: number) => T): T[][] =>
    (layout.parts.find(({ response }) => response.part === kind)?.dimensions ?? []).map((_, k) =>
      spec.items.map((_, item) => each(partOf(item, kind), k, item)),
    );
  const [a, slope] = (["accuracy", "time"] as const).map((kind) =>
    byLoading(kind, (part, k, item) => {
      const name = itemVariable(part.columns[1 + k].family, spec.items[item]);
      columns.set(name, `${kind === "time" ? "slope" : "a"}.${k + 1}.${item + 1}`);
      return value(name);
    }),
  );
  columns.set("mu_d", "mu_d").set("sigma_d", "sigma_d");
  if (spec.times) columns.set("rho_item", "rho_item.1");
  if (paired) for (const { name, first } of layout.correlations) columns.set(name, `rho.${first + 1}`);

  const scored = answers("accuracy");
  const data = {
    I: participants.length,
    J: spec.items.length,
    K: layout.dimensions.length,
    A: a.length,
    S: slope.length,
    ability_of: byLoading("accuracy", (part, k) => part.dimensions[k] + 1),
    speed_of: byLoading("time", (part, k) => part.dimensions[k] + 1),
    paired: Number(paired),
    N: scored.length,
    person_a: scored.map(({ person }) => person),
    item_a: scored.map(({ item }) => item),
    correct: scored.map(({ observed }) => Number(observed[0] > 0)),
    ...timeData(model),
  };
  const ofItems = (family: string): number[] => spec.items.map((item) => value(itemVariable(family, item)));
  const z = participants.map((id) => layout.dimensions.map((dimension) => value(personVariable(dimension, id))));
  const ofTimes = spec.times && {
    slope,
    beta: ofItems("beta"),
    inverse_sigma: ofItems("sigma").map((sigma) => 1 / sigma),
    rho: layout.correlations.map(() => 0),
  };
  return { program: abilityProgram, data, inits: paired ? { z, a, d: ofItems("d"), ...ofTimes } : undefined, columns };
}

/** The names that both programs share. */
function commonColumns(spec: ModelSpec, layout: Layout, participants: string[]): Map<string, string> {
  const columns = new Map<string, string>();
  for (const { name, first, second } of layout.correlations)
    columns.set(name, `correlation.${first + 1}.${second + 1}`);
  if (spec.times) columns.set("mu_beta", "mu_beta.1").set("sigma_beta", "sigma_beta.1");
  for (const part of layout.parts) {
    for (const { family } of part.columns) {
      const stanName = family === "sigma" ? "sigma_time" : family;
      for (const item of part.items) columns.set(itemVariable(family, spec.items[item]), `${stanName}.${item + 1}`);
    }
  }
  for (const [k, dimension] of layout.dimensions.entries()) {
    for (const [p, id] of participants.entries())
      columns.set(personVariable(dimension, id), `person.${p + 1}.${k + 1}`);
  }
  return columns;
}

/** `value` gives the fit's estimates. The programs have the default priors. */
export function stanInput(table: ResponseTable, spec: ModelSpec, value: ValueOf): StanInput {
  const layout = layoutOf(spec);
  const { data, participants } = observe(spec, table);
  const answersOf = ({ items }: PartLayout, p: number): Answer[] =>
    Array.from(data.parts[p].person, (person, k) => ({
      person: person + 1,
      item: items[data.parts[p].item[k]] + 1,
      observed: [...data.parts[p].data.subarray(k * OBSERVATION_SIZE, (k + 1) * OBSERVATION_SIZE)],
    }));
  const model: Model = {
    spec,
    layout,
    participants,
    answers: (kind) => layout.parts.flatMap((part, p) => (part.response.part === kind ? answersOf(part, p) : [])),
    partOf: (item, ...kinds) =>
      layout.parts.find(({ response, items }) => kinds.includes(response.part) && items.includes(item)) as PartLayout,
    columns: commonColumns(spec, layout, participants),
  };
  return isAbilityModel(spec.model) ? abilityInput(model, value) : sliderInput(model);
}
