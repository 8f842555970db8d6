// The items of all versions of a study. One whose wording, range or key changed becomes an item of its own.
import { languagesOf, localise, type PlacedItem, questionsOf } from "./items.ts";
import { kindOf } from "./kinds/index.ts";
import type { TableItem } from "./response-table.ts";
import type { Question, Study, StudyVersion } from "./schema.ts";

export interface CodebookEntry extends PlacedItem<Question> {
  /** Into the codebook's items. */
  index: number;
  study: Study;
}

export interface ItemChange {
  item: string;
  version: number;
  /** The id of its answers from that version on, such as `E1@v2`. */
  tableId: string;
  changed: Aspect[];
}

export interface Codebook {
  /** Adding a later version only appends to these. */
  items: TableItem[];
  /** For each version, its questions by id. */
  versions: Map<number, Map<string, CodebookEntry>>;
  changes: ItemChange[];
}

type Aspect = "wording" | "range" | "key";

function tableItem({ item, block }: PlacedItem<Question>, study: Study): TableItem {
  const label = localise(item.text, languagesOf(study)[0]);
  const plain = { id: item.id, kind: item.kind, scale: "", min: Number.NaN, max: Number.NaN, reverse: false, label };
  return item.expect ? { ...plain, kind: "attention" } : { ...plain, ...kindOf(item).column(item, block) };
}

const imageIndexes = new WeakMap<Study, Map<string, string>>();

function imageData(study: Study, id: string): string | undefined {
  if (!imageIndexes.has(study)) imageIndexes.set(study, new Map(study.images?.map(({ id, data }) => [id, data])));
  return imageIndexes.get(study)?.get(id);
}

function wordingIn(language: string, { item, block, study }: CodebookEntry): string {
  const shown = [{ label: block.prompt }, { label: item.text, image: item.image }, kindOf(item).wording(item, block)];
  return JSON.stringify(shown, (field, value) => {
    if (field === "label") return localise(value, language).trim();
    return field === "image" && value ? imageData(study, value) : value;
  });
}

function rangeAndKey(entry: CodebookEntry): { range: string; key: string } {
  const { item } = entry;
  const { min, max, step, scale, reverse } = tableItem(entry, entry.study);
  const correct = "correct" in item ? [item.correct ?? []].flat().sort() : [];
  const expected = item.expect && [item.expect.anyOf, item.expect.min, item.expect.max];
  return {
    range: JSON.stringify([item.kind, min, max, step]),
    key: JSON.stringify([scale, reverse, correct, expected]),
  };
}

/** Only languages that both versions have are compared, so adding a translation changes no item. */
function differences(earlier: CodebookEntry, later: CodebookEntry): Aspect[] {
  const shared = languagesOf(earlier.study).filter((language) => languagesOf(later.study).includes(language));
  const languages = shared.length > 0 ? shared : languagesOf(later.study);
  const isReworded = languages.some((language) => wordingIn(language, earlier) !== wordingIn(language, later));
  const [before, after] = [rangeAndKey(earlier), rangeAndKey(later)];
  const changed = (["range", "key"] as const).filter((aspect) => before[aspect] !== after[aspect]);
  return isReworded ? ["wording", ...changed] : changed;
}

export function codebookOf(published: readonly StudyVersion[]): Codebook {
  const codebook: Codebook = { items: [], versions: new Map(), changes: [] };
  // For each item id, the latest entry of each meaning that it has had.
  const meanings = new Map<string, CodebookEntry[]>();
  for (const { version, study } of [...published].sort((a, b) => a.version - b.version)) {
    const entries = new Map<string, CodebookEntry>();
    for (const placed of questionsOf(study)) {
      const { id } = placed.item;
      const entry = { ...placed, study, index: codebook.items.length };
      const known = meanings.get(id) ?? [];
      const same = known.find((earlier) => differences(earlier, entry).length === 0);
      const latest = known.at(-1);
      if (same) entry.index = same.index;
      else {
        const tableId = latest ? `${id}@v${version}` : id;
        codebook.items.push({ ...tableItem(placed, study), id: tableId });
        if (latest) codebook.changes.push({ item: id, version, tableId, changed: differences(latest, entry) });
      }
      meanings.set(id, [...known.filter((earlier) => earlier !== same), entry]);
      entries.set(id, entry);
    }
    codebook.versions.set(version, entries);
  }
  return codebook;
}
