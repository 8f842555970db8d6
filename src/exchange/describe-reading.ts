// What was understood of a file, in sentences for the command line and the wizard.
import { counted, listed } from "../study/words.ts";
import { isSlider, type Mapping } from "./mapping.ts";
import type { Reading } from "./read/read-table.ts";
import type { Sheet } from "./read/sheet.ts";

const KIND_NAMES = new Map(
  Object.entries({ single: "single slider", dual: "dual slider", accuracy: "right-or-wrong item" }),
);

/** Each distinct key, with how many have it: "tactical (20), endgame (10)". */
function tally(keys: string[], describe: (key: string, amount: number) => string): string {
  const amounts = new Map<string, number>();
  for (const key of keys) amounts.set(key, (amounts.get(key) ?? 0) + 1);
  return listed(
    [...amounts].map(([key, amount]) => describe(key, amount)),
    10,
  );
}

function describeSource(sheet: Sheet, { layout, origin, participant }: Mapping): string {
  const files = sheet.files.length > 1 ? `${counted(sheet.files.length, "file")}, ` : "";
  const shape = layout === "long" ? "long (a row per answer)" : "wide (a row per participant)";
  const unnamed = layout === "wide" && sheet.files.length === 1 ? "numbered by row" : "named after their files";
  return `${files}${shape}${origin ? `, from ${origin}` : ""}; participants ${participant === null ? unnamed : `in column ${participant}`}`;
}

function describePairs({ items }: Mapping): string {
  const pairs = items.filter(({ use, kind, columns }) => use && kind === "dual" && columns);
  if (pairs.length === 0) return "";
  const others = pairs.length > 1 ? `, and ${counted(pairs.length - 1, "more pair")}` : "";
  return `${pairs[0].columns?.lower} (lower) with ${pairs[0].columns?.upper} (upper)${others}`;
}

function describeTimes({ table }: Reading, { timeUnit, columns, items }: Mapping): string {
  const times = table.rtMs.reduce((sum, time) => sum + Number(!Number.isNaN(time)), 0);
  const names = [columns.rt ?? [], items.flatMap((item) => (item.use && item.columns?.rt) || [])].flat();
  const unit = timeUnit === null ? "an unknown unit" : timeUnit === "s" ? "seconds" : "milliseconds";
  return times === 0 ? "" : `${counted(times, "time")} in ${unit}, from ${listed(names, 3)}`;
}

export interface Understood {
  /** "308 participants, 42 items and 6,468 answers" */
  headline: string;
  facts: [topic: string, fact: string][];
  notes: string[];
}

export function describeReading(sheet: Sheet, mapping: Mapping, reading: Reading): Understood {
  const { table, extents, faults } = reading;
  const assumed = new Set(reading.assumed);
  const answers = extents.reduce((sum, extent) => sum + extent.answers, 0);
  const ranges = table.items.filter(isSlider).map(({ id, min, max }) => {
    if (Number.isNaN(min)) return "not declared";
    return `${min} to ${max}${assumed.has(id) ? ", judged from the answers" : ""}`;
  });
  const sizeIf =
    (isTelling: boolean) =>
    (key: string, amount: number): string =>
      isTelling ? `${key} (${counted(amount, "item")})` : key;
  const hasTimes = describeTimes(reading, mapping) !== "";
  const codes = [
    mapping.missing.length > 0 ? `${mapping.missing.join(", ")} in answers` : [],
    mapping.missingTimes.length > 0 && hasTimes ? `${mapping.missingTimes.join(", ")} in times` : [],
  ];
  const excluded = table.excluded.reduce((sum, flag) => sum + flag, 0);
  const later = table.attempt.reduce((sum, attempt) => sum + Number(attempt > 1), 0);
  const facts: Understood["facts"] = [
    ["Layout", describeSource(sheet, mapping)],
    ["Trials", mapping.only ? `only those with an answer, of type ${listed(mapping.only.values)}` : ""],
    [
      "Items",
      tally(
        table.items.map(({ kind }) => kind),
        (kind, amount) => counted(amount, KIND_NAMES.get(kind) ?? `${kind} item`),
      ),
    ],
    ["Bounds", describePairs(mapping)],
    ["Range", tally(ranges, sizeIf(new Set(ranges).size > 1))],
    ["Scales", tally(table.items.map(({ scale }) => scale).filter(Boolean), sizeIf(true))],
    [
      "Reversed",
      listed(
        table.items.filter(({ reverse }) => reverse).map(({ id }) => id),
        12,
      ),
    ],
    ["Times", describeTimes(reading, mapping)],
    ["Missing", codes.flat().join("; ")],
    ["Excluded", excluded > 0 ? counted(excluded, "answer") : ""],
    ["Attempts", later > 0 ? `${counted(later, "later answer")}; models read each first one` : ""],
    [
      "Not items",
      listed(
        mapping.items.filter(({ use }) => !use).map(({ id }) => id),
        12,
      ),
    ],
    ["Carried", listed([...table.extra.keys()], 8)],
    ["Left out", faults.total > 0 && mapping.settle.leaveOut ? counted(faults.total, "faulty cell") : ""],
  ];
  return {
    headline: `${counted(table.participants.length, "participant")}, ${counted(table.items.length, "item")} and ${counted(answers, "answer")}`,
    facts: facts.filter(([, fact]) => fact !== ""),
    notes: reading.notes,
  };
}
