// Group commit: requests that arrive while one transaction waits for the disk share the next one.

interface Waiting<Job, Result> {
  job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const JOBS_PER_BATCH = 500;
/** Node accepts one connection per turn of its loop, so a commit in every turn would keep a crowd waiting outside. */
const GATHER_MS = 5;

/** `run` gives each job its result, or the error that fails that job alone. */
export function batched<Job, Result>(run: (jobs: Job[]) => Promise<(Result | Error)[]>): (job: Job) => Promise<Result> {
  const queue: Waiting<Job, Result>[] = [];
  let isRunning = false;

  async function runNext(): Promise<void> {
    const batch = queue.splice(0, JOBS_PER_BATCH);
    const results = await run(batch.map(({ job }) => job)).catch((error: Error) => batch.map(() => error));
    for (const [index, result] of results.entries()) {
      if (result instanceof Error) batch[index].reject(result);
      else batch[index].resolve(result);
    }
    isRunning = queue.length > 0;
    if (isRunning) setTimeout(runNext, GATHER_MS);
  }

  return (job) =>
    new Promise((resolve, reject) => {
      queue.push({ job, resolve, reject });
      if (!isRunning) setTimeout(runNext, GATHER_MS);
      isRunning = true;
    });
}
