// `leeway simulate`.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type Design, simulate } from "../analysis/simulate.ts";
import { csvPieces } from "../exchange/write/csv.ts";
import type { Frame } from "../exchange/write/frame.ts";
import { longFrame } from "../exchange/write/long.ts";
import { counted } from "../study/words.ts";

export async function runSimulate(flags: Design & { seed: number; out: string; truth?: string }): Promise<void> {
  const { table, truth } = simulate(flags);
  await writeCsv(flags.out, longFrame(table));
  if (flags.truth) {
    await writeCsv(flags.truth, [
      { name: "variable", label: "Variable", values: [...truth.keys()] },
      { name: "value", label: "True value", values: Float64Array.from(truth.values()) },
    ]);
  }
  const size = `${counted(table.rowCount, "simulated answer")} of ${counted(flags.persons, "person", "people")}`;
  console.log(`Wrote ${size} to ${counted(flags.items, "item")} (${flags.model}, seed ${flags.seed}) to ${flags.out}`);
}

async function writeCsv(path: string, frame: Frame): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, csvPieces(frame));
}
