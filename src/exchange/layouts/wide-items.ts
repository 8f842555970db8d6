// Groups the columns of a wide file into items, and chooses those that look like answers.
import { listed } from "../../study/words.ts";
import { blankItem, type FieldColumns, type ItemMapping } from "../mapping.ts";
import { pooled, spanOf } from "../read/ranges.ts";
import { familyOf, isAboutThePerson, type NamedPart, namedPart } from "./column-names.ts";
import type { Hints } from "./layout.ts";
import { behavesAsBounds, type Profile } from "./profile.ts";

/** A program's own way to name the parts of an item. It comes before the usual ways. */
export type PartNamer = (profile: Profile, find: (name: string) => Profile | undefined) => NamedPart | undefined;

interface Group {
  id: string;
  parts: Partial<Record<NamedPart["field"], Profile>>;
}

/** Two sliders of one question, `Q1_1` and `Q1_2`, are bounds if the answers show it beyond chance. */
function numberedBound(profile: Profile, find: (name: string) => Profile | undefined): NamedPart | undefined {
  const [, stem, number] = /^(.+)[_.]([12])$/.exec(profile.column.name) ?? [];
  const sibling = (n: number): Profile | undefined => find(`${stem}_${n}`) ?? find(`${stem}.${n}`);
  const [first, second, third] = stem ? [1, 2, 3].map(sibling) : [];
  if (!first || !second || third || first.isRating || !behavesAsBounds(first, second, 20)) return undefined;
  return { stem, field: number === "1" ? "lower" : "upper" };
}

function groupColumns(profiles: Profile[], ownPart?: PartNamer): Group[] {
  const byName = new Map(profiles.map((profile) => [profile.column.name.toLowerCase(), profile]));
  const find = (name: string): Profile | undefined => byName.get(name.toLowerCase());
  const groups = new Map<string, Group>();
  const add = (profile: Profile, { stem, field }: NamedPart): boolean => {
    const group = groups.get(stem.toLowerCase()) ?? { id: stem, parts: {} };
    if (group.parts[field]) return false;
    group.parts[field] = profile;
    groups.set(stem.toLowerCase(), group);
    return true;
  };
  const whole = ({ column }: Profile): NamedPart => ({ stem: column.name, field: "value" });
  const parts = profiles.map(
    (profile) => ownPart?.(profile, find) ?? namedPart(profile.column.name) ?? numberedBound(profile, find),
  );
  const named = new Set(parts.map((part) => `${part?.field} ${part?.stem.toLowerCase()}`));
  for (const [index, profile] of profiles.entries()) {
    const part = parts[index];
    // "feel_low" is an item of its own, unless there is a "feel_high".
    const other = part?.field === "lower" ? "upper" : part?.field === "upper" ? "lower" : undefined;
    const isLoneBound =
      other && !named.has(`${other} ${part?.stem.toLowerCase()}`) && !/lower|upper/i.test(profile.column.name);
    if (!part || isLoneBound || !add(profile, part)) add(profile, whole(profile));
  }
  return [...groups.values()];
}

function answersOf({ parts }: Group): Profile | undefined {
  return parts.upper ?? parts.lower ?? parts.correct ?? parts.value;
}

/** Gives `RT7` to `Y7`, where just one family of items has the numbers that the times have. */
function attachNumberedTimes(groups: Group[]): void {
  const numberOf = ({ id }: Group): number => Number(/(\d+)\D*$/.exec(id)?.[1]);
  const times = groups.filter((group) => group.parts.rt && !answersOf(group) && /^\d+$/.test(group.id));
  const families = new Map<string, Map<number, Group>>();
  for (const group of groups.filter((candidate) => answersOf(candidate) && !candidate.parts.rt)) {
    const family = families.get(familyOf(group.id)) ?? new Map<number, Group>();
    families.set(familyOf(group.id), family.set(numberOf(group), group));
  }
  const matching = [...families.values()].filter((family) => times.every((time) => family.has(numberOf(time))));
  if (matching.length !== 1) return;
  for (const time of times) (matching[0].get(numberOf(time)) as Group).parts.rt = time.parts.rt;
}

interface Candidate {
  item: ItemMapping;
  profile: Profile;
  /** How many candidates have a name like this one's, itself included. */
  relatives: number;
  /** Its columns say that it is an item. */
  isNamed: boolean;
}

function candidatesOf(groups: Group[]): Candidate[] {
  const answered = groups.filter(answersOf);
  const sizes = new Map<string, number>();
  for (const { id } of answered) sizes.set(familyOf(id), (sizes.get(familyOf(id)) ?? 0) + 1);
  const binaryFamilies = new Set(sizes.keys());
  for (const group of answered) if (!answersOf(group)?.isBinary) binaryFamilies.delete(familyOf(group.id));
  return answered.flatMap((group) => {
    const { id, parts } = group;
    const profile = answersOf(group) as Profile;
    const columns: FieldColumns = Object.fromEntries(
      Object.entries(parts).map(([field, { column }]) => [field, column.name]),
    );
    const isDual = Boolean(parts.lower ?? parts.upper);
    const kind = isDual ? "dual" : parts.correct || binaryFamilies.has(familyOf(id)) ? "accuracy" : "single";
    const make = (itemId: string, itemKind: string, own: FieldColumns, of: Profile): Candidate => ({
      item: { ...blankItem(itemId, itemKind), columns: own, ...(of.column.label && { label: of.column.label }) },
      profile: of,
      relatives: sizes.get(familyOf(id)) ?? 1,
      isNamed: Object.keys(own).length > 1 || itemKind === "dual" || Boolean(parts.correct),
    });
    const { value, ...rest } = columns;
    if (kind === "single") return [make(id, kind, columns, profile)];
    if (kind === "accuracy")
      return [
        make(
          id,
          kind,
          parts.correct ? { ...rest, ...(value && { response: value }) } : { ...rest, correct: value },
          profile,
        ),
      ];
    // A point and a range for the same question are two items.
    return [
      make(id, kind, rest, profile),
      ...(parts.value ? [make(`${id}_point`, "single", { value }, parts.value)] : []),
    ];
  });
}

/** Leaves out what stands alone and looks unlike the rest, such as a rating of skill beside forty puzzles. */
function leaveOutStrangers(candidates: Candidate[]): void {
  const isInSeries = ({ item, relatives, isNamed }: Candidate): boolean =>
    isNamed || relatives >= (item.kind === "accuracy" ? 3 : 2);
  for (const { item, isNamed, relatives } of candidates)
    item.use = isNamed || relatives >= 3 || !isAboutThePerson(item.id);
  const series = candidates.filter((candidate) => candidate.item.use && isInSeries(candidate));
  const sliders = series.filter(({ profile }) => !profile.isRating && !profile.isBinary).map(({ profile }) => profile);
  const { low, high } = pooled(sliders);
  const span = high - low;
  // A mean score spreads less than its items do, and has decimals where they have none.
  const isLikeSliders = (profile: Profile): boolean =>
    profile.low >= low - span / 4 &&
    profile.high <= high + span / 4 &&
    profile.high - profile.low >= 0.6 * span &&
    (!profile.hasDecimals || sliders.some(({ hasDecimals }) => hasDecimals));
  const isTest = series.some(({ item }) => item.kind === "accuracy");
  const areAllBinary = candidates.every(({ item }) => !item.use || item.kind === "accuracy");
  for (const candidate of candidates) {
    const { item, profile } = candidate;
    if (!item.use || isInSeries(candidate)) continue;
    if (item.kind === "accuracy") item.use = areAllBinary;
    else item.use = sliders.length > 0 ? isLikeSliders(profile) : !isTest;
  }
}

/** Where sliders and rating scales stand side by side, reads only one sort, and says what the user must confirm. */
function separateRatings(candidates: Candidate[], range: Hints["range"]): string | undefined {
  const used = candidates.filter(({ item }) => item.use && item.kind !== "accuracy");
  const ratings = used.filter(({ item, profile }) => item.kind === "single" && profile.isRating);
  const sliders = used.filter(({ profile }) => !profile.isRating);
  if (ratings.length === 0 || sliders.length === 0) return undefined;
  const wantsRatings = range !== undefined && range[1] - range[0] <= 11;
  for (const { item } of wantsRatings ? sliders : ratings) item.use = false;
  const describe = (some: Candidate[]): string =>
    `${listed(
      some.map(({ item }) => item.id),
      3,
    )} from ${spanOf(pooled(some.map(({ profile }) => profile)))}`;
  return `the columns have plainly different ranges (${describe(sliders)}; ${describe(ratings)}, which are not read as items)`;
}

export function wideItems(
  profiles: Profile[],
  hints: Hints,
  ownPart?: PartNamer,
): { items: ItemMapping[]; rangeDoubt?: string } {
  const groups = groupColumns(profiles, ownPart);
  attachNumberedTimes(groups);
  const candidates = candidatesOf(groups);
  leaveOutStrangers(candidates);
  const rangeDoubt = separateRatings(candidates, hints.range);
  return { items: candidates.map(({ item }) => item), rangeDoubt };
}
