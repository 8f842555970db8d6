// A planned study whose items are like those of a pilot.
import { group, shuffler } from "d3-array";
import type { ValueOf } from "../../models/formulas.ts";
import { itemVariable } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import type { ModelSpec } from "../../models/spec.ts";
import { structuralVariables } from "../../models/variables.ts";
import type { Random } from "../../stats/random.ts";
import { InputError } from "../../study/input-error.ts";
import type { TableItem } from "../../study/response-table.ts";
import type { Truth } from "../truth.ts";

/** A fit's model, and its estimates of everything but the persons. */
export interface Pilot {
  spec: ModelSpec;
  values: [variable: string, value: number][];
}

/** Correlations are posterior means, since their medians need not be possible together. */
export function pilotOf(spec: ModelSpec, estimate: (column: "mean" | "median") => ValueOf): Pilot {
  const correlations = new Set(layoutOf(spec).correlations.map(({ name }) => name));
  const values = structuralVariables(spec).map(({ name }): [string, number] => {
    const value = estimate(correlations.has(name) ? "mean" : "median")(name);
    if (!Number.isFinite(value)) throw new InputError(`The pilot has no estimate of ${name}.`);
    return [name, value];
  });
  return { spec, values };
}

/** Shares `total` among groups in proportion to their sizes, with at least one for each (Adams's method). */
function apportion(sizes: number[], total: number): number[] {
  const counts = sizes.map(() => 1);
  for (let given = sizes.length; given < total; given++) {
    const claims = sizes.map((size, k) => size / counts[k]);
    counts[claims.indexOf(Math.max(...claims))]++;
  }
  return counts;
}

/** Each scale and format keeps its share. A shorter test is a random choice; a longer one repeats items evenly. */
function chooseItems(items: TableItem[], count: number, random: Random): TableItem[] {
  const groups = [...group(items, ({ kind, scale }) => `${kind}:${scale}`).values()];
  if (count < groups.length) throw new InputError(`This pilot's design needs at least ${groups.length} items.`);
  const counts = apportion(
    groups.map(({ length }) => length),
    count,
  );
  const shuffle = shuffler(() => random.uniform());
  return groups.flatMap((members, g) => {
    shuffle(members);
    return Array.from({ length: counts[g] }, (_, k) => members[k % members.length]);
  });
}

/** A model of `count` items, with the true values of all but its persons. */
export function followPilot(pilot: Pilot, count: number, random: Random): { spec: ModelSpec; truth: Truth } {
  const estimates = new Map(pilot.values);
  const originals = chooseItems(pilot.spec.items, count, random);
  const items = originals.map((item, k) => ({ ...item, id: `item${k + 1}`, min: 0, max: 100, reverse: false }));
  const spec = { ...pilot.spec, items };
  const truth: Truth = new Map(estimates);
  for (const part of layoutOf(spec).parts) {
    for (const { family } of part.columns) {
      for (const k of part.items) {
        truth.set(itemVariable(family, items[k]), estimates.get(itemVariable(family, originals[k])) as number);
      }
    }
  }
  return { spec, truth };
}
