// The chains of one fit, spread over its engines.
import type { ModelData } from "../models/observations.ts";
import { byVariable, Draws } from "./draws.ts";
import { type FitProgress, SUMMARY_COLUMNS, type Summary } from "./fit-result.ts";
import type { Plan } from "./plan.ts";
import { type AnyEngine, share } from "./pool.ts";

/** Draws that an engine summarises in one call. */
const SUMMARY_BATCH = 500_000;

export type Report = (stage: FitProgress["stage"], fraction: number) => void;

export class Run {
  readonly draws: Draws;
  private readonly divergencesOf: number[] = [];

  constructor(
    private readonly engines: AnyEngine[],
    readonly plan: Plan,
    private readonly report: Report,
  ) {
    this.draws = new Draws(plan.chains, plan.thin);
  }

  get divergences(): number {
    return this.divergencesOf.reduce((a, b) => a + b, 0);
  }

  /** Each engine takes its own chains one after another, and calls `step` until each has done `total`. */
  private async eachChain(
    stage: FitProgress["stage"],
    total: number,
    batch: number,
    step: (engine: AnyEngine, chain: number, count: number) => void | Promise<void>,
  ): Promise<void> {
    const { engines, plan } = this;
    let done = 0;
    const work = async (engine: AnyEngine, first: number): Promise<void> => {
      for (let chain = first; chain < plan.chains; chain += engines.length) {
        for (let left = total; left > 0; left -= batch) {
          await step(engine, chain, Math.min(left, batch));
          done += Math.min(left, batch);
          this.report(stage, done / (total * plan.chains));
        }
      }
    };
    await Promise.all(engines.map(work));
  }

  /** `starts` holds the structural variables from which each chain begins; without them, chains start cold. */
  async warmUp(data: ModelData, seed: number, starts?: Float64Array[]): Promise<void> {
    const { engines, plan } = this;
    this.report("warming up", 0);
    await Promise.all(engines.map((engine) => engine.open(data, Math.ceil(plan.chains / engines.length))));
    const started = new Set<number>();
    await this.eachChain("warming up", plan.warmup, plan.batch, async (engine, chain, count) => {
      if (!started.has(chain)) await engine.start(chain, seed, starts?.[chain % starts.length]);
      started.add(chain);
      await engine.warmUp(chain, count);
    });
  }

  /** Samples until every chain has this many kept draws. */
  async sampleUpTo(perChain: number): Promise<void> {
    const { draws } = this;
    const batch = Math.ceil(this.plan.batch / draws.thin);
    await this.eachChain("sampling", perChain - draws.perChain, batch, async (engine, chain, count) => {
      const result = await engine.sample(chain, count, draws.thin);
      draws.chains[chain].push(...result.draws);
      this.divergencesOf[chain] = result.divergences;
    });
  }

  /** Fills in the chosen variables' entries of `summary`. */
  async summarise(variables: Uint32Array, summary: Summary): Promise<void> {
    const all = this.draws.all();
    const batch = Math.ceil(SUMMARY_BATCH / all.length);
    const task = async (engine: AnyEngine, index: number): Promise<void> => {
      const chosen = variables.subarray(index * batch, (index + 1) * batch);
      const result = await engine.summarise(byVariable(all, chosen), this.plan.chains, this.draws.perChain);
      for (const column of SUMMARY_COLUMNS) {
        for (let k = 0; k < chosen.length; k++) summary[column][chosen[k]] = result[column][k];
      }
    };
    await share(this.engines, Math.ceil(variables.length / batch), task, (done) => this.report("summarising", done));
  }
}
