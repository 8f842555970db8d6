// Expected Fisher information about a person's traits: how much one answer to an item tells.
import trigamma from "@stdlib/math-base-special-trigamma";
import { brmShapes, ddrmShapes, type ValueOf } from "../../models/formulas.ts";
import { itemVariable, type Layout, type PartLayout } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import type { Dimension, ModelSpec } from "../../models/spec.ts";
import type { TableItem } from "../../study/response-table.ts";

/** Per unit of the predictor that raises the first shape and lowers the second. */
function opposedInformation(rising: number, falling: number, total: number): number {
  return rising ** 2 * trigamma(rising) + falling ** 2 * trigamma(falling) - (rising - falling) ** 2 * trigamma(total);
}

export function brmInformation(theta: number, item: { delta: number; tau: number; alpha: number }): number {
  const [agreement, disagreement] = brmShapes(item.alpha * (theta - item.delta), item.tau);
  return item.alpha ** 2 * opposedInformation(agreement, disagreement, agreement + disagreement);
}

export interface DualItem {
  delta: number;
  gamma: number;
  tau: number;
  alphaLocation: number;
  alphaExpansion: number;
}

/** Equations 10 to 12 of Kloft et al. (2023). */
export function ddrmInformation(theta: number, eta: number, item: DualItem): { theta: number; eta: number } {
  const { delta, gamma, tau, alphaLocation, alphaExpansion } = item;
  const [below, within, above] = ddrmShapes(alphaLocation * (theta - delta), alphaExpansion * (eta + gamma), tau);
  const total = below + within + above;
  return {
    theta: alphaLocation ** 2 * opposedInformation(below, above, total),
    eta: (alphaExpansion * within) ** 2 * (trigamma(within) - trigamma(total)),
  };
}

/** About the part's dimension number `which`, for a person who is average on its other one. */
function informationOf(
  layout: Layout,
  part: PartLayout,
  which: number,
  item: TableItem,
  value: ValueOf,
): (trait: number) => number {
  const own = part.columns.map(({ family }) => value(itemVariable(family, item)));
  const alphas = part.dimensions.map((dimension) => value(layout.dimensions[dimension].alpha?.name ?? ""));
  switch (part.response.part) {
    case "single":
      return (theta) => brmInformation(theta, { delta: own[0], tau: own[1], alpha: alphas[0] });
    case "dual": {
      const dual = { delta: own[0], gamma: own[1], tau: own[2], alphaLocation: alphas[0], alphaExpansion: alphas[1] };
      return (trait) => (which === 0 ? ddrmInformation(trait, 0, dual).theta : ddrmInformation(0, trait, dual).eta);
    }
    case "accuracy":
      return (ability) => (own[1 + which] / (2 * Math.cosh((own[0] + own[1 + which] * ability) / 2))) ** 2;
    case "time":
      return () => (own[1 + which] / own[own.length - 1]) ** 2;
  }
}

export interface InformationCurves {
  dimension: Dimension;
  items: { item: TableItem; information: Float64Array }[];
  /** The sum over the items. */
  test: Float64Array;
}

/** For each of a model's dimensions, the information at each of the `traits`. */
export function informationCurves(spec: ModelSpec, value: ValueOf, traits: Float64Array): InformationCurves[] {
  const layout = layoutOf(spec);
  return layout.dimensions.map((dimension, index) => {
    const items = layout.parts
      .filter((part) => part.dimensions.includes(index))
      .flatMap((part) =>
        part.items.map((at) => ({
          item: spec.items[at],
          information: traits.map(informationOf(layout, part, part.dimensions.indexOf(index), spec.items[at], value)),
        })),
      );
    const test = traits.map((_, k) => items.reduce((sum, { information }) => sum + information[k], 0));
    return { dimension, items, test };
  });
}
