// Smallest bulk ESS per CPU second of the whole `leeway fit` process, beside CmdStan's on the same file.
// Usage: node bench/against-stan.js [--reuse-stan] [response files]
// Without files, it takes the simulated reference cases and slider data of other shapes from a fresh seed.
// Stan takes up to ten minutes a file; --reuse-stan takes its last measurement on this processor where there is one.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { median } from "d3-array";
import { leeway, timed } from "./process.js";
import { stanBaseline } from "./stan-baseline.js";

const SHAPES = {
  "ddrm-60x20": "--model ddrm --persons 60 --items 20",
  "brm-300x12": "--model brm --persons 300 --items 12",
  "ddrm-600x30-sparse": "--model ddrm --persons 600 --items 30 --missing 0.8",
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { "reuse-stan": { type: "boolean" } } });
const out = mkdtempSync(join(tmpdir(), "leeway-bench-"));

function freshFiles() {
  const seed = String(Date.now() % 1e6);
  console.log(`Seed ${seed}`);
  return Object.entries(SHAPES).map(([name, design]) => {
    const file = join(out, `${name}.csv`);
    leeway(["simulate", ...design.split(" "), "--seed", seed, "--out", file]);
    return file;
  });
}

const cases = ["joint-222", "bifactor-500"].map((name) => `bench/reference/cases/${name}.csv`);
const files = positionals.length > 0 ? positionals : [...cases, ...freshFiles()];

const rows = files.map((file) => {
  const stan = stanBaseline(file, { reuse: values["reuse-stan"] });
  const runs = [1, 2, 3].map((seed) => {
    const { cpuSeconds, wallSeconds } = leeway(["fit", file, "--out", out, "--seed", String(seed)]);
    // The comparison counts the ESS over Stan's variables only, and fails if the posteriors differ.
    const comparison = ["bench/reference/compare.mjs", stan.summary, join(out, "summary.csv")];
    const { stdout, status } = timed(process.execPath, comparison, { allowedStatus: [0, 1] });
    return {
      cpuSeconds,
      wallSeconds,
      agrees: status === 0,
      speed: stdout.match(/minimum bulk ESS (\d+)/)[1] / cpuSeconds,
    };
  });
  const [speed, stanSpeed] = [median(runs, (run) => run.speed), stan.minEss / stan.cpuSeconds];
  return {
    file: basename(file),
    "Stan CPU s": Math.round(stan.cpuSeconds),
    "Stan ESS/s": Number(stanSpeed.toFixed(2)),
    "Leeway CPU s": Number(median(runs, (run) => run.cpuSeconds).toFixed(1)),
    "wall s": Number(median(runs, (run) => run.wallSeconds).toFixed(1)),
    "Leeway ESS/s": Math.round(speed),
    ratio: Math.round(speed / stanSpeed),
    "same posterior": `${runs.filter((run) => run.agrees).length} of ${runs.length} seeds`,
  };
});
console.table(rows);
rmSync(out, { recursive: true });
