// The planner's state. It outlives the page, so a study runs on while the user looks elsewhere, and it is saved.
import { type Remote, wrap } from "comlink";
import { create } from "zustand";
import { share } from "../../../analysis/pool.ts";
import type { Replication } from "../../../analysis/recovery/replicate.ts";
import { splitTasks } from "../../../analysis/recovery/study.ts";
import { dimensionsOf } from "../../../models/models.ts";
import { readSetting, writeSetting } from "../../../store/database.ts";
import { FIRST_FORM, type Form, type Plan, planOf, usesPilot } from "./form.ts";
import type { PlanWorker } from "./plan-worker.ts";

/** Another version may give other numbers, so it starts afresh. */
const SETTING = `planner ${LEEWAY_VERSION}`;
/** For the draws of all the fits that run at once. */
const MEMORY = 1.5e9;
const BYTES_PER_VARIABLE = 32_000;

interface Saved {
  form: Form;
  plan?: Plan;
  /** For each of the plan's recipes. */
  results: Replication[][];
}

interface PlannerState extends Saved {
  isLoaded: boolean;
  /** While a study runs. */
  running?: AbortController;
  /** Judged by the pace so far. */
  secondsLeft?: number;
  error?: unknown;
}

export const usePlanner = create<PlannerState>(() => ({ form: FIRST_FORM, results: [], isLoaded: false }));
const { getState, setState } = usePlanner;

// The planner also works where the browser stores nothing.
readSetting<Saved>(SETTING)
  .catch(() => undefined)
  .then((saved) => setState({ ...saved, isLoaded: true }));

function keep(changes: Partial<Saved>): void {
  setState(changes);
  const { form, plan, results } = getState();
  writeSetting(SETTING, { form, plan, results } satisfies Saved).catch(() => undefined);
}

export function editForm(changes: Partial<Form>): void {
  setState({ form: { ...getState().form, ...changes } });
}

function startWorker(running: AbortController): Remote<PlanWorker> {
  const worker = new Worker(new URL("./plan-worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => finish(running, new Error("The sampler could not be started. Reload the page."));
  running.signal.addEventListener("abort", () => worker.terminate());
  return wrap<PlanWorker>(worker);
}

function finish(running: AbortController, error?: unknown): void {
  if (running.signal.aborted) return;
  running.abort();
  setState({ running: undefined, secondsLeft: undefined, error });
}

function workerCount({ spec, sizes }: Plan, fits: number): number {
  const variables = Math.max(...sizes.persons) * dimensionsOf(spec).length;
  return Math.min(fits, navigator.hardwareConcurrency, Math.floor(MEMORY / BYTES_PER_VARIABLE / variables));
}

async function run(running: AbortController, resumed?: Plan): Promise<void> {
  const { form, plan: before, results: earlier } = getState();
  const first = startWorker(running);
  const [studyId, fitId] = form.source.split("/");
  const plan = resumed ?? planOf(form, usesPilot(form) ? await first.readPilot(studyId, fitId) : undefined);

  // A data set depends only on its recipe, size and number, so those of the last study may serve again.
  const parts = plan.recipes.map((recipe, k) =>
    splitTasks(plan.sizes, JSON.stringify(recipe) === JSON.stringify(before?.recipes[k]) ? earlier[k] : []),
  );
  keep({ plan, results: parts.map(({ done }) => done) });
  const left = parts
    .flatMap((part, k) => part.left.map((task) => ({ task, k })))
    .sort((a, b) => a.task.replication - b.task.replication);

  const others = Array.from({ length: workerCount(plan, left.length) - 1 }, () => startWorker(running));
  const began = performance.now();
  const fit = async (worker: Remote<PlanWorker>, index: number): Promise<void> => {
    const { task, k } = left[index];
    const result = await worker.replicate(plan.recipes[k], task);
    if (running.signal.aborted) return;
    keep({ results: getState().results.map((own, at) => (at === k ? [...own, result] : own)) });
  };
  await share([first, ...others], left.length, fit, (done) => {
    if (!running.signal.aborted) setState({ secondsLeft: ((performance.now() - began) / 1000) * (1 / done - 1) });
  });
}

/** Runs the study that the form describes, or goes on with one that was stopped. */
export function startPlanner(resumed?: Plan): void {
  stopPlanner();
  const running = new AbortController();
  setState({ running, error: undefined });
  run(running, resumed).then(
    () => finish(running),
    (error) => finish(running, error),
  );
}

export function stopPlanner(): void {
  const { running } = getState();
  if (running) finish(running);
}
