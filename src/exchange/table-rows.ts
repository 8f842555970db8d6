import type { ResponseTable } from "../study/response-table.ts";
import { selectRows } from "../study/table-parts.ts";
import { pick } from "./write/frame.ts";

/** Just the wanted rows, with their further columns, and only the participants and items that occur in them. */
export function keepRows(table: ResponseTable, isWanted: (row: number) => boolean): ResponseTable {
  const rows: number[] = [];
  const isUsed = new Uint8Array(table.items.length);
  for (let row = 0; row < table.rowCount; row++) {
    if (!isWanted(row)) continue;
    rows.push(row);
    isUsed[table.item[row]] = 1;
  }
  const items: ResponseTable["items"] = [];
  const renumbered = table.items.map((item, index) => (isUsed[index] ? items.push(item) - 1 : -1));
  const selected = selectRows(table, rows);
  const extra = new Map([...table.extra].map(([name, values]) => [name, pick(values, rows)]));
  return { ...selected, items, item: selected.item.map((index) => renumbered[index]), extra };
}
