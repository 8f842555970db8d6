// The interface's own text. A language is one module and one line in this list; any other falls back to English.
import { useEffect, useReducer } from "react";
import { en } from "./en.ts";

export type Words = typeof en;

const TRANSLATIONS = new Map<string, () => Promise<Words>>([
  ["de", async () => (await import("./de.ts")).de],
  ["es", async () => (await import("./es.ts")).es],
  ["ar", async () => (await import("./ar.ts")).ar],
]);

export const INTERFACE_LANGUAGES = ["en", ...TRANSLATIONS.keys()];

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"];
const loaded = new Map<string, Words>();

export function baseLanguage(tag: string): string {
  return tag.split("-")[0].toLowerCase();
}

export async function loadWords(language: string): Promise<void> {
  const load = TRANSLATIONS.get(baseLanguage(language));
  if (load) loaded.set(baseLanguage(language), await load());
}

export function useWords(language: string): Words {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const words = loaded.get(baseLanguage(language));
  const isMissing = !words && TRANSLATIONS.has(baseLanguage(language));
  useEffect(() => {
    // Offline, English stays in place.
    if (isMissing) loadWords(language).then(refresh, () => {});
  }, [language, isMissing]);
  return words ?? en;
}

export function isRightToLeft(language: string): boolean {
  return RIGHT_TO_LEFT_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? "");
}

const formats = new Map<string, (value: number) => string>();

export function numberFormat(language: string): (value: number) => string {
  const options = { maximumFractionDigits: 6, useGrouping: false };
  const format = formats.get(language) ?? new Intl.NumberFormat(language, options).format;
  formats.set(language, format);
  return format;
}

export function fill(template: string, values: Record<string, number>, language: string): string {
  return template.replace(/\{(\w+)\}/g, (_, name) => numberFormat(language)(values[name]));
}
