// `leeway sbc`.
import { availableParallelism } from "node:os";
import { share } from "../analysis/pool.ts";
import { type sbcReplication, testUniformity } from "../analysis/sbc.ts";
import { type Design, designStudy } from "../analysis/simulate.ts";
import { progressBar, textTable } from "./terminal.ts";
import { startThreads } from "./threads.ts";

/** The chance that an exact sampler fails, over all variables together. */
const FALSE_ALARM = 0.01;

export async function runSbc(flags: Design & { seed: number; replications: number; workers?: number }): Promise<void> {
  const { seed, replications, workers = availableParallelism(), ...design } = flags;
  designStudy(design);
  const threads = startThreads<typeof sbcReplication>("sbc-worker", Math.min(workers, replications));
  const bar = progressBar();
  const ranks = await share(
    threads.remotes,
    replications,
    (replicate, index) => replicate(design, seed, index),
    (done) => bar.show("simulating and fitting", done),
  ).finally(() => {
    bar.clear();
    threads.stop();
  });

  const tests = testUniformity(ranks);
  const rows = tests.map(({ variable, counts, p }) => [variable, ...counts.map(String), p.toFixed(4)]);
  console.log(textTable([["Ranks by tenth", ...tests[0].counts.map((_, bin) => String(bin + 1)), "p"], ...rows]));
  const smallest = Math.min(...tests.map(({ p }) => p));
  const limit = FALSE_ALARM / tests.length;
  const outcome = smallest > limit ? "uniform" : "NOT UNIFORM";
  console.log(
    `\nThe ranks of ${tests.length} variables in ${replications} fits are ${outcome}: the smallest p is ${smallest.toPrecision(2)}, and the limit ${limit.toPrecision(2)}.`,
  );
  if (smallest <= limit) process.exitCode = 3;
}
