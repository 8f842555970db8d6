// What the checks of the models share.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A folder that is removed when the check ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "leeway-check-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function report(passed, line) {
  console.log(`${passed ? "ok  " : "FAIL"} ${line}`);
  if (!passed) process.exitCode = 1;
}

/** Reports whether a summary describes the same posterior as an expected one. */
export function comparePosteriors(title, expected, actual) {
  const { status, stdout } = spawnSync(process.execPath, ["bench/reference/compare.mjs", expected, actual], {
    encoding: "utf8",
  });
  report(status === 0, `${title}: ${stdout.trim()}`);
}
