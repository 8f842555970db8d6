// Texts in several languages. One that nobody has translated stays a plain string, shown in every language.
import { languagesOf, localise } from "../../../../study/items.ts";
import type { Study, Text } from "../../../../study/schema.ts";
import { TEXT_FIELDS } from "../../../../study/study-faults.ts";

function textOf(languages: string[], wordingIn: (language: string) => string): Text {
  const entries = languages.map((language) => [language, wordingIn(language)]);
  return entries.every(([, wording]) => wording === entries[0][1]) ? entries[0][1] : Object.fromEntries(entries);
}

/** Languages that still have the main language's wording follow it when it changes. */
export function reworded(text: Text | undefined, languages: string[], edited: string, wording: string): Text {
  const [main] = languages;
  const follows = (language: string): boolean => edited === main && localise(text, language) === localise(text, main);
  return textOf(languages, (language) =>
    language === edited || follows(language) ? wording : localise(text, language),
  );
}

function mapTranslated(value: unknown, field: string, map: (text: Record<string, string>) => Text): unknown {
  if (typeof value !== "object" || value === null || field === "calibration") return value;
  if (Array.isArray(value)) return value.map((entry) => mapTranslated(entry, field, map));
  if (TEXT_FIELDS.has(field)) return map(value as Record<string, string>);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, mapTranslated(child, key, map)]));
}

/** A new language begins with the wording of the main one so far. */
export function withLanguages(study: Study, languages: string[]): Study {
  const [main] = languagesOf(study);
  const fit = (text: Record<string, string>): Text => textOf(languages, (tag) => text[tag] ?? localise(text, main));
  return { ...(mapTranslated(study, "", fit) as Study), languages };
}

const NAMES = new Intl.DisplayNames(["en"], { type: "language" });

export function languageName(tag: string): string {
  try {
    return NAMES.of(tag) ?? tag;
  } catch {
    // A malformed tag, which the languages field reports.
    return tag;
  }
}
