// `leeway fit` on fresh simulated data of other shapes and sizes, dense and with most answers missing.
// Usage: node bench/fit-sizes.js ["options of leeway simulate" ...]
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { leeway } from "./process.js";

const DESIGNS = [
  "--model joint --persons 20 --items 48",
  "--model joint --persons 200 --items 48",
  "--model joint --persons 2000 --items 48",
  "--model joint --persons 2000 --items 48 --missing 0.8",
  "--model joint --persons 200 --items 60 --scales 5",
  "--model ddrm --persons 200 --items 30 --times",
  "--model uhm --persons 500 --items 30",
  "--model cmhm --persons 500 --items 30",
];

const folder = mkdtempSync(join(tmpdir(), "leeway-bench-"));
const file = join(folder, "answers.csv");
const seed = String(Date.now() % 1e6);
console.log(`Seed ${seed}`);
const rows = (process.argv.length > 2 ? process.argv.slice(2) : DESIGNS).map((design) => {
  leeway(["simulate", ...design.split(" "), "--seed", seed, "--out", file]);
  const options = design.includes("--times") ? ["--times"] : ["--model", design.split(" ")[1]];
  const { cpuSeconds, wallSeconds } = leeway(["fit", file, ...options, "--out", folder], { allowedStatus: [0, 3] });
  const { converged, sampling } = JSON.parse(readFileSync(join(folder, "fit.json"), "utf8"));
  const [cpu, wall] = [cpuSeconds, wallSeconds].map((seconds) => Number(seconds.toFixed(1)));
  return { design, "CPU s": cpu, "wall s": wall, iterations: sampling.draws * sampling.thin, converged };
});
console.table(rows);
rmSync(folder, { recursive: true });
