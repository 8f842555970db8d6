// The other commands on small, usual and tenfold studies from a fresh seed, dense and with most answers missing.
// Usage: node bench/commands.js [numbers of people]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { leeway } from "./process.js";

const sizes = process.argv.length > 2 ? process.argv.slice(2) : ["20", "200", "2000"];
const folder = mkdtempSync(join(tmpdir(), "leeway-bench-"));
const [sliders, test] = [join(folder, "sliders.csv"), join(folder, "test.csv")];
const seed = String(Date.now() % 1e6);
console.log(`Seed ${seed}. CPU seconds, by people and the share missing.`);

const table = {};
for (const persons of sizes) {
  for (const missing of ["0", "0.8"]) {
    const design = ["--persons", persons, "--missing", missing, "--seed", seed];
    const convert = (format) => ["convert", sliders, "--format", format, "--out", join(folder, `converted.${format}`)];
    leeway(["simulate", "--model", "cmhm", "--items", "20", "--scales", "2", ...design, "--out", test]);
    const commands = {
      simulate: ["simulate", "--model", "joint", "--items", "48", ...design, "--out", sliders],
      "convert to Excel": convert("xlsx"),
      "convert to SPSS": convert("sav"),
      fit: ["fit", sliders, "--out", folder],
      "fit --loo": ["fit", sliders, "--loo", "--out", folder],
      "fit --report": ["fit", sliders, "--report", "--out", folder],
      compare: ["compare", test, "--out", folder],
    };
    for (const [name, args] of Object.entries(commands)) {
      const { cpuSeconds, status } = leeway(args, { allowedStatus: [0, 3] });
      table[name] ??= {};
      table[name][`${persons}, ${missing}`] = `${cpuSeconds.toFixed(1)}${status === 3 ? ", not converged" : ""}`;
    }
  }
}
console.table(table);
rmSync(folder, { recursive: true });
