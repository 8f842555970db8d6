// A replication bundle, run as a reviewer would: its R script fits the model with CmdStan and must agree with Leeway.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "../../bench/cmdstan.js";
import { leeway } from "../../bench/process.js";

const folder = mkdtempSync(join(tmpdir(), "leeway-replication-"));
leeway([
  "convert",
  "bench/reference/cases/ddrm-12.csv",
  "--reverse",
  "dual02",
  "--format",
  "replication",
  "--out",
  folder,
]);
const executable = compile(join(folder, "model.stan"));
const replicate = (draws) =>
  spawnSync("Rscript", ["replicate.R", draws, executable], { cwd: folder, encoding: "utf8" });

const honest = replicate("1000");
console.log(honest.stdout);
assert.equal(honest.status, 0, honest.stderr);

// The script must also notice an estimate that is wrong.
const summary = join(folder, "leeway-summary.csv");
writeFileSync(
  summary,
  readFileSync(summary, "utf8").replace(/^(eta\[p0001\]),([^,]+)/m, (_, name, mean) => `${name},${Number(mean) + 1}`),
);
assert.match(replicate("200").stdout, /The estimates differ/);
rmSync(folder, { recursive: true });
