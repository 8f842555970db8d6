// Which models a table's answers can identify, and which of them to fit when the user names none.
import { STRUCTURES } from "../models/ability-layout.ts";
import { scalesOf } from "../models/layout.ts";
import { MODELS } from "../models/models.ts";
import { isAbilityModel, type ModelName, type ModelSpec } from "../models/spec.ts";
import { InputError } from "../study/input-error.ts";
import { analysedRows, type ResponseTable, type TableItem } from "../study/response-table.ts";
import type { FitOptions } from "./fit-result.ts";

export const MAX_SCALES = 20;
const UNNAMED_SCALE = "unnamed";

/** The fullest model comes first. No model with one trait comes before one that keeps scales apart. */
const PREFERENCE: ModelName[] = ["joint", "ddrm", "brm", "bfhm", "cmhm", "pmhm", "uhm"];
const ANSWERS: Record<string, string> = {
  single: "single-slider answers (a value column)",
  dual: "dual-slider answers (lower and upper columns)",
  accuracy: "keyed answers (a correct column)",
};

/** The items of every kind and scale that has an answer, and the kinds that have a usable time. */
interface Contents {
  items: TableItem[];
  timedKinds: Set<string>;
}

function contentsOf(table: ResponseTable): Contents {
  const answered = new Set<TableItem>();
  const timedKinds = new Set<string>();
  for (const row of analysedRows(table)) {
    const item = table.items[table.item[row]];
    answered.add(item);
    if (table.rtMs[row] > 0 && table.rtValid[row]) timedKinds.add(item.kind);
  }
  const group = (item: TableItem): string => `${item.kind}:${item.scale}`;
  const groups = new Set([...answered].map(group));
  return { items: table.items.filter((item) => groups.has(group(item))), timedKinds };
}

function itemsFor(model: ModelName, contents: Contents): TableItem[] {
  const items = contents.items.filter((item) => (MODELS[model].reads as string[]).includes(item.kind));
  return scalesOf({ items }).length > 1
    ? items.map((item) => ({ ...item, scale: item.scale || UNNAMED_SCALE }))
    : items;
}

function hasTimes(model: ModelName, contents: Contents): boolean {
  return MODELS[model].reads.some((kind) => contents.timedKinds.has(kind));
}

/** Why the data cannot identify the model, if they cannot. */
function obstacle(model: ModelName, contents: Contents): string | undefined {
  const items = itemsFor(model, contents);
  const lacking = MODELS[model].reads.find((kind) => !items.some((item) => item.kind === kind));
  if (lacking) return `it needs ${ANSWERS[lacking]}, and there are none`;
  if (!isAbilityModel(model)) return undefined;

  const scales = scalesOf({ items });
  const levels = STRUCTURES[model].ability;
  if (model === "pmhm" && !hasTimes(model, contents)) return "it needs response times (an rt_ms column)";
  if (!levels.includes("specific")) return items.length < 2 ? "one item cannot measure an ability" : undefined;
  // Two scales cannot tell what they share from what is their own, nor can two items.
  const needed = levels.length + 1;
  if (scales.length < needed)
    return `it needs at least ${needed} scales (a scale column), and there are ${scales.length}`;
  const short = scales.find((scale) => items.filter((item) => item.scale === scale).length < needed);
  return short === undefined ? undefined : `it needs at least ${needed} items in each scale, and "${short}" has fewer`;
}

/** The models that these data can identify, the default first. */
export function modelsFor(table: ResponseTable): ModelName[] {
  return identifiable(contentsOf(table));
}

function identifiable(contents: Contents): ModelName[] {
  return PREFERENCE.filter((model) => !obstacle(model, contents));
}

export function chooseModel(table: ResponseTable, options: FitOptions = {}): ModelSpec {
  const contents = contentsOf(table);
  const possible = identifiable(contents);
  const model = options.model ?? possible.at(0);
  if (!model) {
    const keyed = itemsFor("uhm", contents).length > 0;
    throw new InputError(
      `There is nothing to fit: ${keyed ? obstacle("uhm", contents) : "no slider or keyed item has an answer"}.`,
    );
  }
  const reason = obstacle(model, contents);
  if (reason) {
    const advice = possible.length > 0 ? ` The model ${possible[0]} fits these data.` : "";
    throw new InputError(`These data cannot identify the model ${model}: ${reason}.${advice}`);
  }
  if (options.times && !hasTimes(model, contents)) {
    throw new InputError(`There are no usable response times (an rt_ms column). The model ${model} fits without them.`);
  }
  const items = itemsFor(model, contents);
  const scaleCount = scalesOf({ items }).length;
  if (scaleCount > MAX_SCALES)
    throw new InputError(`There are ${scaleCount} scales; a model takes up to ${MAX_SCALES}.`);
  const times = isAbilityModel(model) ? hasTimes(model, contents) : Boolean(options.times);
  return { model, times, priors: options.priors ?? "default", items };
}
