// Scores persons against a calibration: the same sampler moves the persons while the calibration's draws take turns.
import { dimensionsOf } from "../models/models.ts";
import { observe } from "../models/observations.ts";
import { load, State } from "../models/state.ts";
import { readPersons, structuralVariables, writeStructure } from "../models/variables.ts";
import { BlockHmc } from "../sampler/hmc.ts";
import { Random } from "../stats/random.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { alignedDraws } from "./calibration.ts";
import type { Calibration, Scores } from "./fit-result.ts";
import { summarise } from "./summarise.ts";

const CLIMBS = 6;
const TUNING_SWEEPS = 10;
/** Sweeps that let the persons follow a change of the items before a draw is kept. */
const SETTLING_SWEEPS = 1;

/** Everyone with an answer to one of the calibration's items. The items' uncertainty is included. */
export function scorePersons(calibration: Calibration, table: ResponseTable): Scores {
  const { spec } = calibration;
  const { data, participants } = observe(spec, table);
  const variables = structuralVariables(spec);
  const structures = alignedDraws(
    calibration,
    variables.map(({ name }) => name),
  );
  const state = new State(load(data, 1));
  const hmc = new BlockHmc(state.personBlocks, state.data.heap, new Random(1));
  const adopt = (structure: Float64Array): void => {
    writeStructure(state, variables, structure);
    state.evaluate();
  };

  adopt(structures[0]);
  for (let step = 0; step < CLIMBS; step++) hmc.climb();
  for (let sweep = 0; sweep < TUNING_SWEEPS; sweep++) {
    adopt(structures[Math.floor((sweep * structures.length) / TUNING_SWEEPS)]);
    hmc.learnMetric(1 / (sweep + 2));
    hmc.sweep(1, 1);
  }

  const perStructure = participants.length > 100 ? 4 : 8;
  const count = structures.length * perStructure;
  const values = new Float32Array(count * state.persons.traits.length);
  for (const [index, structure] of structures.entries()) {
    adopt(structure);
    for (let sweep = -SETTLING_SWEEPS; sweep < perStructure; sweep++) {
      hmc.sweep(1.15);
      if (sweep >= 0) readPersons(state, values, index * perStructure + sweep, count);
    }
  }
  const {
    rhat: _rhat,
    ess_bulk: _bulk,
    ess_tail: _tail,
    ...summary
  } = summarise(values, 1, count, { diagnose: false });
  return { participants, dimensions: dimensionsOf(spec), summary };
}
