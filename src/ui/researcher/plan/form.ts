// What the planner's form holds, and the recovery study that it describes.
import { checkStudy } from "../../../analysis/recovery/data-set.ts";
import type { Pilot } from "../../../analysis/recovery/pilot.ts";
import type { Recipe, Sizes } from "../../../analysis/recovery/study.ts";
import { SERIES_TONES } from "../../../charts/palette.ts";
import { isAbilityModel, type ModelName, type ModelSpec } from "../../../models/spec.ts";
import { InputError } from "../../../study/input-error.ts";

/** A browser's tab has less memory than the command, which takes larger studies. */
export const MOST = { persons: 2000, items: 200, replications: 100, sizes: SERIES_TONES.length };

export interface Form {
  model: ModelName;
  /** "paper", "typical", or a saved fit as "<study>/<fit>". */
  source: string;
  /** As typed: "100, 250". */
  persons: string;
  items: string;
  replications?: number;
  scales?: number;
  times: boolean;
  missingPercent?: number;
  /** Of the slider; with them, each data set is also fitted after rounding. */
  steps?: number;
  seed?: number;
}

export const DEFAULT_REPLICATIONS = 10;
export const FIRST_FORM: Form = {
  model: "ddrm",
  source: "paper",
  persons: "50, 150",
  items: "6, 12, 24",
  times: false,
};

export interface Plan {
  /** The first is unrounded, and any second is the same with rounding. */
  recipes: Recipe[];
  sizes: Sizes;
  /** At the smallest size: it names the parameters. */
  spec: ModelSpec;
}

export function usesPilot({ source }: Form): boolean {
  return source.includes("/");
}

export function readSizes(form: Form, field: "persons" | "items"): { sizes: number[]; error?: string } {
  // A comma before exactly three digits, the first a 0, can only group thousands.
  const words = form[field].replace(/(?<=\d),(?=0\d\d\b)/g, "").split(/[\s,;]+/);
  const sizes = [...new Set(words.filter(Boolean).map(Number))].sort((a, b) => a - b);
  if (sizes.length === 0 || !sizes.every((size) => Number.isInteger(size) && size >= 2))
    return { sizes, error: "Give whole numbers of 2 or more, with commas between them." };
  if (sizes.length > MOST.sizes) return { sizes, error: `Give up to ${MOST.sizes} numbers.` };
  if (sizes.some((size) => size > MOST[field]))
    return { sizes, error: `This page takes up to ${MOST[field]}; the command leeway recover takes more.` };
  return { sizes };
}

export function planOf(form: Form, pilot?: Pilot): Plan {
  const [persons, items] = (["persons", "items"] as const).map((field) => {
    const { sizes, error } = readSizes(form, field);
    if (error) throw new InputError(`${field === "items" ? "Items" : "People"}: ${error}`);
    return sizes;
  });
  const model = pilot?.spec.model ?? form.model;
  const parameters = pilot ?? (form.source === "typical" ? "typical" : "paper");
  const recipe: Recipe = {
    model,
    parameters,
    priors: "default",
    seed: form.seed ?? 1,
    scales: pilot ? undefined : form.scales,
    times: (!pilot && !isAbilityModel(model) && form.times) || undefined,
    missing: form.missingPercent ? form.missingPercent / 100 : undefined,
  };
  const sizes = { persons, items, replications: form.replications ?? DEFAULT_REPLICATIONS };
  const rounded = form.steps && !isAbilityModel(model) ? [{ ...recipe, steps: form.steps }] : [];
  return { recipes: [recipe, ...rounded], sizes, spec: checkStudy(recipe, sizes) };
}

/** The command that runs the same study. */
export function commandOf(recipe: Recipe, sizes: Sizes): string {
  const { model, parameters, scales, times, missing, steps, seed } = recipe;
  const source = typeof parameters === "string" ? { model, parameters } : { pilot: "FOLDER_OF_LEEWAY_FIT" };
  const options = { ...source, ...sizes, scales, times, missing, steps, seed, out: steps ? "plan-rounded" : "plan" };
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return value === true ? `--${name}` : `--${name} ${value}`;
  });
  return `leeway recover ${flags.join(" ")}`;
}
