// `leeway fit` with default settings gives Stan's posterior and R's LOO and WAIC on every reference case.
// Usage: node .ci/checks/reference.js [case [seeds]]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { leeway } from "../../bench/process.js";
import { comparePosteriors, report, scratchFolder } from "../support.js";

const REFERENCE = "../shared/reference";

/** elpd_loo, p_loo and WAIC from loo 2.9 on Stan's draws. */
const CASES = {
  extraversion: { seeds: 3, criteria: { dual: [7017.6, 623.5, -14046.5] } },
  impulsivity: { seeds: 3, criteria: { single: [542.2, 527.6, -1106.6] } },
  "joint-222": { seeds: 3, criteria: { single: [1029.6, 174.8, -2062.7], dual: [12645.2, 494.7, -25294.1] } },
  "ddrm-12": { seeds: 3, criteria: { dual: [125.9, 28.7, -256.3] } },
  chess: { seeds: 2, criteria: { accuracy: [-4095.1, 445.2, 8174.6], time: [-6130.1, 901.5, 12228.8] } },
  "bifactor-500": { seeds: 1, criteria: { accuracy: [-8179.7, 979.4, 16307.7], time: [-30852.2, 1673.9, 61310.6] } },
};

function checkCriteria(name, out) {
  const { criteria } = JSON.parse(readFileSync(join(out, "fit.json"), "utf8"));
  for (const [part, [elpd, p, waic]] of Object.entries(CASES[name].criteria)) {
    const ours = criteria[part];
    const margin = 2 + 0.02 * p;
    const agrees =
      Math.abs(ours.p_loo / p - 1) <= 0.05 &&
      Math.abs(ours.elpd_loo - elpd) <= margin &&
      Math.abs(ours.waic - waic) / 2 <= margin;
    const figures = [ours.elpd_loo, ours.p_loo, ours.waic].map((figure) => figure.toFixed(1));
    report(agrees, `${name} ${part}: elpd_loo, p_loo, WAIC ${figures.join(", ")}; loo has ${elpd}, ${p}, ${waic}`);
    if (name === "bifactor-500" && part === "time") report(!ours.reliable, `${name} ${part}: is called unreliable`);
  }
}

const out = scratchFolder();
const [only, seeds] = process.argv.slice(2);
for (const name of only ? [only] : Object.keys(CASES)) {
  for (let seed = 1; seed <= Number(seeds ?? CASES[name].seeds); seed++) {
    const options = ["--out", out, "--seed", String(seed), ...(seed === 1 ? ["--loo"] : [])];
    const { cpuSeconds } = leeway(["fit", `${REFERENCE}/cases/${name}.csv`, ...options]);
    const title = `${name}, seed ${seed}, ${cpuSeconds.toFixed(1)} CPU s`;
    comparePosteriors(title, `${REFERENCE}/expected/${name}.csv`, join(out, "summary.csv"));
    if (seed === 1) checkCriteria(name, out);
  }
}
