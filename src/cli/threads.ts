// Worker threads, called through Comlink.
import { availableParallelism } from "node:os";
import { type MessagePort, parentPort, Worker } from "node:worker_threads";
import { expose, type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { type AnyEngine, inThisThread, type OpenPool } from "../analysis/pool.ts";

/** For a worker's own module. */
export function serve(api: unknown): void {
  expose(api, nodeEndpoint(parentPort as MessagePort));
}

/** `name` is that of a file src/cli/<name>.ts that ends in "worker"; the build puts it beside this module. */
export function startThreads<Api>(name: string, count: number): { remotes: Remote<Api>[]; stop(): void } {
  const file = `./${name}.js`;
  const workers = Array.from({ length: count }, () => new Worker(new URL(file, import.meta.url)));
  return {
    remotes: workers.map((worker) => wrap<Api>(nodeEndpoint(worker))),
    stop() {
      for (const worker of workers) void worker.terminate();
    },
  };
}

export function inThreads(limit = availableParallelism()): OpenPool {
  return (wanted) => {
    const count = Math.min(wanted, limit);
    if (count === 1) return inThisThread(1);
    const { remotes, stop } = startThreads("engine-worker", count);
    return { engines: remotes as unknown as AnyEngine[], release: stop };
  };
}
