// `leeway fit`.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { chooseModel } from "../analysis/choose-model.ts";
import { fitModel } from "../analysis/fit.ts";
import type { Fit, FitOptions } from "../analysis/fit-result.ts";
import { drawFiles, fitFiles, type TextFile } from "../exchange/fit-files.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { listed } from "../study/words.ts";
import { describeFit } from "./describe-fit.ts";
import { NOT_CONVERGED } from "./options.ts";
import { type ReadingFlags, readResponses } from "./read-responses.ts";
import { progressBar } from "./terminal.ts";
import { inThreads } from "./threads.ts";

export interface SamplingFlags extends ReadingFlags, Pick<FitOptions, "seed" | "chains" | "draws"> {
  out: string;
  workers?: number;
}

interface FitFlags extends SamplingFlags, Pick<FitOptions, "model" | "times" | "loo"> {
  saveDraws?: boolean;
  report?: boolean;
}

/** Makes the folder before it starts, so that no fit is lost to a path that cannot be written. */
export async function fitInto(
  folder: string,
  table: ResponseTable,
  options: FitOptions,
  workers?: number,
): Promise<Fit> {
  const { model } = chooseModel(table, options);
  mkdirSync(folder, { recursive: true });
  const bar = progressBar();
  const result = await fitModel(table, options, {
    openPool: inThreads(workers),
    onProgress: ({ stage, fraction }) => bar.show(`${model}: ${stage}`, fraction),
  }).finally(bar.clear);
  if (!result.converged) process.exitCode = NOT_CONVERGED;
  return result;
}

export function writeFiles(folder: string, files: Iterable<TextFile>): string[] {
  return Array.from(files, ({ name, text }) => {
    writeFileSync(join(folder, name), text);
    return name;
  });
}

export async function runFit(file: string, flags: FitFlags): Promise<void> {
  const { table, understood } = await readResponses(file, flags);
  console.log(understood.join("\n"));
  const { model, times, seed, chains, draws, loo, out } = flags;
  const result = await fitInto(
    out,
    table,
    { model, times, seed, chains, draws, loo, keepDraws: flags.saveDraws },
    flags.workers,
  );

  const written = writeFiles(out, fitFiles(result, table));
  if (flags.saveDraws) written.push(...writeFiles(out, drawFiles(result)));
  if (flags.report) {
    const { reportHtml } = await import("../report/report.ts");
    written.push(...writeFiles(out, [{ name: "report.html", text: await reportHtml(table, result, basename(file)) }]));
  }
  console.log(`\n${describeFit(result)}\n\nWrote ${listed(written, 10)} to ${out}`);
}
