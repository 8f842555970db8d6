import fc from "fast-check";
import { expect, test } from "vitest";
import { isOnGrid, sliderSettings, snap } from "../../src/study/slider-settings.ts";
import { dragTo, grabAt, shiftRange, tapAt } from "../../src/ui/slider/gestures.ts";

const scales = fc.constantFrom(
  {},
  { min: -1, max: 1, step: 0.05 },
  { min: 1, max: 7 },
  { min: 0.1, max: 0.4, step: 0.001 },
);
const share = fc.double({ min: -0.2, max: 1.2, noNaN: true });

/** A range, and two places on or beside the track. */
const situations = fc.tuple(scales, share, share, share, share).map(([scale, ...shares]) => {
  const settings = sliderSettings({ kind: "dual", ...scale });
  const [a, b, from, to] = shares.map((part) => settings.min + part * (settings.max - settings.min));
  return { settings, values: [Math.min(a, b), Math.max(a, b)].map((end) => snap(end, settings)), from, to };
});

test("every tap and drag leaves an ordered range on the grid", () => {
  fc.assert(
    fc.property(situations, ({ settings, values, from, to }) => {
      const press = { values, at: from, unitsPerPx: (settings.max - settings.min) / 244 };
      for (const range of [tapAt(values, from, settings), dragTo(to, grabAt(press, settings), press, settings)]) {
        expect(range[0]).toBeLessThanOrEqual(range[1]);
        expect(range.every((end) => isOnGrid(end, settings) && /^-?\d+(\.\d{1,3})?$/.test(String(end)))).toBe(true);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a tap puts an end at the tapped value, and shifting keeps the width", () => {
  fc.assert(
    fc.property(situations, ({ settings, values, from, to }) => {
      expect(tapAt(values, from, settings)).toContain(snap(from, settings));
      const [lower, upper] = shiftRange(values, to - from, settings);
      expect(upper - lower).toBeCloseTo(values[1] - values[0], 9);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
