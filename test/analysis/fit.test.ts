import { describe, expect, test } from "vitest";
import { chooseModel, modelsFor } from "../../src/analysis/choose-model.ts";
import { Engine } from "../../src/analysis/engine.ts";
import { fitModel } from "../../src/analysis/fit.ts";
import { rivalNotes } from "../../src/analysis/modes.ts";
import { simulate } from "../../src/analysis/simulate.ts";
import { selectRows } from "../../src/study/table-parts.ts";

const simulated = (design) => simulate({ model: "ddrm", persons: 30, items: 8, seed: 3, ...design }).table;
const estimate = (fit, name, column = "mean") => fit.summary[column][fit.variables.indexOf(name)];
const rowsWhere = (table, keep) => selectRows(table, Uint32Array.from(table.item.keys()).filter(keep));

describe("reproducibility", () => {
  test("the numbers depend on the seed and not on the number of engines", async () => {
    const table = simulated({ model: "bfhm", persons: 40, items: 9 });
    const withEngines = (count, seed) => {
      const openPool = () => ({ engines: Array.from({ length: count }, () => new Engine()), release() {} });
      return fitModel(table, { seed, draws: 50, loo: true }, { openPool });
    };
    const [one, three, other] = [await withEngines(1, 5), await withEngines(3, 5), await withEngines(1, 6)];
    expect(three).toEqual(one);
    expect(other.summary.mean).not.toEqual(one.summary.mean);
  });

  test("a reverse-keyed item on another range gives the fit of its mirror image", async () => {
    const table = simulated({ model: "joint" });
    const mirror = (values) => values.map((value) => 50 - value / 2);
    const items = table.items.map((item) => ({ ...item, min: 0, max: 50, reverse: true }));
    const mirrored = {
      ...table,
      items,
      value: mirror(table.value),
      lower: mirror(table.upper),
      upper: mirror(table.lower),
    };
    expect((await fitModel(mirrored, { draws: 50 })).summary).toEqual((await fitModel(table, { draws: 50 })).summary);
  });
});

test("progress passes through the stages, and a fit can be cancelled", async () => {
  const stages = new Set();
  await fitModel(simulated(), { draws: 50, loo: true }, { onProgress: ({ stage }) => stages.add(stage) });
  expect([...stages]).toEqual(["warming up", "sampling", "summarising", "cross-validating"]);

  const controller = new AbortController();
  const onProgress = ({ stage }) => stage === "sampling" && controller.abort();
  await expect(fitModel(simulated(), {}, { onProgress, signal: controller.signal })).rejects.toThrow(/abort/);
});

test("a warm start reaches the posterior of a cold one", async () => {
  const table = simulated({ persons: 60 });
  const earlier = await fitModel(rowsWhere(table, (row) => table.participant[row] < 50));
  const [warm, cold] = [await fitModel(table, { warmStart: earlier.calibration }), await fitModel(table, { seed: 2 })];
  expect([warm.sampling.warmStarted, warm.converged]).toEqual([true, true]);
  for (const [k, name] of cold.variables.entries()) {
    expect(Math.abs(warm.summary.mean[k] - cold.summary.mean[k]) / cold.summary.sd[k], name).toBeLessThan(0.25);
  }
});

describe("awkward data", () => {
  test("all widths 0: it converges, on narrow items", async () => {
    const table = simulated();
    table.upper.set(table.lower);
    const fit = await fitModel(table);
    expect(fit.converged).toBe(true);
    expect(estimate(fit, "mu_gamma[ddrm]", "q97.5")).toBeLessThan(0);
  });

  test("everyone at 100: there is no posterior, and the fit says why", async () => {
    const table = simulated({ model: "brm" });
    table.value.fill(100);
    const fit = await fitModel(table);
    expect(fit.converged).toBe(false);
    expect(fit.notes[0]).toMatch(/answers vary too little/);
  });

  test("a person with one answer and an item with none are estimated, less precisely", async () => {
    const full = simulated();
    const table = rowsWhere(full, (row) => full.item[row] !== 7 && (full.participant[row] > 0 || full.item[row] === 0));
    const fit = await fitModel(table);
    expect(fit.converged).toBe(true);
    expect(estimate(fit, "theta_ddrm[p01]", "sd")).toBeGreaterThan(1.4 * estimate(fit, "theta_ddrm[p02]", "sd"));
    expect(estimate(fit, "delta[dual8]")).toBeCloseTo(estimate(fit, "mu_delta[ddrm]"), 0);
    expect(fit.notes.join()).toMatch(/Nobody answered dual8/);
  });

  test("the first participant, whom nothing yet sets apart from the items, keeps about the prior", async () => {
    const fit = await fitModel(simulated({ persons: 1 }));
    expect(fit.converged).toBe(true);
    expect(Math.abs(estimate(fit, "theta_ddrm[p1]"))).toBeLessThan(0.5);
    expect(estimate(fit, "theta_ddrm[p1]", "sd")).toBeGreaterThan(0.75);
  });

  test("times of 0 are missing, and counted", async () => {
    const table = simulated({ model: "uhm" });
    table.rtMs.fill(0, 0, 3);
    const fit = await fitModel(table, { draws: 20 });
    expect(fit.answers).toEqual({ accuracy: 240, time: 237 });
    expect(fit.notes.join()).toMatch(/3 times of 0/);
  });
});

describe("the choice of model", () => {
  test.each([
    [{ model: "brm" }, ["brm"]],
    [{ model: "joint" }, ["joint", "ddrm", "brm"]],
    [{ model: "bfhm", items: 9 }, ["bfhm", "cmhm", "pmhm", "uhm"]],
    [{ model: "cmhm", scales: 2 }, ["cmhm", "pmhm", "uhm"]],
    [{ model: "uhm" }, ["uhm"]],
  ])("%j can identify %j", (design, models) => {
    expect(modelsFor(simulated(design))).toEqual(models);
  });

  test("a refusal says why, and names a model that fits", () => {
    expect(() => chooseModel(simulated({ model: "cmhm", scales: 2 }), { model: "bfhm" })).toThrow(
      /at least 3 scales.*cmhm fits/,
    );
    expect(() => chooseModel(simulated(), { model: "uhm" })).toThrow(/keyed answers.*ddrm fits/);
    expect(() => chooseModel(simulated(), { times: true })).toThrow(/no usable response times/);
  });

  test("several scales are never one trait", async () => {
    const { variables } = await fitModel(simulated({ scales: 2 }), { draws: 20 });
    expect(variables).toEqual(
      expect.arrayContaining(["eta[p01,scale1]", "eta[p01,scale2]", "cor[eta_scale1,eta_scale2]"]),
    );
  });
});

test("a rival mode is reported only if it is both close in height and elsewhere", () => {
  const mode = (height, position) => ({ height, structure: [position, position, 0], spread: [0.1, 0.1, 0.1] });
  const notes = (rival) => rivalNotes([mode(0, 0), rival], ["a", "b", "c"]);
  expect(notes(mode(-3, 2))[0]).toMatch(/lower by about 3.0.*differs in a and b/);
  expect(notes(mode(-50, 2))).toEqual([]);
  expect(notes(mode(-1, 0.1))).toEqual([]);
});
