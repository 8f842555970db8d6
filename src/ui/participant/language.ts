// Which language to begin in, and how it writes.
import { readAddress } from "./address.ts";

const RIGHT_TO_LEFT_SCRIPTS = ["Arab", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg"];

export function baseLanguage(tag: string): string {
  return tag.split("-")[0].toLowerCase();
}

/** The language that the address asks for, else the first of the browser's that is offered, else the main one. */
export function preferredLanguage(offered: string[]): string {
  const wishes = [readAddress().parameters.get("lang") ?? "", ...navigator.languages];
  const matches = wishes.flatMap((wish) => [
    offered.find((language) => language.toLowerCase() === wish.toLowerCase()),
    offered.find((language) => baseLanguage(language) === baseLanguage(wish)),
  ]);
  return matches.find(Boolean) ?? offered[0];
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
