import type { FieldColumns, Mapping } from "../mapping.ts";
import type { DecimalMark } from "../read/cells.ts";
import type { Sheet } from "../read/sheet.ts";

/** What the user has said before Leeway looks at the file. */
export interface Hints {
  layout?: Mapping["layout"];
  participant?: string;
  /** For a long file, the columns that hold these fields. */
  column?: FieldColumns;
  range?: [min: number, max: number];
  missing?: string[];
  decimal?: DecimalMark;
}

/** One way in which programs lay out their data. */
export interface Layout {
  shape: Mapping["layout"];
  recognises: (sheet: Sheet) => boolean;
  /** Adds columns that are computed from others. */
  prepare?: (sheet: Sheet) => void;
  propose: (sheet: Sheet, hints: Hints) => Mapping;
}

/** Names of a column of participants, the most telling first. */
export const PARTICIPANT_NAMES = [
  ...["participant", "participant_id", "subject", "subject_id", "subj", "person", "person_id", "respondent"],
  ...["respondent_id", "pid", "id", "case", "case_id", "vp", "user", "user_id", "prolific_pid", "worker_id", "run_id"],
];
