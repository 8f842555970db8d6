// Takes rows out of a response table, and joins tables into one.
import { blankTable, type ResponseTable, type TableItem } from "./response-table.ts";

/** The columns whose cells mean the same in every table. */
const CELLS = [
  ...["value", "lower", "upper", "correct", "response"],
  ...["rtMs", "rtValid", "timedOut", "attempt", "excluded"],
] as const;

type Cells = { [row: number]: number | string };

function placeOf(places: Map<string, number>, key: string): number {
  if (!places.has(key)) places.set(key, places.size);
  return places.get(key) as number;
}

/** These rows, with all the items but only their own participants, and no extra columns. */
export function selectRows(table: ResponseTable, rows: ArrayLike<number>): ResponseTable {
  const selected = blankTable([], table.items, rows.length);
  for (const name of [...CELLS, "item"] as const) {
    const [from, to]: Cells[] = [table[name], selected[name]];
    for (let k = 0; k < rows.length; k++) to[k] = from[rows[k]];
  }
  const people = new Map<string, number>();
  for (let k = 0; k < rows.length; k++) {
    selected.participant[k] = placeOf(people, table.participants[table.participant[rows[k]]]);
  }
  return { ...selected, participants: [...people.keys()] };
}

/** Items of different tables are one item where this is the same. */
export function meaningOf({ id, kind, min, max, scale, reverse }: TableItem): string {
  return JSON.stringify([id, kind, min, max, scale, reverse]);
}

/** Where each table's items go. One that shares an id but not its format, range, scale or key stays apart. */
function joinItems(tables: ResponseTable[]): { items: TableItem[]; places: number[][] } {
  const items: TableItem[] = [];
  const meanings = new Map<string, number>();
  const ids = new Set<string>();
  const places = tables.map((table) =>
    table.items.map((item) => {
      const place = placeOf(meanings, meaningOf(item));
      if (place < items.length) return place;
      let { id } = item;
      for (let copy = 2; ids.has(id); copy++) id = `${item.id}@${copy}`;
      ids.add(id);
      return items.push({ ...item, id }) - 1;
    }),
  );
  return { items, places };
}

function joinExtra(name: string, tables: ResponseTable[], rowCount: number): Float64Array | string[] {
  const isText = tables.some(({ extra }) => Array.isArray(extra.get(name)));
  const column = isText ? new Array<string>(rowCount).fill("") : new Float64Array(rowCount).fill(Number.NaN);
  let first = 0;
  for (const table of tables) {
    table.extra.get(name)?.forEach((cell, row) => {
      if (!Number.isNaN(cell)) column[first + row] = isText ? String(cell) : cell;
    });
    first += table.rowCount;
  }
  return column;
}

/** All the tables' rows, in order. The same id is the same participant. */
export function joinTables(tables: ResponseTable[]): ResponseTable {
  if (tables.length === 1) return tables[0];
  const { items, places } = joinItems(tables);
  const rowCount = tables.reduce((sum, table) => sum + table.rowCount, 0);
  const joined = blankTable([], items, rowCount);
  const people = new Map<string, number>();
  let first = 0;
  for (const [at, table] of tables.entries()) {
    const persons = table.participants.map((id) => placeOf(people, id));
    for (let row = 0; row < table.rowCount; row++) {
      joined.participant[first + row] = persons[table.participant[row]];
      joined.item[first + row] = places[at][table.item[row]];
    }
    for (const name of CELLS) {
      const [from, to]: Cells[] = [table[name], joined[name]];
      for (let row = 0; row < table.rowCount; row++) to[first + row] = from[row];
    }
    first += table.rowCount;
  }
  for (const name of new Set(tables.flatMap(({ extra }) => [...extra.keys()]))) {
    joined.extra.set(name, joinExtra(name, tables, rowCount));
  }
  return { ...joined, participants: [...people.keys()] };
}
