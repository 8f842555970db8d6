// One row for each variable of the long and the wide file.
import type { TableItem } from "../../study/response-table.ts";
import { type Frame, hasValues, isBlank, pick, type Variable } from "./frame.ts";
import { itemFrame } from "./long.ts";

export function describeValues({ valueLabels }: Variable): string {
  return [...(valueLabels ?? [])].map(([value, label]) => `${value} = ${label}`).join("; ");
}

function observed({ values }: Variable): { filled: number; lowest: number; highest: number } {
  const seen = { filled: 0, lowest: Number.NaN, highest: Number.NaN };
  for (const value of values) {
    if (isBlank(value)) continue;
    seen.filled++;
    if (typeof value === "string") continue;
    if (!(value >= seen.lowest)) seen.lowest = value;
    if (!(value <= seen.highest)) seen.highest = value;
  }
  return seen;
}

/** `frames` are named after the layouts that they have. */
export function codebookFrame(frames: Record<string, Frame>, items: TableItem[]): Frame {
  const layouts = Object.entries(frames).flatMap(([layout, frame]) => frame.map(() => layout));
  const variables = Object.values(frames).flat();
  const seen = variables.map(observed);
  const indexOf = new Map<TableItem | undefined, number>(items.map((item, index) => [item, index]));
  const itemIndexes = variables.map(({ item }) => indexOf.get(item) ?? -1);
  const column = (name: string, values: Variable["values"]): Variable => ({ name, label: name, values });
  return [
    column("layout", layouts),
    column(
      "variable",
      variables.map(({ name }) => name),
    ),
    column(
      "description",
      variables.map(({ label }) => label),
    ),
    column(
      "type",
      variables.map(({ values }) => (Array.isArray(values) ? "text" : "number")),
    ),
    column("values", variables.map(describeValues)),
    column(
      "filled",
      Float64Array.from(seen, ({ filled }) => filled),
    ),
    column(
      "missing",
      Float64Array.from(seen, ({ filled }, k) => variables[k].values.length - filled),
    ),
    column(
      "lowest",
      Float64Array.from(seen, ({ lowest }) => lowest),
    ),
    column(
      "highest",
      Float64Array.from(seen, ({ highest }) => highest),
    ),
    ...itemFrame(items)
      .filter(({ name, values }) => name !== "label" && hasValues(values))
      .map(({ name, values }) => column(name, pick(values, itemIndexes))),
  ];
}
