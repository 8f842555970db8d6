import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "leeway-"));
const reference = (path) => resolve("bench/reference", path);
const run = (script, args) => spawnSync(process.execPath, [script, ...args], { cwd: folder, encoding: "utf8" });
const leeway = (line, ...paths) => run(resolve("dist/cli/leeway.js"), [...line.split(" "), ...paths]);
const read = (path) => readFileSync(join(folder, path), "utf8");

afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["ddrm-12", { dual: [125.9, 28.7] }],
  ["joint-222", { single: [1029.6, 174.8], dual: [12645.2, 494.7] }],
])("fit gives Stan's posterior and loo's criteria on %s", (name, criteria) => {
  expect(leeway(`fit --loo --out ${name}`, reference(`cases/${name}.csv`)).status).toBe(0);
  const comparison = run(reference("compare.mjs"), [reference(`expected/${name}.csv`), `${name}/summary.csv`]);
  expect(comparison.status, comparison.stdout).toBe(0);
  for (const [part, [elpd, p]] of Object.entries(criteria)) {
    const ours = JSON.parse(read(`${name}/fit.json`)).criteria[part];
    expect(Math.abs(ours.elpd_loo - elpd)).toBeLessThan(2 + 0.02 * p);
    expect(Math.abs(ours.p_loo / p - 1)).toBeLessThan(0.05);
  }
});

test("a fit that did not converge is written, with status 3, whatever the number of threads", () => {
  expect(leeway("simulate --model joint --persons 150 --items 24 --times --out timed.csv").status).toBe(0);
  for (const workers of [1, 3]) {
    const { status, stdout } = leeway(
      `fit timed.csv --times --draws 30 --save-draws --workers ${workers} --out w${workers}`,
    );
    expect([status, stdout]).toEqual([3, expect.stringContaining("NOT CONVERGED")]);
  }
  expect(JSON.parse(read("w1/fit.json"))).toMatchObject({ model: "joint", seed: 1, converged: false });
  expect(read("w1/summary.csv")).toContain("speed[p001]");
  for (const file of ["summary.csv", "persons.csv", "items.csv", "draws-4.csv"])
    expect(read(`w3/${file}`)).toBe(read(`w1/${file}`));
});

test("compare ranks the model that made the data first", () => {
  leeway("simulate --model cmhm --persons 150 --items 12 --scales 2 --out keyed.csv");
  const { stdout } = leeway("compare keyed.csv --draws 200 --out ranking");
  expect(stdout).toContain("CMHM predicts these answers best");
  expect(read("ranking/comparison.csv").match(/^\w+(?=,total)/gm)).toEqual(["cmhm", "pmhm", "uhm"]);
});

test.each([
  ["fit absent.csv --out x", /absent\.csv/],
  ["fit small.csv --out x --model bfhm", /cannot identify the model bfhm.*joint fits/],
  ["fit small.csv --out x --model rasch", /The models are/],
  ["fit small.csv --out x --chains 99", /from 1 to 16/],
  ["fit small.csv --out x --seed -1", /whole number/],
  ["fit small.csv", /--out/],
  ["compare small.csv --out x --models brm,ddrm", /do not describe the same answers/],
  ["simulate --model ddrm --persons 0 --items 3 --out x.csv", /1 or more/],
])("%s is refused in one message", (line, message) => {
  writeFileSync(join(folder, "small.csv"), "participant,item,value,lower,upper\na,s,0,,\na,d,,3,100\nb,s,60,,\n");
  const { status, stderr } = leeway(line);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(folder, "x/summary.csv"))).toBe(false);
});
