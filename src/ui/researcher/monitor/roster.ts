// What the monitor knows of a study's participants. It is columnar, so that 20,000 of them cross from the worker quickly.

import type { Flag, FlagKind } from "../../../analysis/quality/flag.ts";
import type { ModelName } from "../../../models/spec.ts";
import { PLACE_KEPT_MS } from "../../../study/admission.ts";
import type { TableItem } from "../../../study/response-table.ts";
import type { SessionRows } from "../../../study/session-rows.ts";

export const STATUS_LABELS = {
  finished: "Finished",
  answering: "Still answering",
  dropped: "Dropped out",
  declined: "Declined consent",
  imported: "Imported",
} as const;
export type Status = keyof typeof STATUS_LABELS;
export type Standing = Exclude<Status, "imported">;

/** An unfinished session that has been silent for this long counts as dropped out, until it goes on. */
export const SILENT_MINUTES = PLACE_KEPT_MS / 60_000;

export function standingOf({ status, lastAt }: SessionRows, now: number): Standing {
  if (status !== "running") return status;
  return now - lastAt < PLACE_KEPT_MS ? "answering" : "dropped";
}

/** One entry per person: first the response table's participants, then the sessions with no answer. */
export interface Roster {
  ids: string[];
  /** Empty where there is none. */
  panelIds: string[];
  statuses: Status[];
  /** By the participant's clock; NaN for imported people. */
  startedAt: Float64Array;
  answerCounts: Uint32Array;
  medianSeconds: Float64Array;
  excluded: Uint8Array;
}

/** A question at which people left. */
export interface Exit {
  place: string;
  wording: string;
  people: number;
}

export interface ChoiceKey {
  options: { value: string; label: string }[];
  takesSeveral: boolean;
  /** The right options as the study has them, and as they count now. */
  published: string[];
  right: string[];
}

export interface KeyCheck {
  item: TableItem;
  /** Of a right-or-wrong item whose options are known. */
  choice?: ChoiceKey;
  isCorrected: boolean;
  /** Both are NaN while too few have answered. */
  correlation: number;
  people: number;
  suspect: boolean;
}

export interface Overview {
  /** Changes with the answers, keys and exclusions, and not with the clock. */
  edition: number;
  roster: Roster;
  flags: Flag[];
  inapplicable: FlagKind[];
  exits: Exit[];
  /** Entry k is the number of people who gave at least k answers. */
  remaining: number[];
  /** Of those who finished; NaN while nobody has. */
  medianMinutes: number;
  keys: KeyCheck[];
  /** Those that the answers can identify, the default first. */
  models: ModelName[];
}

export interface Misfit {
  participant: string;
  reason: string;
}

/** One row of the response table, for reading. */
export interface GivenAnswer {
  position: number;
  item: TableItem;
  /** A slider's one or two positions, as they were given. */
  marks: number[];
  response: string;
  seconds: number;
  notes: string[];
}
