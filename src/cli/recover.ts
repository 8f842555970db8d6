// `leeway recover`.
import { availableParallelism } from "node:os";
import { sum } from "d3-array";
import { share } from "../analysis/pool.ts";
import { averageDependence, averageReplications, type Recovery } from "../analysis/recovery/average.ts";
import { checkStudy } from "../analysis/recovery/data-set.ts";
import type { Replication, replicate } from "../analysis/recovery/replicate.ts";
import { PRESETS, type PresetName, type Recipe, type Sizes, splitTasks } from "../analysis/recovery/study.ts";
import { resultFiles } from "../analysis/recovery/tables.ts";
import { csvText } from "../exchange/write/csv.ts";
import { InputError } from "../study/input-error.ts";
import { counted, listed } from "../study/words.ts";
import { writeFiles } from "./fit.ts";
import { NOT_CONVERGED } from "./options.ts";
import { readPilot } from "./read-pilot.ts";
import { openJournal } from "./recover-journal.ts";
import { progressBar, textTable } from "./terminal.ts";
import { startThreads } from "./threads.ts";

const DEFAULT_REPLICATIONS = 20;
/** The shell's status for a command stopped by Ctrl-C. */
const INTERRUPTED = 130;

interface Flags extends Partial<Recipe & Sizes> {
  out: string;
  seed: number;
  preset?: PresetName;
  pilot?: string;
  workers?: number;
}

function studyOf(flags: Flags): { recipe: Recipe; sizes: Sizes } {
  const pilot = flags.pilot === undefined ? undefined : readPilot(flags.pilot);
  const chosen: Flags = { ...(flags.preset && PRESETS[flags.preset]), ...flags };
  const { model = pilot?.spec.model, parameters = pilot ?? "paper", persons, items } = chosen;
  if (!model) throw new InputError("Name a model with --model, or use --preset or --pilot.");
  if (!persons || !items) throw new InputError("Give the sizes to try, as in --persons 100,250 --items 10,20.");
  const { priors = "default", seed, scales, times, missing, steps, chains, draws } = chosen;
  return {
    recipe: { model, parameters, priors, seed, scales, times, missing, steps, chains, draws },
    sizes: { persons, items, replications: chosen.replications ?? DEFAULT_REPLICATIONS },
  };
}

function describe(recoveries: Recovery[], replications: Replication[]): string {
  const rows = recoveries
    .filter(({ level }) => level !== "model")
    .map(({ name, persons, items, correlation, bias, rmse, coverage }) => [
      ...[name, String(persons), String(items)],
      ...[correlation, bias, rmse, coverage].map(({ estimate }) => estimate.toFixed(3)),
    ]);
  const paragraphs = [
    textTable([["Parameter", "Persons", "Items", "Correlation", "Bias", "RMSE", "Coverage"], ...rows]),
  ];
  if (replications[0].dependence) {
    const dependence = (["raw", "estimated", "true"] as const).map((kind) => [
      kind === "raw" ? "means of answers" : `${kind} |θ| and η`,
      ...averageDependence(replications, kind).map((value) => value.toFixed(3)),
    ]);
    paragraphs.push(
      textTable([["Width with distance from the midpoint", "Correlation", "2.5%", "97.5%"], ...dependence]),
    );
  }
  const failed = replications.filter(({ converged }) => !converged).length;
  const seconds = sum(replications, (fit) => fit.seconds).toFixed(0);
  const outcome = failed === 0 ? "All converged." : `${failed} did not converge; the averages include them.`;
  paragraphs.push(`${counted(replications.length, "fit")} took ${seconds} s in all. ${outcome}`);
  return paragraphs.join("\n\n");
}

function report(folder: string, replications: Replication[]): void {
  const recoveries = averageReplications(replications);
  const files = Object.entries(resultFiles(recoveries, replications));
  const written = writeFiles(
    folder,
    files.map(([name, frame]) => ({ name, text: csvText(frame()) })),
  );
  console.log(`${describe(recoveries, replications)}\nWrote ${listed(written)} to ${folder}`);
}

export async function runRecover(flags: Flags): Promise<void> {
  const { recipe, sizes } = studyOf(flags);
  checkStudy(recipe, sizes);
  const journal = openJournal(flags.out, recipe);
  const { done, left } = splitTasks(sizes, journal.earlier);
  const total = done.length + left.length;
  const resuming = done.length > 0 ? `, of which ${flags.out} already holds ${done.length}` : "";
  console.log(`${counted(total, "data set")} to simulate and fit (${recipe.model}, seed ${recipe.seed})${resuming}.\n`);

  const bar = progressBar();
  const showProgress = (): void => bar.show(`${done.length} of ${total} fits`, done.length / total);
  process.once("SIGINT", () => {
    bar.clear();
    if (done.length > 0) report(flags.out, done);
    console.error(`Stopped after ${done.length} of ${total} fits. The same command goes on from here.`);
    process.exit(INTERRUPTED);
  });
  const workers = Math.min(flags.workers ?? availableParallelism(), left.length);
  const threads = startThreads<typeof replicate>("recover-worker", workers);
  showProgress();
  const run = async (remote: (typeof threads.remotes)[number], index: number): Promise<void> => {
    const result = await remote(recipe, left[index]);
    journal.add(result);
    done.push(result);
  };
  await share(threads.remotes, left.length, run, showProgress).finally(() => {
    bar.clear();
    threads.stop();
  });

  report(flags.out, done);
  if (done.some(({ converged }) => !converged)) process.exitCode = NOT_CONVERGED;
}
