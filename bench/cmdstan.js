// Compiles and runs Stan programs. `CMDSTAN` names CmdStan's folder, and `Rscript` must be on PATH.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { timed } from "./process.js";

const CACHE = join(homedir(), ".cache", "leeway", "stan");
const FASTEST = [
  "STANCFLAGS=--O1",
  "STAN_NO_RANGE_CHECKS=true",
  "STAN_CPP_OPTIMS=true",
  "CXXFLAGS_OPTIM=-march=native -O3",
];

/** A folder that outlives the checkout, named after `content`. */
export function cacheFolder(...content) {
  const folder = join(CACHE, createHash("sha256").update(content.join()).digest("hex").slice(0, 16));
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** The path of the program's executable; compiling takes minutes, so it is kept. */
export function compile(program) {
  if (!process.env.CMDSTAN) throw new Error("Set CMDSTAN to the folder of CmdStan.");
  const source = readFileSync(program, "utf8");
  const executable = join(cacheFolder(source), "model");
  if (!existsSync(executable)) {
    console.log(`Compiling ${program}`);
    writeFileSync(`${executable}.stan`, source);
    timed("make", ["-C", process.env.CMDSTAN, executable, ...FASTEST]);
  }
  return executable;
}

/** Runs four chains and returns their files, with the time that they took. */
export function sample(executable, dataFile, folder, { settings = [], init = [] } = {}) {
  const output = ["output", `file=${join(folder, "chain.csv")}`];
  const input = ["data", `file=${dataFile}`, ...init, "random", "seed=1"];
  const { cpuSeconds } = timed(executable, ["sample", "num_chains=4", ...settings, ...input, ...output]);
  return { cpuSeconds, chains: [1, 2, 3, 4].map((chain) => join(folder, `chain_${chain}.csv`)) };
}
