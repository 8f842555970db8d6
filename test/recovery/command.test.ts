// The built `leeway recover`.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test, vi } from "vitest";

const COMMAND = resolve("dist/cli/leeway.js");
const cwd = mkdtempSync(join(tmpdir(), "leeway-recover-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const leeway = (line) => spawnSync(process.execPath, [COMMAND, ...line.split(" ")], { cwd, encoding: "utf8" });
const read = (path) => readFileSync(join(cwd, path), "utf8");
const QUICK = "recover --model ddrm --persons 20,30 --items 4 --chains 1 --draws 40";

test("a study that was cut short and resumed gives the files of one that ran through on other workers", () => {
  const whole = leeway(`${QUICK} --replications 3 --workers 2 --out whole`);
  expect(whole.status).toBe(3);
  expect(whole.stdout).toContain("6 did not converge; the averages include them");
  const [header, ...rows] = read("whole/recovery.csv").trim().split("\n");
  expect(header).toBe("parameter,persons,items,correlation,bias,rmse,coverage");
  expect(rows.map((row) => row.split(",").slice(0, 3).join())).toEqual(
    ["theta_ddrm", "eta", "delta", "gamma", "tau"].flatMap((name) => [`${name},20,4`, `${name},30,4`]),
  );

  leeway(`${QUICK} --replications 2 --workers 1 --out parts`);
  writeFileSync(join(cwd, "parts/replications.jsonl"), read("parts/replications.jsonl").slice(0, -50));
  expect(leeway(`${QUICK} --replications 3 --workers 1 --out parts`).stdout).toContain("already holds 3");
  for (const name of ["recovery.csv", "details.csv"]) expect(read(`parts/${name}`)).toBe(read(`whole/${name}`));
  expect(leeway(`${QUICK} --replications 3 --out parts`).stdout).toContain("already holds 6");
});

test("fits with other settings are neither used nor lost", () => {
  const run = (seed) => leeway(`${QUICK} --replications 1 --seed ${seed} --out seeds`).stdout;
  expect([run(1), run(2), run(1)].map((output) => output.includes("already holds 2"))).toEqual([false, false, true]);
  writeFileSync(join(cwd, "seeds/replications.jsonl"), '{"format":2}\n');
  expect(leeway(`${QUICK} --out seeds`).stderr).toContain("newer version of Leeway");
});

test.skipIf(process.platform === "win32")("Ctrl-C writes what is there", async () => {
  const child = spawn(
    process.execPath,
    [COMMAND, ...`${QUICK} --replications 9000 --workers 1 --out stopped`.split(" ")],
    { cwd },
  );
  const closed = once(child, "close");
  try {
    await vi.waitFor(() => expect(read("stopped/replications.jsonl")).toContain("\n"), { timeout: 120_000 });
  } finally {
    child.kill("SIGINT");
  }
  expect((await closed)[0]).toBe(130);
  expect(read("stopped/recovery.csv")).toContain("theta_ddrm,20,4");
});

test("the folder of a fit serves as a pilot", () => {
  leeway("simulate --model brm --persons 30 --items 6 --scales 2 --times --out pilot.csv");
  leeway("fit pilot.csv --times --chains 1 --draws 40 --out pilot");
  leeway("recover --pilot pilot --persons 25 --items 10 --replications 1 --chains 1 --draws 40 --out planned");
  for (const name of ["theta_brm_scale1", "theta_brm_scale2", "speed", "slope"]) {
    expect(read("planned/recovery.csv")).toMatch(new RegExp(`^${name},25,10,-?0\\.\\d+`, "m"));
  }
});

test.each([
  ["--persons 20 --items 4", "Name a model"],
  ["--model ddrm --persons 20", "Give the sizes"],
  ["--model ddrm --persons 20,x --items 4", "whole number"],
  ["--preset other", "kloft, guo"],
  ["--preset guo --items 6", "at least 3 items"],
  ["--pilot nowhere --persons 20 --items 4", "nowhere has no fit.json"],
])("%s is refused in one message", (options, message) => {
  const { status, stderr } = leeway(`recover ${options} --out refused`);
  expect([status, stderr.trim().split("\n").length]).toEqual([1, 1]);
  expect(stderr).toContain(message);
  expect(existsSync(join(cwd, "refused"))).toBe(false);
});
