// The interface's own text. A language is one module and one line in this list; any other falls back to English.
import { baseLanguage, numberFormat } from "../language.ts";
import type { en } from "./en.ts";

export type Words = typeof en;

const TRANSLATIONS = new Map<string, () => Promise<Words>>([
  ["de", async () => (await import("./de.ts")).de],
  ["es", async () => (await import("./es.ts")).es],
  ["ar", async () => (await import("./ar.ts")).ar],
]);

export const INTERFACE_LANGUAGES = ["en", ...TRANSLATIONS.keys()];

const loaded = new Map<string, Words>();

export async function loadWords(language: string): Promise<void> {
  const load = TRANSLATIONS.get(baseLanguage(language));
  if (load) loaded.set(baseLanguage(language), await load());
}

export const isTranslated = (language: string): boolean => TRANSLATIONS.has(baseLanguage(language));
export const loadedWords = (language: string): Words | undefined => loaded.get(baseLanguage(language));

export function fill(template: string, values: Record<string, number>, language: string): string {
  return template.replace(/\{(\w+)\}/g, (_, name) => numberFormat(language)(values[name]));
}
