// A recovery study: data sets of several sizes, each drawn from known values and then fitted.
import type { ModelName, PriorSetName } from "../../models/spec.ts";
import type { Pilot } from "./pilot.ts";

/** All that a replication's numbers depend on, besides its size and its number. */
export interface Recipe {
  model: ModelName;
  /** The true values: as in the papers' simulations, as in real studies, or a pilot's estimates. */
  parameters: "paper" | "typical" | Pilot;
  priors: PriorSetName;
  seed: number;
  scales?: number;
  times?: boolean;
  missing?: number;
  /** The steps of the slider to which answers are rounded. By default the fit sees them as they were drawn. */
  steps?: number;
  chains?: number;
  draws?: number;
}

export interface Sizes {
  persons: number[];
  items: number[];
  replications: number;
}

export interface Task {
  persons: number;
  items: number;
  /** Counts from 1. */
  replication: number;
}

export const MOST_REPLICATIONS = 10_000;
export const MOST_SIZES = 12;

export const PRESETS = {
  /** Kloft et al. (2023), section 4. */
  kloft: {
    ...{ model: "ddrm", parameters: "paper", priors: "kloft-simulation" },
    ...{ persons: [100, 250, 500], items: [10, 15, 20, 30], replications: 300 },
  },
  /** Guo et al. (2022), with σ half-normal. */
  guo: {
    ...{ model: "bfhm", parameters: "paper", priors: "guo-sigma", scales: 3 },
    ...{ persons: [500, 1000], items: [30, 60], replications: 30 },
  },
  /** The same with 1/σ half-normal, as their text has it. */
  "guo-inverse": {
    ...{ model: "bfhm", parameters: "paper", priors: "default", scales: 3 },
    ...{ persons: [500, 1000], items: [30, 60], replications: 30 },
  },
} satisfies Record<string, Omit<Recipe, "seed"> & Sizes>;

export type PresetName = keyof typeof PRESETS;

/** Every size gets its first replication before any gets its second, so that a part of a study is of use. */
function tasksOf({ persons, items, replications }: Sizes): Task[] {
  const conditions = persons.flatMap((count) => items.map((length) => ({ persons: count, items: length })));
  return Array.from({ length: replications }, (_, k) =>
    conditions.map((condition) => ({ ...condition, replication: k + 1 })),
  ).flat();
}

/** Which of a study's tasks are among the `earlier` results, and which are still to run. */
export function splitTasks<Result extends Task>(sizes: Sizes, earlier: Result[]): { done: Result[]; left: Task[] } {
  const keyOf = ({ persons, items, replication }: Task): string => `${persons} ${items} ${replication}`;
  const results = new Map(earlier.map((result) => [keyOf(result), result]));
  const tasks = tasksOf(sizes);
  return {
    done: tasks.flatMap((task) => results.get(keyOf(task)) ?? []),
    left: tasks.filter((task) => !results.has(keyOf(task))),
  };
}
