// Each model without a reference case agrees with its Stan program, on simulated data.
// Usage: node .ci/checks/stan.js [title]
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { cacheFolder, compile } from "../../bench/cmdstan.js";
import { leeway, timed } from "../../bench/process.js";
import { comparePosteriors, scratchFolder } from "../support.js";

const DESIGNS = {
  uhm: { simulate: "--model uhm --items 10", fit: "--model uhm" },
  cmhm: { simulate: "--model cmhm --items 12 --scales 2", fit: "--model cmhm" },
  pmhm: { simulate: "--model pmhm --items 12 --scales 2", fit: "--model pmhm" },
  "censored times": { simulate: "--model uhm --items 10", fit: "--model uhm", limitMs: 50_000 },
  // Each of so few items says enough of the speed to be drawn with it integrated out.
  "censored times of three items": { simulate: "--model uhm --items 3", fit: "--model uhm", limitMs: 50_000 },
  "sliders with times, some censored": { simulate: "--model ddrm --items 8 --times", fit: "--times", limitMs: 11_000 },
  "several scales": { simulate: "--model joint --items 24 --scales 2", fit: "--model joint" },
};

function censor(file, limitMs) {
  const { data } = Papa.parse(readFileSync(file, "utf8"), { header: true, skipEmptyLines: true });
  const rows = data.map((row) => ({
    ...row,
    rt_ms: Math.min(row.rt_ms, limitMs),
    timed_out: Number(row.rt_ms > limitMs),
  }));
  writeFileSync(file, Papa.unparse(rows));
}

/** Stan's side depends only on the program and the data, so it is kept. */
function stanSummary(bundle) {
  const inputs = ["model.stan", "data.json", "replicate.R"].map((name) => readFileSync(join(bundle, name), "utf8"));
  const kept = join(cacheFolder(...inputs), "stan-summary.csv");
  if (!existsSync(kept)) {
    const executable = compile(join(bundle, "model.stan"));
    timed("env", ["-C", bundle, "Rscript", "replicate.R", "1000", executable], { allowedStatus: [0, 1] });
    copyFileSync(join(bundle, "stan-summary.csv"), kept);
  }
  return kept;
}

for (const [title, { simulate, fit, limitMs }] of Object.entries(DESIGNS)) {
  if (process.argv[2] && title !== process.argv[2]) continue;
  const folder = scratchFolder();
  const [file, bundle] = [join(folder, "answers.csv"), join(folder, "bundle")];
  leeway(["simulate", ...simulate.split(" "), "--persons", "80", "--missing", "0.1", "--out", file]);
  if (limitMs) censor(file, limitMs);
  leeway(["convert", file, "--format", "replication", ...fit.split(" "), "--out", bundle]);
  comparePosteriors(title, stanSummary(bundle), join(bundle, "leeway-summary.csv"));
}
