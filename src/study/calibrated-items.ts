import type { Calibration } from "../analysis/fit-result.ts";
import type { TableItem } from "./response-table.ts";

/** A calibration's items by their id in a study. Of an item that changed (`E1`, then `E1@v2`), the latest counts. */
export function calibratedItems({ spec }: Calibration): Map<string, TableItem> {
  const version = ({ id }: TableItem): number => Number(id.split("@v")[1] ?? 0);
  const oldestFirst = [...spec.items].sort((a, b) => version(a) - version(b));
  return new Map(oldestFirst.map((item) => [item.id.split("@v")[0], item]));
}
