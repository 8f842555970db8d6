// Fits in the browser, with the chains in Web Workers.
import { wrap } from "comlink";
import { type FitControl, fitModel } from "../../analysis/fit.ts";
import type { Fit, FitOptions } from "../../analysis/fit-result.ts";
import type { AnyEngine, Pool } from "../../analysis/pool.ts";
import type { ResponseTable } from "../../study/response-table.ts";

/** The proxy stays with its worker: once it is garbage, Comlink tells the worker to stop listening. */
interface Thread {
  worker: Worker;
  engine: AnyEngine;
}

/** Threads are kept between fits, since their code is already optimised. */
const idle: Thread[] = [];

function startThread(): Thread {
  const worker = new Worker(new URL("./engine-worker.ts", import.meta.url), { type: "module" });
  return { worker, engine: wrap(worker) as unknown as AnyEngine };
}

export interface RunControl extends Omit<FitControl, "openPool"> {
  /** Leaves a core free, so that the page and new answers do not wait for a fit that nobody waits for. */
  inBackground?: boolean;
}

function openPool(count: number, onFailure: (error: Error) => void): Pool {
  const threads = Array.from({ length: count }, () => idle.pop() ?? startThread());
  const release = (reusable: boolean): void => {
    if (reusable) idle.push(...threads);
    else for (const { worker } of threads) worker.terminate();
  };
  for (const { worker } of threads) {
    worker.onerror = () => {
      release(false);
      onFailure(new Error("The sampler could not be started. Check the connection and reload the page."));
    };
  }
  return { engines: threads.map(({ engine }) => engine), release };
}

/** The calling thread reads the whole table and gathers the draws, so call this from a worker if the table is large. */
export function runFit(
  table: ResponseTable,
  options?: FitOptions,
  { inBackground, ...control }: RunControl = {},
): Promise<Fit> {
  const cores = Math.max(1, navigator.hardwareConcurrency - (inBackground ? 1 : 0));
  return new Promise((resolve, reject) => {
    const open = (wanted: number): Pool => openPool(Math.min(wanted, cores), reject);
    fitModel(table, options, { ...control, openPool: open }).then(resolve, reject);
  });
}
