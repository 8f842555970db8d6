// Brings a checkout's packages and build up to date. It uses no package, since it runs before any is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const BUILD_INPUTS = ["src", "public", "scripts", "index.html", "package.json", "vite.config.ts", "vite.cli.config.ts"];

/** Runs a shell command, and ends this process if it fails. */
export function step(title, command, output = process.stdout) {
  output.write(`\n== ${title}\n`);
  const { status } = spawnSync(command, { shell: true, stdio: ["inherit", output, "inherit"] });
  if (status !== 0) process.exit(status ?? 1);
}

function changedAt(path) {
  if (!existsSync(path)) return 0;
  const entry = statSync(path);
  const inside = entry.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(entry.mtimeMs, ...inside);
}

// These two write to standard error, since `npm pack` runs them and its output is the name of a file.
export function install() {
  step("Installing packages", "npm ci --include=dev --global=false", process.stderr);
}

export function buildIfStale() {
  const builtAt = Math.min(changedAt("dist/app/index.html"), changedAt("dist/cli/leeway.js"));
  if (builtAt < Math.max(...BUILD_INPUTS.map(changedAt))) step("Building", "npm run -s build", process.stderr);
}

export function installAndBuild() {
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) install();
  buildIfStale();
}
