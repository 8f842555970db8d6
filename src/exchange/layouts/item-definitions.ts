// What columns such as `scale`, `min` and `reverse` say about an item.
import { InputError } from "../../study/input-error.ts";
import type { FieldColumns, ItemMapping } from "../mapping.ts";
import { isMissing, parseReversed, UNREADABLE } from "../read/cells.ts";
import { quoted } from "../read/faults.ts";
import type { FieldDecoder } from "../read/fields.ts";
import { cellAt, placeOf, type Sheet } from "../read/sheet.ts";

const DEFINING_FIELDS = ["kind", "scale", "min", "max", "step", "reverse", "label"] as const;
type DefiningField = (typeof DEFINING_FIELDS)[number];

const KIND_NAMES = new Map(
  Object.entries({ rs1: "single", slider: "single", rs2: "dual", range: "dual", interval: "dual" }),
);

export function kindNamed(cell: string): string {
  const name = cell.trim().toLowerCase();
  return KIND_NAMES.get(name) ?? name;
}

/** Undefined where the cell says nothing. A scale may well be called NA. */
function meaning(field: DefiningField, cell: string, number: () => number): string | number | undefined {
  if (field === "label") return cell || undefined;
  if (field === "scale") return cell.trim() || undefined;
  if (isMissing(cell)) return undefined;
  if (field === "kind") return kindNamed(cell);
  return field === "reverse" ? parseReversed(cell, false) : number();
}

/** Completes the items from these columns. `itemOf` gives the index of a row's item, or -1. */
export function defineItems(
  sheet: Sheet,
  decoder: FieldDecoder,
  columns: FieldColumns,
  items: ItemMapping[],
  itemOf: (row: number) => number,
): void {
  const said = items.map((): Partial<Record<DefiningField, string | number>> => ({}));
  for (const field of DEFINING_FIELDS) {
    if (columns[field] === undefined) continue;
    const column = decoder.column(columns[field]);
    const meanings = column.levels.map((cell, level) =>
      meaning(field, cell, () => decoder.numbers.levels(column)[level]),
    );
    const firstRow = new Int32Array(items.length).fill(-1);
    for (let row = 0; row < sheet.rowCount; row++) {
      const value = meanings[column.codes[row]];
      const item = value === undefined ? -1 : itemOf(row);
      if (item < 0 || (firstRow[item] >= 0 && (value === meanings[column.codes[firstRow[item]]] || field === "label")))
        continue;
      const where = `${placeOf(sheet, row)}, column ${column.name}: ${quoted(cellAt(column, row))}`;
      if (value === UNREADABLE) throw new InputError(`${where} is not ${field === "reverse" ? "0 or 1" : "a number"}.`);
      if (firstRow[item] >= 0) {
        const earlier = `${quoted(cellAt(column, firstRow[item]))} in ${placeOf(sheet, firstRow[item])}`;
        throw new InputError(`${where} differs from ${earlier}, for the same item ${items[item].id}.`);
      }
      firstRow[item] = row;
      said[item][field] = value;
    }
  }
  for (const [index, item] of items.entries()) {
    const { kind, scale, min, max, step, reverse, label } = said[index];
    if ((min === undefined) !== (max === undefined))
      throw new InputError(`Item ${item.id} has only one of min and max.`);
    if (kind !== undefined) item.kind = String(kind);
    if (scale !== undefined) item.scale = String(scale);
    if (min !== undefined) item.range = [Number(min), Number(max)];
    if (step !== undefined) item.step = Number(step);
    if (label !== undefined) item.label = String(label);
    item.reverse = reverse === 1;
  }
}
