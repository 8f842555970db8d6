// The reported variables, and how each is read from a state and written to one.
import { toReported, toWorking } from "./formulas.ts";
import { itemVariable, type Layout } from "./layout.ts";
import { layoutOf } from "./models.ts";
import { type ModelSpec, personVariable } from "./spec.ts";
import type { State } from "./state.ts";

export interface Variable {
  name: string;
  read(state: State): number;
  write(state: State, value: number): void;
}

function personLayerVariables({ dimensions, correlations }: Layout): Variable[] {
  const alphas = dimensions.flatMap(({ alpha }, k): Variable[] =>
    alpha
      ? [
          {
            name: alpha.name,
            read: ({ persons }) => persons.alpha[k],
            write: ({ persons }, value) => persons.alpha.fill(value, k, k + 1),
          },
        ]
      : [],
  );
  const pairs = correlations.map(
    (pair): Variable => ({
      name: pair.name,
      read: ({ persons }) => persons.correlationOf(pair),
      write: ({ persons }, value) => persons.setCorrelation(pair, value),
    }),
  );
  return [...alphas, ...pairs];
}

function hyperparameters({ populations, itemCorrelation }: Layout): Variable[] {
  const variables = populations.flatMap(({ meanName, sdName }, k) =>
    (["mean", "sd"] as const).map(
      (field): Variable => ({
        name: field === "mean" ? meanName : sdName,
        read: (state) => state.populations[k][field] / state.populations[k].alpha,
        write(state, value) {
          state.populations[k][field] = value * state.populations[k].alpha;
        },
      }),
    ),
  );
  if (!itemCorrelation) return variables;
  const k = populations.indexOf(itemCorrelation.between[0]);
  const rho: Variable = {
    name: itemCorrelation.name,
    read: (state) => state.populations[k].rho,
    write: (state, value) => state.populations[k].correlate(value),
  };
  return [rho, ...variables];
}

function itemVariables({ parts }: Layout, spec: ModelSpec): Variable[] {
  const families = new Map<string, Variable[]>();
  for (const [p, { columns, items }] of parts.entries()) {
    for (const [c, column] of columns.entries()) {
      const variables = items.map(
        (item): Variable => ({
          name: itemVariable(column.family, spec.items[item]),
          read: (state) => toReported(column, state.parts[p].columns[c].values[item], state.persons.alpha),
          write(state, value) {
            state.parts[p].columns[c].values[item] = toWorking(column, value, state.persons.alpha);
          },
        }),
      );
      families.set(column.family, (families.get(column.family) ?? []).concat(variables));
    }
  }
  return [...families.values()].flat();
}

/** Everything but the persons. The α come first, since others are written relative to them. */
export function structuralVariables(spec: ModelSpec): Variable[] {
  const layout = layoutOf(spec);
  return [...personLayerVariables(layout), ...hyperparameters(layout), ...itemVariables(layout, spec)];
}

export function personVariables(spec: ModelSpec, participants: string[]): string[] {
  return layoutOf(spec).dimensions.flatMap((dimension) => participants.map((id) => personVariable(dimension, id)));
}

/** `values` begins with the variables' values, in order. */
export function writeStructure(state: State, variables: Variable[], values: Float32Array | Float64Array): void {
  for (let k = 0; k < variables.length; k++) variables[k].write(state, values[k]);
  state.persons.renewPrecision();
}

/** Reads the traits, dimension by dimension, into `values[at]`, `values[at + stride]`, … */
export function readPersons({ persons }: State, values: Float32Array, at: number, stride: number): void {
  const { size, count, traits, alpha } = persons;
  for (let k = 0, to = at; k < size; k++) {
    for (let person = 0; person < count; person++, to += stride) values[to] = traits[person * size + k] / alpha[k];
  }
}

export function writePersons({ persons }: State, values: Float32Array, at: number): void {
  const { size, count, traits, alpha } = persons;
  for (let k = 0, from = at; k < size; k++) {
    for (let person = 0; person < count; person++) traits[person * size + k] = values[from++] * alpha[k];
  }
}
