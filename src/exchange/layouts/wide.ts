// One row per participant, from any program.
import { blankMapping, isWithin, type Mapping } from "../mapping.ts";
import { NumberReader } from "../read/cells.ts";
import { findColumn, type Sheet } from "../read/sheet.ts";
import type { NamedPart } from "./column-names.ts";
import { type Hints, type Layout, PARTICIPANT_NAMES } from "./layout.ts";
import { behavesAsBounds, medianOf, type Profile, profileColumn } from "./profile.ts";
import { type PartNamer, wideItems } from "./wide-items.ts";

/** What is known of the program that wrote a wide file. */
export interface Dialect {
  origin?: string;
  participant?: string[];
  /** Columns that hold no answers. */
  metadata?: RegExp;
  /** Columns that identify a person, and are not even carried along. */
  personal?: RegExp;
  missing?: string[];
  part?: PartNamer;
}

/**
 * SoSci Survey names both a range's upper handle and a latency after their item with an added "a", and its files
 * keep these names long after they have lost its other marks. Only the values can tell which of the two it is.
 */
function suffixedPart(profile: Profile, find: (name: string) => Profile | undefined): NamedPart | undefined {
  const { name } = profile.column;
  const isSuffixed = /\da$/i.test(name);
  const stem = isSuffixed ? name.slice(0, -1) : name;
  const [base, suffixed] = [find(stem), find(`${stem}a`)];
  if (!base || !suffixed || !/\d$/.test(stem) || find(`${stem}b`)) return undefined;
  const top = Math.max(101, base.high);
  const isLatency =
    medianOf(suffixed) > top ||
    /\[(ms|s)\]|latency|(reaction|response) time|reaktionszeit/i.test(suffixed.column.label ?? "");
  if (isLatency) return { stem, field: isSuffixed ? "rt" : "value" };
  if (base.isRating !== suffixed.isRating || !behavesAsBounds(base, suffixed, 1)) return undefined;
  return { stem, field: isSuffixed ? "upper" : "lower" };
}

/** Without a telling name, the first column holds the ids if it has text that differs in every row. */
function unnamedIds({ columns: [first], rowCount }: Sheet): string | undefined {
  const isDistinct = first.levels.length === rowCount + 1;
  const counts = first.levels.every((level, k) => k === 0 || Number(level) === k);
  return isDistinct && (counts || first.levels.slice(1).every((level) => /\p{L}|^0\d/u.test(level)))
    ? first.name
    : undefined;
}

export function proposeWide(sheet: Sheet, hints: Hints, dialect: Dialect = {}): Mapping {
  const named = findColumn(sheet, ...(dialect.participant ?? []), ...PARTICIPANT_NAMES)?.name;
  const participant = hints.participant ?? named ?? (sheet.files.length === 1 ? unnamedIds(sheet) : undefined) ?? null;
  const usual = (dialect.missing ?? []).filter((code) => !isWithin(code, hints.range));
  const missing = [...new Set([...usual, ...(hints.missing ?? [])])];
  const reader = new NumberReader(sheet, hints.decimal);
  const columns = Object.fromEntries(
    ["attempt", "excluded"].flatMap((field) =>
      findColumn(sheet, field) ? [[field, findColumn(sheet, field)?.name]] : [],
    ),
  );
  const taken = [participant, named, ...Object.values(columns)];
  const profiles = sheet.columns
    .filter(({ name }) => !taken.includes(name) && !dialect.metadata?.test(name) && !dialect.personal?.test(name))
    .map((column) => profileColumn(column, reader, missing))
    .filter(({ isNumeric }) => isNumeric);
  const part: PartNamer = (profile, find) => dialect.part?.(profile, find) ?? suffixedPart(profile, find);
  return {
    ...blankMapping("wide"),
    origin: dialect.origin,
    participant,
    columns,
    ...wideItems(profiles, hints, part),
    drop: sheet.columns.map(({ name }) => name).filter((name) => dialect.personal?.test(name)),
    missing,
    missingTimes: dialect.missing ?? [],
    decimal: hints.decimal,
  };
}

export const wide: Layout = { shape: "wide", recognises: () => true, propose: proposeWide };
