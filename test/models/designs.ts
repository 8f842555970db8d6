// Small data sets of every kind, with reversed items, other ranges, gaps and censored times.
import { simulate } from "../../src/analysis/simulate.ts";
import { Chain } from "../../src/models/chain.ts";
import { observe } from "../../src/models/observations.ts";
import { startCold } from "../../src/models/start.ts";
import { load } from "../../src/models/state.ts";
import { personVariables, structuralVariables } from "../../src/models/variables.ts";
import { Random } from "../../src/stats/random.ts";

export const DESIGNS = [
  { model: "brm" },
  { model: "ddrm", times: true },
  { model: "joint", scales: 2 },
  { model: "joint", persons: 2, times: true },
  { model: "bfhm" },
  { model: "bfhm", persons: 6 },
  { model: "cmhm" },
  { model: "pmhm" },
  { model: "uhm" },
];

export function smallChain(design, seed) {
  const { table, spec } = simulate({ persons: 12, items: 9, missing: 0.2, seed, ...design });
  for (const item of spec.items.filter(({ kind }, k) => kind !== "accuracy" && k % 2)) {
    Object.assign(item, { reverse: true, min: -20, max: 100 });
  }
  for (let row = 0; row < table.rowCount; row += 7) table.timedOut[row] = 1;
  const { data, participants } = observe(spec, table);
  const chain = new Chain(load(data, 1), new Random(seed));
  startCold(chain);
  for (let iteration = 0; iteration < 20; iteration++) chain.warmUp();

  const { state } = chain;
  const { traits, alpha, size, count } = state.persons;
  const values = () =>
    new Map([
      ...structuralVariables(spec).map(({ name, read }) => [name, read(state)]),
      ...personVariables(spec, participants).map((name, k) => {
        const dimension = Math.floor(k / count);
        return [name, traits[(k % count) * size + dimension] / alpha[dimension]];
      }),
    ]);
  return { table, spec, data, chain, state, values };
}
