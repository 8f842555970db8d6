// `leeway convert`.
import { existsSync, realpathSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join, parse } from "node:path";
import type { Fit, FitOptions } from "../analysis/fit-result.ts";
import { type FormatName, type Output, WRITERS } from "../exchange/formats.ts";
import { forPublicSharing } from "../exchange/write/public.ts";
import type { OutputFile } from "../exchange/write/source.ts";
import { zipPieces } from "../exchange/write/zip.ts";
import { InputError } from "../study/input-error.ts";
import { listed } from "../study/words.ts";
import { type ReadingFlags, readResponses } from "./read-responses.ts";
import { progressBar } from "./terminal.ts";

interface ConvertFlags extends ReadingFlags, Pick<FitOptions, "model" | "times" | "seed"> {
  out: string;
  format?: FormatName;
  public?: boolean;
}

const FORMAT_OF_ENDING = new Map<string, FormatName>([
  [".csv", "long"],
  [".xlsx", "xlsx"],
  [".sav", "sav"],
]);

function chooseFormat({ out, format }: ConvertFlags): FormatName {
  const chosen = format ?? FORMAT_OF_ENDING.get(extname(out).toLowerCase());
  if (!chosen) throw new InputError(`${out} does not end in .csv, .xlsx or .sav. Say what to write with --format.`);
  return chosen;
}

function filesOf(output: Output, out: string): OutputFile[] {
  if ("pieces" in output) return [{ name: out, pieces: output.pieces }];
  if (extname(out).toLowerCase() === ".zip") return [{ name: out, pieces: zipPieces(output.files) }];
  return output.files.map(({ name, pieces }) => ({ name: join(out, name), pieces }));
}

export async function runConvert(file: string, flags: ConvertFlags): Promise<void> {
  const { out, model, times, seed } = flags;
  const format = chooseFormat(flags);
  if (existsSync(out) && realpathSync(out) === realpathSync(file)) {
    throw new InputError(`${out} is what is being read. Write to another place, so that the original stays.`);
  }
  const responses = await readResponses(file, flags);
  console.log(responses.understood.join("\n"));
  const { table, droppedColumns } = flags.public
    ? forPublicSharing(responses.table)
    : { ...responses, droppedColumns: [] };
  if (droppedColumns.length > 0) console.log(`Left out for public sharing: ${listed(droppedColumns, 20)}`);

  async function runFit(): Promise<Fit> {
    const result = await (await import("./fit.ts")).fitInto(dirname(out), table, { model, times, seed });
    console.log([`Fitted ${result.spec.model}.`, ...result.notes].join("\n"));
    return result;
  }
  const bar = progressBar();
  try {
    const output = await WRITERS[format]({ title: parse(file).name, table, runFit }, (fraction) =>
      bar.show("writing", fraction),
    );
    for (const { name, pieces } of filesOf(output, out)) {
      await mkdir(dirname(name), { recursive: true });
      await writeFile(name, pieces);
    }
  } finally {
    bar.clear();
  }
  console.log(`Wrote ${out} (${format})`);
}
