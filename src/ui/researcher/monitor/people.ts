// Choosing participants from the roster.
import { FLAG_LABELS, type Flag, type FlagKind } from "../../../analysis/quality/flag.ts";
import { type Roster, STATUS_LABELS, type Status } from "./roster.ts";

export const FILTER_LABELS = {
  all: "Everyone",
  flagged: "Any flag",
  excluded: "Excluded",
  ...STATUS_LABELS,
  ...FLAG_LABELS,
} as const;
export type Filter = keyof typeof FILTER_LABELS;

export type FlagsOf = Map<number, Flag[]>;

export function flagsByPerson(flags: Flag[]): FlagsOf {
  const byPerson: FlagsOf = new Map();
  for (const flag of flags) byPerson.set(flag.person, [...(byPerson.get(flag.person) ?? []), flag]);
  return byPerson;
}

function passesFilter(filter: Filter, roster: Roster, flagsOf: FlagsOf, person: number): boolean {
  if (filter === "all") return true;
  if (filter === "flagged") return flagsOf.has(person);
  if (filter === "excluded") return roster.excluded[person] === 1;
  return (
    roster.statuses[person] === (filter as Status) ||
    Boolean(flagsOf.get(person)?.some(({ kind }) => kind === (filter as FlagKind)))
  );
}

/** The people who pass the filter, and whose id or panel id holds the search. */
export function choosePeople(roster: Roster, flagsOf: FlagsOf, filter: Filter, search: string): number[] {
  const wanted = search.trim().toLowerCase();
  const isFound = (person: number): boolean =>
    !wanted || `${roster.ids[person]} ${roster.panelIds[person]}`.toLowerCase().includes(wanted);
  return [...roster.ids.keys()].filter((person) => passesFilter(filter, roster, flagsOf, person) && isFound(person));
}

export function flagNames(flags: Flag[] = []): string {
  return flags.map(({ kind }) => FLAG_LABELS[kind]).join("; ");
}
