// What unit the response times have, and which codes in them mean missing.
import type { Mapping } from "../mapping.ts";
import { parseNumber } from "../read/cells.ts";
import { FieldDecoder } from "../read/fields.ts";
import type { Sheet } from "../read/sheet.ts";

function timeColumns({ columns, items }: Mapping): string[] {
  return [columns, ...items.filter(({ use }) => use).map((item) => item.columns)].flatMap((own) => own?.rt ?? []);
}

/** Some thousands of times, from all over the file. */
function sampleTimes(sheet: Sheet, mapping: Mapping): number[] {
  const decoder = new FieldDecoder(sheet, mapping);
  const names = timeColumns(mapping);
  const stride = Math.ceil((sheet.rowCount * names.length) / 20_000);
  return names.flatMap((name) => {
    const column = decoder.column(name);
    const numbers = decoder.numbers.levels(column);
    return Array.from(
      column.codes.filter((_, row) => row % stride === 0),
      (code) => numbers[code],
    );
  });
}

/** By the columns' names, or else by the median time: nobody answers in 100 ms, and few take 300 s for an item. */
export function guessTimeUnit(sheet: Sheet, mapping: Mapping): Mapping["timeUnit"] {
  const names = timeColumns(mapping);
  if (names.every((name) => /(^|[^a-z]|rt|time)(ms|msec|millis\w*)([^a-z]|$)/i.test(name))) return "ms";
  if (names.every((name) => /[^a-z](s|secs?|seconds)\W*$/i.test(name))) return "s";
  const codes = new Set(mapping.missingTimes.map(Number));
  const times = sampleTimes(sheet, mapping).filter((time) => time > 0 && Number.isFinite(time) && !codes.has(time));
  const median = times.sort((a, b) => a - b)[Math.floor(times.length / 2)];
  if (median < 100) return "s";
  return median < 300 ? null : "ms";
}

/**
 * Of the codes that the user gave for answers, those that cannot be real times: below zero, or above all others.
 * So where 9 marks a missing answer, a time of 9 seconds stays.
 */
export function impossibleAsTimes(sheet: Sheet, mapping: Mapping, codes: string[]): string[] {
  const decoder = new FieldDecoder(sheet, mapping);
  const numbers = codes.map((code) => parseNumber(code, "."));
  let longest = 0;
  for (const name of timeColumns(mapping)) {
    for (const time of decoder.numbers.levels(decoder.column(name))) {
      if (time > longest && Number.isFinite(time) && !numbers.includes(time)) longest = time;
    }
  }
  return codes.filter((_, k) => !(numbers[k] > 0 && numbers[k] <= longest));
}
