// Runs a program and measures what it used.
import { spawnSync } from "node:child_process";

/** The CPU seconds count every thread and child of the program, as the shell's `times` reports them. */
export function timed(program, args, { allowedStatus = [0] } = {}) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync("bash", ["-c", '"$@"; s=$?; times; exit $s', "-", program, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (!allowedStatus.includes(status)) throw new Error(`${program} ended with ${status}\n${stdout}${stderr}`);
  const times = [
    ...stdout
      .trimEnd()
      .split("\n")
      .at(-1)
      .matchAll(/(\d+)m([\d.]+)s/g),
  ];
  const cpuSeconds = times.reduce((sum, [, minutes, seconds]) => sum + 60 * minutes + Number(seconds), 0);
  return { status, stdout, cpuSeconds, wallSeconds: (performance.now() - started) / 1000 };
}

export const leeway = (args, options) => timed(process.execPath, ["dist/cli/leeway.js", ...args], options);
