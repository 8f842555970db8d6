// LOO and WAIC for the answers of a few persons, whose log-likelihoods over all draws fit in memory together.
import type { ModelData } from "../models/observations.ts";
import { OBSERVATION_SIZE, SLOT_SIZE } from "../models/responses/response-model.ts";
import { load, State } from "../models/state.ts";
import { structuralVariables, writePersons, writeStructure } from "../models/variables.ts";
import { Psis } from "../stats/psis.ts";

/** One entry per observation. */
export type PointwiseColumns = Record<"lpd" | "elpdLoo" | "elpdWaic" | "paretoK", Float64Array>;

/** Per part, each observation's log density in each draw, draw after draw. A draw is laid out as a chain's is. */
export function logLikelihoods(data: ModelData, draws: Float32Array[]): Float32Array[] {
  const state = new State(load(data, 1));
  const { kernels } = state.data.heap;
  const variables = structuralVariables(data.spec);
  const results = data.parts.map(({ row }) => new Float32Array(row.length * draws.length));
  const constants = data.parts.map((part, p) =>
    Float64Array.from(part.row, (_, k) => state.parts[p].layout.response.constant(part.data, k * OBSERVATION_SIZE)),
  );
  for (const [s, draw] of draws.entries()) {
    writeStructure(state, variables, draw);
    writePersons(state, draw, variables.length);
    state.placeItems();
    for (const part of state.parts) part.placePersons(state.persons);
    for (const [p, { byPerson }] of state.parts.entries()) {
      const { person } = data.parts[p];
      const { terms, atOnce } = byPerson.grouping;
      const [result, constant] = [results[p], constants[p]];
      for (let k = 0, term = 0; k < person.length; k++, term += SLOT_SIZE) {
        if (k === 0 || person[k] !== person[k - 1]) {
          kernels.evaluate(byPerson.address, person[k]);
          term = ((person[k] % atOnce) * terms.length) / atOnce;
        }
        result[s * person.length + k] = terms[term] + constant[k];
      }
    }
  }
  return results;
}

export function crossValidate(data: ModelData, draws: Float32Array[]): PointwiseColumns[] {
  const psis = new Psis(draws.length);
  const overDraws = new Float64Array(draws.length);
  return logLikelihoods(data, draws).map((matrix) => {
    const count = matrix.length / draws.length;
    const column = (): Float64Array => new Float64Array(count);
    const columns = { lpd: column(), elpdLoo: column(), elpdWaic: column(), paretoK: column() };
    for (let k = 0; k < count; k++) {
      for (let s = 0; s < draws.length; s++) overDraws[s] = matrix[s * count + k];
      ({
        lpd: columns.lpd[k],
        elpdLoo: columns.elpdLoo[k],
        elpdWaic: columns.elpdWaic[k],
        paretoK: columns.paretoK[k],
      } = psis.assess(overDraws));
    }
    return columns;
  });
}
