import { type Remote, wrap } from "comlink";
import type { DataWorker } from "./data-worker.ts";

/** Runs a call in a data worker. It fails, where it would otherwise hang, if the worker is ended or cannot start. */
export type WorkerCall = <Result>(call: (remote: Remote<DataWorker>) => Promise<Result>) => Promise<Result>;

/** A data worker that lives until the signal is aborted. */
export function startWorker(signal: AbortSignal): WorkerCall {
  const worker = new Worker(new URL("./data-worker.ts", import.meta.url), { type: "module" });
  const remote = wrap<DataWorker>(worker);
  const ended = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The file could not be worked on. Reload the page and try again."));
    signal.addEventListener("abort", () => {
      worker.terminate();
      reject(signal.reason);
    });
  });
  ended.catch(() => undefined);
  return (call) => Promise.race([call(remote), ended]);
}
