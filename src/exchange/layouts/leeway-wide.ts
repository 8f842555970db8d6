// Leeway's own wide export, in which each item has a column `<item>_kind` and so needs no guessing.
import { InputError } from "../../study/input-error.ts";
import {
  ANSWER_FIELDS,
  answerFieldsOf,
  blankItem,
  blankMapping,
  type Field,
  ITEM_FIELDS,
  type ItemMapping,
  type Mapping,
} from "../mapping.ts";
import { FieldDecoder } from "../read/fields.ts";
import { findColumn, type Sheet } from "../read/sheet.ts";
import { defineItems } from "./item-definitions.ts";
import type { Hints, Layout } from "./layout.ts";

const KIND_SUFFIX = /_kind$/i;

function itemIds({ columns }: Sheet): string[] {
  const names = new Set(columns.map(({ name }) => name.toLowerCase()));
  return columns
    .filter(({ name }) => KIND_SUFFIX.test(name) && names.has(name.toLowerCase().replace(KIND_SUFFIX, "_reverse")))
    .map(({ name }) => name.replace(KIND_SUFFIX, ""));
}

function propose(sheet: Sheet, hints: Hints): Mapping {
  const mapping: Mapping = {
    ...blankMapping("wide"),
    origin: "Leeway",
    missing: hints.missing ?? [],
    decimal: hints.decimal,
  };
  const decoder = new FieldDecoder(sheet, mapping);
  const unclaimed = new Map(sheet.columns.map(({ name }) => [name.toLowerCase(), name]));
  const claim = (wanted: string): string | undefined => {
    const name = unclaimed.get(wanted.toLowerCase());
    unclaimed.delete(wanted.toLowerCase());
    return name;
  };
  const claimAll = (fields: Field[], prefix: string): ItemMapping["columns"] & object =>
    Object.fromEntries(
      fields.map((field) => [field, claim(prefix + (field === "rt" ? "rt_ms" : field))]).filter(([, name]) => name),
    );
  mapping.participant = claim("participant") ?? null;
  const ids = itemIds(sheet);
  const bare = ids.map(claim);
  mapping.columns = claimAll(["attempt", "excluded"], "");
  mapping.items = ids.map((id, index) => {
    const item = {
      ...blankItem(id, ""),
      columns: claimAll([...ANSWER_FIELDS, ...ITEM_FIELDS.slice(1)], `${id}_`),
    };
    defineItems(sheet, decoder, item.columns, [item], () => 0);
    if (item.kind === "")
      throw new InputError(`Column ${id}_kind is empty. Was the row that describes the items deleted?`);
    if (bare[index]) item.columns[answerFieldsOf(item.kind)[0]] = bare[index];
    return item;
  });

  // A further column that differs between a person's answers is written once for every item.
  const prefix = `${ids[0]}_`;
  const suffixes = [...unclaimed.values()]
    .filter((name) => name.toLowerCase().startsWith(prefix.toLowerCase()))
    .map((name) => name.slice(prefix.length));
  for (const suffix of suffixes) {
    if (!ids.every((id) => unclaimed.has(`${id}_${suffix}`.toLowerCase()))) continue;
    for (const item of mapping.items)
      item.extras = [...(item.extras ?? []), [suffix, claim(`${item.id}_${suffix}`) as string]];
  }
  return mapping;
}

export const leewayWide: Layout = {
  shape: "wide",
  recognises: (sheet) => Boolean(findColumn(sheet, "participant")) && itemIds(sheet).length > 0,
  propose,
};
