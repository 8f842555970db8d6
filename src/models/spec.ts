// What names a model completely, and the names of the things that it estimates.
import type { TableItem } from "../study/response-table.ts";

const SLIDER_MODELS = ["brm", "ddrm", "joint"] as const;
const ABILITY_MODELS = ["bfhm", "cmhm", "pmhm", "uhm"] as const;
export const MODEL_NAMES = [...SLIDER_MODELS, ...ABILITY_MODELS] as const;
export type ModelName = (typeof MODEL_NAMES)[number];
export type AbilityModelName = (typeof ABILITY_MODELS)[number];

/** The parts of a likelihood: one for each kind of answer, and one for the times. */
export type PartName = "single" | "dual" | "accuracy" | "time";

/** "default" is for real data; the others serve simulation studies, as priors.ts explains. */
export type PriorSetName = "default" | "kloft-simulation" | "guo-sigma" | "calibration";

export interface ModelSpec {
  model: ModelName;
  /** Whether response times are modelled. */
  times: boolean;
  priors: PriorSetName;
  /** The items that the model reads. */
  items: TableItem[];
}

/** One of the things that are estimated for each person. */
export interface Dimension {
  /** The start of its variables' names: `theta_ddrm`, `eta`, `ability_general`, `speed`. */
  family: string;
  /** The second index of its variables; null where they have none. */
  scale: string | null;
  role: "location" | "expansion" | "ability" | "speed";
  /** In words, with the symbol: "Location θ (ranges)". */
  label: string;
}

export function personVariable({ family, scale }: Dimension, participant: string): string {
  return scale === null ? `${family}[${participant}]` : `${family}[${participant},${scale}]`;
}

/** The dimension's name inside `cor[…]` and in column headers: `eta`, or `eta_openness` with several scales. */
export function dimensionName({ family, scale }: Dimension): string {
  return scale === null ? family : `${family}_${scale}`;
}

export function isAbilityModel(model: ModelName): model is AbilityModelName {
  return (ABILITY_MODELS as readonly ModelName[]).includes(model);
}
