// The models that a page can offer for a table.
import { MODELS } from "../../models/models.ts";
import { isAbilityModel, type ModelName } from "../../models/spec.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import { modelsFor } from "../choose-model.ts";
import { MEASURES } from "./measures.ts";

/** `times` adds the time model to a slider model; the ability models use times wherever there are any. */
export interface ModelChoice {
  model: ModelName;
  times: boolean;
}

export function choiceKey({ model, times }: ModelChoice): string {
  return times && !isAbilityModel(model) ? `${model} with times` : model;
}

export function modelTitle(choice: ModelChoice): string {
  const { title } = MODELS[choice.model];
  return choiceKey(choice) === choice.model ? title : `${title}, with response times`;
}

/** The default comes first. */
export function modelChoices(table: ResponseTable): ModelChoice[] {
  const timedKinds = new Set<string>();
  for (let row = 0; row < table.rowCount; row++) {
    if (!table.excluded[row] && MEASURES.seconds.read(table, row) > 0)
      timedKinds.add(table.items[table.item[row]].kind);
  }
  return modelsFor(table).flatMap((model) => {
    const canAddTimes = !isAbilityModel(model) && MODELS[model].reads.some((kind) => timedKinds.has(kind));
    return (canAddTimes ? [false, true] : [false]).map((times) => ({ model, times }));
  });
}
