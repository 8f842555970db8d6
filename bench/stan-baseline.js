// CmdStan's smallest bulk ESS and CPU seconds on a response file: four default chains, without compiling or summarising.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { cacheFolder, compile, sample } from "./cmdstan.js";
import { timed } from "./process.js";

const REFERENCE = "bench/reference";

/** With `reuse`, an earlier measurement of the same file on this processor stands in for a new one. */
export function stanBaseline(responses, { reuse }) {
  const text = readFileSync(responses, "utf8");
  const folder = cacheFolder(text, cpus()[0].model);
  const [record, data, summary] = ["baseline.json", "data.json", "summary.csv"].map((name) => join(folder, name));
  if (!reuse || !existsSync(record)) {
    const program = text.slice(0, text.indexOf("\n")).includes("correct") ? "bifactor" : "sliders";
    timed("Rscript", [`${REFERENCE}/stan-data.R`, responses, data]);
    const { cpuSeconds, chains } = sample(compile(`${REFERENCE}/stan/${program}.stan`), data, folder);
    const { stdout } = timed("Rscript", [`${REFERENCE}/summarise.R`, responses, summary, ...chains]);
    writeFileSync(record, JSON.stringify({ cpuSeconds, minEss: Number(stdout.match(/min ess ([\d.]+)/)[1]) }));
    for (const chain of chains) rmSync(chain);
  }
  return { ...JSON.parse(readFileSync(record, "utf8")), summary };
}
