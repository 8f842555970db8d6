// Lists of items as people type them: "E1, E3", "E*" or "Y1..Y20".

import { InputError } from "../study/input-error.ts";
import { listed } from "../study/words.ts";

function matchesPattern(pattern: string, id: string): boolean {
  const [first, ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return id === first;
  let position = id.startsWith(first) ? first.length : -1;
  for (const piece of pieces) {
    const found = position < 0 ? -1 : id.indexOf(piece, position);
    position = found < 0 ? -1 : found + piece.length;
  }
  return position >= 0 && id.endsWith(last) && id.length - last.length >= position;
}

/** "Y1..Y20" by number where both ends differ only in that, and otherwise by the items' order. */
function span(term: string, ids: string[]): string[] {
  const [from, to] = term.split(term.includes("..") ? ".." : /[-:]/).map((end) => end.trim());
  if (!ids.includes(from) || !ids.includes(to)) return [];
  const numbered = (id: string): [string, number] => [
    id.replace(/\d+(?=\D*$)/, "#"),
    Number(/\d+(?=\D*$)/.exec(id)?.[0]),
  ];
  const [[family, first], [lastFamily, last]] = [numbered(from), numbered(to)];
  if (family !== lastFamily) return ids.slice(ids.indexOf(from), ids.indexOf(to) + 1);
  return ids.filter((id) => numbered(id)[0] === family && numbered(id)[1] >= first && numbered(id)[1] <= last);
}

/** The ids that a list names. A term that names none is refused, so that a slip of the finger changes no result. */
export function chooseItems(list: string, ids: string[]): Set<string> {
  const lowered = ids.map((id) => id.toLowerCase());
  const terms = list.split(/[,;]/).map((term) => term.trim());
  const chosen = terms.filter(Boolean).flatMap((term) => {
    if (ids.includes(term)) return [term];
    const wanted = term.toLowerCase();
    const matches = lowered.filter((id) => matchesPattern(wanted, id));
    const found = new Set(matches.length > 0 ? matches : span(wanted, lowered));
    if (found.size === 0) throw new InputError(`No item is called "${term}". The items are: ${listed(ids, 12)}.`);
    return ids.filter((_, k) => found.has(lowered[k]));
  });
  return new Set(chosen);
}
