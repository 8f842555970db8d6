// How the answers of a file relate to those that a study already has.
import { type ResponseTable, rowsByParticipant } from "../study/response-table.ts";
import { isSlider, type Mapping } from "./mapping.ts";
import { keepRows } from "./table-rows.ts";

export interface Overlap {
  /** The answers that the study lacks. */
  fresh: ResponseTable;
  /** How many it has already, and how many it has with another value. */
  known: number;
  conflicts: number;
  firstConflict?: { participant: string; item: string };
  /** How many of the file's participant ids the study has. */
  sharedParticipants: number;
}

const GIVEN_COLUMNS = ["value", "lower", "upper", "response"] as const;
const SCORED_COLUMNS = [...GIVEN_COLUMNS, "correct"] as const;

export function findOverlap(incoming: ResponseTable, stored: ResponseTable): Overlap {
  const storedPerson = new Map(stored.participants.map((id, index) => [id, index]));
  const incomingItem = new Map(incoming.items.map(({ id }, index) => [id, index]));
  // An item that was imported under a known id but with another range or key is stored as `id@2`.
  const itemOf = stored.items.map(({ id }) => incomingItem.get(id) ?? incomingItem.get(id.replace(/@\d+$/, "")) ?? -1);
  const [theirs, ours] = [rowsByParticipant(stored), rowsByParticipant(incoming)];
  const isKnown = new Uint8Array(incoming.rowCount);
  const overlap: Omit<Overlap, "fresh"> = { known: 0, conflicts: 0, sharedParticipants: 0 };
  for (const [person, participant] of incoming.participants.entries()) {
    const same = storedPerson.get(participant);
    if (same === undefined) continue;
    overlap.sharedParticipants++;
    const rowOf = new Map<number, number>();
    for (const row of theirs.rows.subarray(theirs.start[same], theirs.start[same + 1])) {
      const item = itemOf[stored.item[row]];
      if (item >= 0) rowOf.set(stored.attempt[row] * incoming.items.length + item, row);
    }
    for (const row of ours.rows.subarray(ours.start[person], ours.start[person + 1])) {
      const other = rowOf.get(incoming.attempt[row] * incoming.items.length + incoming.item[row]);
      if (other === undefined) continue;
      isKnown[row] = 1;
      // A chosen option is the same answer, even if its key has been corrected since.
      const columns = incoming.response[row] === "" ? SCORED_COLUMNS : GIVEN_COLUMNS;
      if (columns.every((name) => Object.is(incoming[name][row], stored[name][other]))) overlap.known++;
      else if (overlap.conflicts++ === 0)
        overlap.firstConflict = { participant, item: incoming.items[incoming.item[row]].id };
    }
  }
  return { ...overlap, fresh: isKnown.includes(1) ? keepRows(incoming, (row) => !isKnown[row]) : incoming };
}

/** What a file leaves unsaid about an item is taken from the study's item of that id and kind, so that the two are one. */
export function withKnownItems(mapping: Mapping, { items }: ResponseTable): Mapping {
  const known = new Map(items.map((item) => [item.id, item]));
  const completed = mapping.items.map((item): typeof item => {
    const same = known.get(item.id);
    if (same?.kind !== item.kind) return item;
    const range = item.range ?? (isSlider(item) && !mapping.rangeDoubt ? [same.min, same.max] : null);
    const hasOwnKey = (item.columns ?? mapping.columns).reverse !== undefined;
    return { ...item, range, scale: item.scale || same.scale, reverse: hasOwnKey ? item.reverse : same.reverse };
  });
  return { ...mapping, items: completed };
}
