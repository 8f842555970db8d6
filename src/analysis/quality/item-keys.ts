// Items that run against their scale, which usually means that their key is wrong.
import type { ResponseTable } from "../../study/response-table.ts";
import { type Answers, centredByItem } from "./answers.ts";
import { FEWEST_TO_COMPARE } from "./flag.ts";

export interface ItemKey {
  /** An index into the table's items. */
  item: number;
  /** With the mean of the person's other answers on the scale, as keyed now. */
  correlation: number;
  people: number;
  /** The correlation is below 0 at p < .01, one-sided. */
  suspect: boolean;
}

const SIGNIFICANT_Z = -2.326;
/** With two items, a negative correlation does not say which of them is wrong. */
const FEWEST_OTHER_ITEMS = 2;

class Pairs {
  count = 0;
  private x = 0;
  private y = 0;
  private xx = 0;
  private yy = 0;
  private xy = 0;

  add(x: number, y: number): void {
    this.count++;
    this.x += x;
    this.y += y;
    this.xx += x * x;
    this.yy += y * y;
    this.xy += x * y;
  }

  correlation(): number {
    const { count, x, y, xx, yy, xy } = this;
    return (count * xy - x * y) / Math.sqrt((count * xx - x * x) * (count * yy - y * y));
  }
}

/** Both slider formats measure one trait; right-or-wrong items measure another. */
function traitOfEachItem({ items }: ResponseTable): number[] {
  const traits = new Map<string, number>();
  return items.map(({ kind, scale }) => {
    const name = `${kind === "accuracy"}:${scale}`;
    if (!traits.has(name)) traits.set(name, traits.size);
    return traits.get(name) as number;
  });
}

/** Rests on the answers that are not excluded, and lists the items that enough people have answered. */
export function itemKeys(answers: Answers): ItemKey[] {
  const { table } = answers;
  const kept = answers.level.map((level, row) => (table.excluded[row] ? Number.NaN : level));
  const centred = centredByItem(answers, kept);
  const traitOf = traitOfEachItem(table);
  const pairs = table.items.map(() => new Pairs());
  const sums = new Float64Array(table.items.length);
  const counts = sums.slice();
  for (let person = 0; person < table.participants.length; person++) {
    const rows = answers.of(person).filter((row) => !Number.isNaN(centred[row]));
    for (const row of rows) sums[traitOf[table.item[row]]] = counts[traitOf[table.item[row]]] = 0;
    for (const row of rows) {
      sums[traitOf[table.item[row]]] += centred[row];
      counts[traitOf[table.item[row]]]++;
    }
    for (const row of rows) {
      const trait = traitOf[table.item[row]];
      const others = counts[trait] - 1;
      if (others >= FEWEST_OTHER_ITEMS) pairs[table.item[row]].add(centred[row], (sums[trait] - centred[row]) / others);
    }
  }
  return pairs.flatMap((ofItem, item) => {
    const [people, correlation] = [ofItem.count, ofItem.correlation()];
    if (people < FEWEST_TO_COMPARE || !Number.isFinite(correlation)) return [];
    const suspect = Math.atanh(Math.max(-1, correlation)) * Math.sqrt(people - 3) < SIGNIFICANT_Z;
    return [{ item, correlation, people, suspect }];
  });
}
