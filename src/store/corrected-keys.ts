// Keys that the researcher has corrected after the fact. They change how answers are scored, never the answers.
import type { ResponseTable } from "../study/response-table.ts";
import { db, documents, type StudyDocument } from "./database.ts";

/** By the item's id in the response table. */
export interface CorrectedKeys {
  /** Whether a slider is reverse-keyed. */
  reverse: Map<string, boolean>;
  /** The options of a choice item that together are right. */
  right: Map<string, string[]>;
}

interface KeysRow extends StudyDocument, Partial<CorrectedKeys> {
  /** When each item's key was last corrected or changed back. */
  changedAt?: Map<string, number>;
}

/** They are stored beside the exclusions, under an id that no participant can have. */
export const KEYS_ID = "";
const rows = documents<KeysRow>("exclusions");

export async function readCorrectedKeys(studyId: string): Promise<CorrectedKeys> {
  const { reverse = new Map(), right = new Map() } = (await rows.get([studyId, KEYS_ID])) ?? {};
  return { reverse, right };
}

/** Takes a slider's direction or the right options. With `undefined`, the item has its study's or file's key again. */
export function correctKey(studyId: string, item: string, key: boolean | string[] | undefined): Promise<void> {
  return db.transaction("rw", rows, async () => {
    const {
      reverse = new Map(),
      right = new Map(),
      changedAt = new Map(),
    } = (await rows.get([studyId, KEYS_ID])) ?? {};
    const updatedAt = Date.now();
    changedAt.set(item, updatedAt);
    reverse.delete(item);
    right.delete(item);
    if (Array.isArray(key)) right.set(item, key);
    else if (key !== undefined) reverse.set(item, key);
    await rows.put({ studyId, id: KEYS_ID, updatedAt, reverse, right, changedAt });
  });
}

/** Each item gets its key from the row in which it was changed last. */
export function mergeKeys(earlier: KeysRow, later: KeysRow): KeysRow {
  const sourceOf = (item: string): KeysRow =>
    (earlier.changedAt?.get(item) ?? 0) > (later.changedAt?.get(item) ?? 0) ? earlier : later;
  const merged = <Value>(read: (row: KeysRow) => Map<string, Value> | undefined): Map<string, Value> =>
    new Map([earlier, later].flatMap((row) => [...(read(row) ?? [])].filter(([item]) => sourceOf(item) === row)));
  return {
    ...later,
    reverse: merged((row) => row.reverse),
    right: merged((row) => row.right),
    changedAt: merged((row) => row.changedAt),
  };
}

/** A row that names no option, as from a file of right and wrong, stays as it is. */
function rescored(table: ResponseTable, right: CorrectedKeys["right"]): Float64Array {
  const keys = table.items.map(({ id }) => right.get(id)?.toSorted().join(";"));
  return table.correct.map((own, row) => {
    const [key, response] = [keys[table.item[row]], table.response[row]];
    if (key === undefined || response === "") return own;
    return Number(!table.timedOut[row] && response.split(";").sort().join(";") === key);
  });
}

export function withCorrectedKeys(table: ResponseTable, { reverse, right }: CorrectedKeys): ResponseTable {
  const items = table.items.map((item) => ({ ...item, reverse: reverse.get(item.id) ?? item.reverse }));
  return { ...table, items, correct: right.size > 0 ? rescored(table, right) : table.correct };
}
