// A pilot from the folder that `leeway fit` wrote.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { type Pilot, pilotOf } from "../analysis/recovery/pilot.ts";
import { unguardFormula } from "../exchange/formula-guard.ts";
import { MODEL_NAMES } from "../models/spec.ts";
import { InputError } from "../study/input-error.ts";

export function readPilot(folder: string): Pilot {
  const refusal = (fault: string): InputError =>
    new InputError(`A pilot is the folder that leeway fit wrote, but ${fault}.`);
  const read = (name: string): string => {
    if (!existsSync(join(folder, name))) throw refusal(`${folder} has no ${name}`);
    return readFileSync(join(folder, name), "utf8");
  };
  const rowsOf = (name: string): Record<string, string>[] =>
    Papa.parse<Record<string, string>>(read(name), {
      header: true,
      skipEmptyLines: "greedy",
      transform: unguardFormula,
    }).data;

  const record = read("fit.json");
  let fit: { model?: string; times?: boolean; converged?: boolean };
  try {
    fit = { ...JSON.parse(record) };
  } catch {
    throw refusal("its fit.json is not JSON");
  }
  const model = MODEL_NAMES.find((name) => name === fit.model);
  if (!model) throw refusal("its fit.json names no model");
  const items = rowsOf("items.csv").map(({ item, kind, scale = "" }) => ({
    id: item,
    kind,
    scale,
    min: 0,
    max: 100,
    reverse: false,
  }));
  if (items.length === 0 || items.some(({ id, kind }) => !id || !kind))
    throw refusal("its items.csv lacks an item or its kind");
  if (!fit.converged) console.warn("The pilot's chains did not converge, so its estimates are uncertain.");

  const summary = new Map(rowsOf("summary.csv").map((row) => [row.variable, row]));
  const spec = { model, times: Boolean(fit.times), priors: "default" as const, items };
  return pilotOf(spec, (column) => (name) => Number(summary.get(name)?.[column] || Number.NaN));
}
