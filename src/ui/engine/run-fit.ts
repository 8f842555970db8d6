// Fits in the browser, with the chains in Web Workers.
import { wrap } from "comlink";
import { type FitControl, fitModel } from "../../analysis/fit.ts";
import type { Fit, FitOptions } from "../../analysis/fit-result.ts";
import type { AnyEngine, Pool } from "../../analysis/pool.ts";
import type { ResponseTable } from "../../study/response-table.ts";

/** Workers are kept between fits, since their code is already optimised. */
const idle: Worker[] = [];

function startWorker(): Worker {
  return new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" });
}

/** The calling thread reads the whole table and gathers the draws, so call this from a worker if the table is large. */
export function runFit(
  table: ResponseTable,
  options?: FitOptions,
  control?: Omit<FitControl, "openPool">,
): Promise<Fit> {
  return new Promise((resolve, reject) => {
    const openPool = (wanted: number): Pool => {
      const workers = Array.from(
        { length: Math.min(wanted, navigator.hardwareConcurrency) },
        () => idle.pop() ?? startWorker(),
      );
      const release = (reusable: boolean): void => {
        for (const worker of workers) {
          if (reusable) idle.push(worker);
          else worker.terminate();
        }
      };
      for (const worker of workers) {
        worker.onerror = () => {
          release(false);
          reject(new Error("The sampler could not be started. Check the connection and reload the page."));
        };
      }
      return { engines: workers.map((worker) => wrap(worker) as unknown as AnyEngine), release };
    };
    fitModel(table, options, { ...control, openPool }).then(resolve, reject);
  });
}
