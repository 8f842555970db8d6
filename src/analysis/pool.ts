// The engines that share a fit. No result depends on how many there are.
import { Engine } from "./engine.ts";

/** An engine in this thread, or in a worker. */
export type AnyEngine = {
  [Name in keyof Engine]: (
    ...input: Parameters<Engine[Name]>
  ) => ReturnType<Engine[Name]> | Promise<ReturnType<Engine[Name]>>;
};

export interface Pool {
  engines: AnyEngine[];
  /** `reusable` is false if a call may still be running. */
  release(reusable: boolean): void;
}

/** Gives at least one engine, and at most as many as `wanted`. */
export type OpenPool = (wanted: number) => Pool;

export const inThisThread: OpenPool = () => ({ engines: [new Engine()], release() {} });

/** Runs the tasks numbered from 0 up to `count`, each on the next free worker. */
export async function share<Worker, Result>(
  workers: Worker[],
  count: number,
  task: (worker: Worker, index: number) => Result | Promise<Result>,
  onProgress: (fraction: number) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  let next = 0;
  let done = 0;
  const work = async (worker: Worker): Promise<void> => {
    while (next < count) {
      const index = next++;
      results[index] = await task(worker, index);
      onProgress(++done / count);
    }
  };
  await Promise.all(workers.map(work));
  return results;
}
