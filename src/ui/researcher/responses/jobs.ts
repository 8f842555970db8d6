// How a page gets at a study's responses: it never holds them, but runs jobs in the worker that does.
// A page's jobs are the functions `(responses: StudyResponses, ...args) => result` of `<folder>/<folder>-jobs.ts`.
import { proxy, type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { StudyResponses } from "../../../store/responses.ts";
import type { Ran, StudyWorker } from "./study-worker.ts";
import "./signals.ts";

/** A job as a page calls it. Its arguments may be callbacks and AbortSignals, besides what can be cloned. */
export type Job<Args extends unknown[], Result> = (studyId: string, ...args: Args) => Promise<Result>;

type Jobs<Module> = {
  [Name in keyof Module]: Module[Name] extends (responses: StudyResponses, ...args: infer Args) => infer Result
    ? Job<Args, Awaited<Result>>
    : never;
};

interface Connection {
  worker: Worker;
  remote: Remote<StudyWorker>;
  listeners: Set<() => void>;
  /** How to fail each job that is running. */
  running: Set<(error: Error) => void>;
}

const MINUTE_MS = 60_000;
const SHORTEST_REST_MS = 100;
/** How long each job worked when it last ran. */
const workTimes = new WeakMap<object, number>();
const connections = new Map<string, Connection>();

function disconnect(studyId: string, { worker, running }: Connection): void {
  worker.terminate();
  connections.delete(studyId);
  for (const fail of running) fail(new Error("The study's answers could not be read. Reload the page."));
}

function connect(studyId: string): Connection {
  const known = connections.get(studyId);
  if (known) return known;
  for (const [id, other] of connections) if (other.running.size + other.listeners.size === 0) disconnect(id, other);
  const worker = new Worker(new URL("./study-worker.ts", import.meta.url), { type: "module", name: studyId });
  const connection: Connection = { worker, remote: wrap(worker), listeners: new Set(), running: new Set() };
  worker.onerror = () => disconnect(studyId, connection);
  connection.remote.onChange(
    proxy(() => {
      for (const listener of connection.listeners) listener();
    }),
  );
  connections.set(studyId, connection);
  return connection;
}

function run(studyId: string, folder: string, name: string, args: unknown[]): Promise<Ran> {
  const { remote, running } = connect(studyId);
  return new Promise((resolve, reject) => {
    running.add(reject);
    remote
      .run(folder, name, ...args.map((arg) => (typeof arg === "function" ? proxy(arg) : arg)))
      .then(resolve, reject)
      .finally(() => running.delete(reject));
  });
}

function jobNamed(folder: string, name: string): Job<unknown[], unknown> {
  return async function job(studyId: string, ...args: unknown[]): Promise<unknown> {
    const { result, workMs } = await run(studyId, folder, name, args);
    workTimes.set(job, workMs);
    return result;
  };
}

/** Once per module: `const jobs = jobsOf<typeof import("./live-jobs.ts")>("live")`. */
export function jobsOf<Module>(folder: string): Jobs<Module> {
  const made = new Map<string, Job<unknown[], unknown>>();
  return new Proxy({} as Jobs<Module>, {
    get(_, name: string) {
      if (!made.has(name)) made.set(name, jobNamed(folder, name));
      return made.get(name);
    },
  });
}

export interface JobState<Result> {
  /** Undefined until the first run with these arguments has ended. */
  result?: Result;
  error?: unknown;
}

function useRuns<Args extends unknown[], Result>(
  job: Job<Args, Result>,
  studyId: string,
  args: Args,
  reruns: "never" | "on changes" | "on changes and each minute",
): JobState<Result> {
  const key = JSON.stringify([studyId, args]);
  const [state, setState] = useState<JobState<Result> & { key?: string }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the study and the arguments
  useEffect(() => {
    let [isWanted, isStale, isBusy] = [true, true, false];
    async function update(): Promise<void> {
      isStale = true;
      if (isBusy) return;
      isBusy = true;
      while (isStale && isWanted) {
        isStale = false;
        const outcome = await job(studyId, ...args).then(
          (result) => ({ result }),
          (error: unknown) => ({ error }),
        );
        if (isWanted) setState({ ...outcome, key });
        const rest = Math.max(SHORTEST_REST_MS, workTimes.get(job) ?? 0);
        await new Promise((resolve) => setTimeout(resolve, rest));
      }
      isBusy = false;
    }
    const { listeners } = connect(studyId);
    if (reruns !== "never") listeners.add(update);
    const timer = reruns === "on changes and each minute" ? setInterval(update, MINUTE_MS) : undefined;
    update();
    return () => {
      isWanted = false;
      listeners.delete(update);
      clearInterval(timer);
    };
  }, [job, key]);
  return state.key === key ? state : {};
}

/** Runs a job, and again whenever the responses change, resting as long as it worked. Arguments must be JSON. */
export function useJob<Args extends unknown[], Result>(
  job: Job<Args, Result>,
  studyId: string,
  ...args: Args
): JobState<Result> {
  return useRuns(job, studyId, args, "on changes");
}

/** For a result that also changes with the clock, as when silence turns somebody into a drop-out. */
export function useTimedJob<Result>(job: Job<[], Result>, studyId: string): JobState<Result> {
  return useRuns(job, studyId, [], "on changes and each minute");
}

/** Runs a job once for these arguments, for a result that new answers do not change. */
export function useResult<Args extends unknown[], Result>(
  job: Job<Args, Result>,
  studyId: string,
  ...args: Args
): JobState<Result> {
  return useRuns(job, studyId, args, "never");
}
