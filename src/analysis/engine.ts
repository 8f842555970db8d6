// The work of a fit that one thread does. A worker exposes one engine; a small fit calls one directly.
import { Chain } from "../models/chain.ts";
import type { ModelData } from "../models/observations.ts";
import { startCold, startFrom } from "../models/start.ts";
import { type LoadedData, load } from "../models/state.ts";
import { readPersons, structuralVariables, type Variable } from "../models/variables.ts";
import { Random } from "../stats/random.ts";
import { crossValidate } from "./cross-validate.ts";
import { explore, type Mode, type Probe } from "./explore.ts";
import { summarise } from "./summarise.ts";

export class Engine {
  private data: LoadedData | undefined;
  private variables: Variable[] = [];
  private readonly chains = new Map<number, Chain>();

  /** Takes the data for up to `chains` chains, and forgets any earlier fit. */
  open(data: ModelData, chains: number): void {
    this.close();
    this.data = load(data, chains);
    this.variables = structuralVariables(data.spec);
  }

  close(): void {
    this.data = undefined;
    this.chains.clear();
  }

  /** Without a `structure`, which holds the structural variables in order, the chain starts cold. */
  start(id: number, seed: number, structure?: Float64Array): void {
    const chain = new Chain(this.data as LoadedData, new Random(seed, id));
    this.chains.set(id, chain);
    if (structure) startFrom(chain, this.variables, structure);
    else startCold(chain);
  }

  warmUp(id: number, iterations: number): void {
    const chain = this.chains.get(id) as Chain;
    for (let iteration = 0; iteration < iterations; iteration++) chain.warmUp();
  }

  /** Each draw holds the structural variables, then the persons. `divergences` counts from the end of warm-up. */
  sample(id: number, count: number, thin: number): { draws: Float32Array[]; divergences: number } {
    const chain = this.chains.get(id) as Chain;
    const { variables } = this;
    const draws = Array.from({ length: count }, () => {
      for (let iteration = 0; iteration < thin; iteration++) chain.iterate();
      const draw = new Float32Array(variables.length + chain.state.persons.traits.length);
      for (let k = 0; k < variables.length; k++) draw[k] = variables[k].read(chain.state);
      readPersons(chain.state, draw, variables.length, 1);
      return draw;
    });
    return { draws, divergences: chain.divergences };
  }

  explore(data: ModelData, probe: Probe): Mode {
    return explore(data, probe);
  }

  readonly summarise = summarise;
  readonly crossValidate = crossValidate;
}
