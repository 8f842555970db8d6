import { expect, test } from "vitest";
import { fitModel } from "../../src/analysis/fit.ts";
import { scorePersons } from "../../src/analysis/score.ts";
import { simulate } from "../../src/analysis/simulate.ts";
import { selectRows } from "../../src/study/table-parts.ts";
import { logLikelihood } from "../models/plain-density.ts";

test("a new person's score is the average of their exact posteriors under the calibration's draws", async () => {
  const { table, spec } = simulate({ model: "brm", persons: 9, items: 6, seed: 2 });
  const rows = Uint32Array.from(table.item.keys());
  const [earlier, newcomer] = [false, true].map((isNew) =>
    selectRows(
      table,
      rows.filter((row) => (table.participant[row] === 8) === isNew),
    ),
  );
  const { calibration } = await fitModel(earlier);

  const grid = Array.from({ length: 241 }, (_, k) => (k - 120) / 20);
  const moments = [0, 0];
  for (const draw of calibration.draws) {
    const values = new Map(calibration.variables.map((name, k) => [name, draw[k]]));
    const weights = grid.map((theta) =>
      Math.exp(logLikelihood(newcomer, spec, values.set("theta_brm[p9]", theta)) - theta ** 2 / 2),
    );
    const total = weights.reduce((a, b) => a + b) * calibration.draws.length;
    for (const [k, theta] of grid.entries()) {
      moments[0] += (weights[k] * theta) / total;
      moments[1] += (weights[k] * theta ** 2) / total;
    }
  }
  const sd = Math.sqrt(moments[1] - moments[0] ** 2);

  const { participants, summary } = scorePersons(calibration, newcomer);
  expect(participants).toEqual(["p9"]);
  expect(Math.abs(summary.mean[0] - moments[0]) / sd).toBeLessThan(0.12);
  expect(Math.abs(summary.sd[0] / sd - 1)).toBeLessThan(0.1);
});

test.each(["joint", "cmhm"])("scores agree with a full fit of the same people: %s", async (model) => {
  const { table } = simulate({ model, persons: 120, items: 18, seed: 4 });
  const fit = await fitModel(table, { draws: 300 });
  const { summary } = scorePersons(fit.calibration, table);
  const errors = summary.mean.map((mean, k) => (mean - fit.summary.mean[fit.structuralCount + k]) / summary.sd[k]);
  expect(Math.sqrt(errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length)).toBeLessThan(0.12);
});

test("nobody is scored who answered none of the calibration's items", async () => {
  const { calibration } = await fitModel(simulate({ model: "brm", persons: 9, items: 3, seed: 2 }).table, {
    draws: 25,
  });
  expect(
    scorePersons(calibration, simulate({ model: "ddrm", persons: 2, items: 3, seed: 2 }).table).participants,
  ).toEqual([]);
});
