import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { drawFigure, figureHeight } from "../../src/charts/draw.ts";
import { decimal } from "../../src/charts/format.ts";
import { PRINT_PALETTE } from "../../src/charts/palette.ts";
import { tipAt } from "../../src/charts/tips.ts";

const panel = (layer) => ({ x: { label: "Across" }, y: { label: "Up" }, layers: [layer] });
const figure = {
  title: "Two panels",
  caption: "",
  columns: 2,
  legend: [{ label: "<Everyone>", tone: "first" }],
  panels: [
    panel({ mark: "points", x: [0, 1, Number.NaN], y: [5, -2, 1], names: ["a", "b", "missing"] }),
    panel({
      mark: "intervals",
      at: [1, 2],
      names: ["c", "d"],
      intervals: { low95: [-9, 0], low50: [-1, 7], median: [0, 8], high50: [1, 8.5], high95: [9, 9] },
    }),
  ],
  data: [],
};
const draw = (width) =>
  drawFigure(figure, { width, palette: PRINT_PALETTE, document: parseHTML("<html></html>").document });

test("a figure is one picture with its legend and axis labels, and missing values leave no trace", async () => {
  const markup = (await draw(700)).svg.outerHTML;
  for (const text of ["&lt;Everyone&gt;", "Across", "Up"]) expect(markup).toContain(text);
  expect(markup).not.toMatch(/NaN|undefined|<style|var\(/);
});

test("panels stack on a phone, in the room that was kept for them", async () => {
  const { panels } = await draw(340);
  expect(panels[1].box.top).toBeGreaterThan(panels[0].box.bottom);
  expect(panels[1].box.bottom).toBe(figureHeight(figure, 340));
});

test("a tooltip names the nearest point, or the interval under the pointer", async () => {
  const { panels } = await draw(700);
  const near = ({ x, y }, a, b) => tipAt(panels, x(a), y(b));
  expect(near(panels[0], 0.9, -1)).toMatchObject({ heading: "b", lines: ["Across: 1", "Up: −2"] });
  expect(near(panels[1], 1.4, 8).heading).toBe("c");
});

test("numbers are written as in print", () => {
  expect([-0.001, -1234.567, Number.NaN].map((value) => decimal(value))).toEqual(["0.00", "−1,234.57", "–"]);
});
