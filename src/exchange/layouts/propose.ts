// Recognises a sheet's layout and proposes a mapping for it. A new layout is one module and one line here.
import type { Mapping } from "../mapping.ts";
import type { Sheet } from "../read/sheet.ts";
import { jspsych } from "./jspsych.ts";
import type { Hints, Layout } from "./layout.ts";
import { leewayWide } from "./leeway-wide.ts";
import { limesurvey } from "./limesurvey.ts";
import { long, longItems, standardLong } from "./long.ts";
import { qualtrics } from "./qualtrics.ts";
import { sosci } from "./sosci.ts";
import { guessTimeUnit, impossibleAsTimes } from "./times.ts";
import { wide } from "./wide.ts";

/** The first that recognises a sheet reads it. */
const LAYOUTS: Layout[] = [leewayWide, jspsych, standardLong, qualtrics, limesurvey, sosci, long, wide];

/** The sheet with the columns that its layout computes, ready for `proposeMapping` or a saved mapping. */
export function prepareSheet(sheet: Sheet): Sheet {
  const prepared = { ...sheet, columns: [...sheet.columns] };
  LAYOUTS.find((layout) => layout.recognises(sheet))?.prepare?.(prepared);
  return prepared;
}

export function proposeMapping(sheet: Sheet, hints: Hints = {}): Mapping {
  const allowed = LAYOUTS.filter(({ shape }) => shape === (hints.layout ?? (hints.column ? "long" : shape)));
  const mapping = (allowed.find((layout) => layout.recognises(sheet)) ?? long).propose(sheet, hints);
  if (hints.missing)
    mapping.missingTimes = [...new Set([...mapping.missingTimes, ...impossibleAsTimes(sheet, mapping, hints.missing)])];
  if (mapping.timeUnit === "ms" && mapping.origin !== "jsPsych") mapping.timeUnit = guessTimeUnit(sheet, mapping);
  return mapping;
}

/** A long file may hold items that a mapping has not met: they are added as the file describes them. */
export function withItemsOfSheet(sheet: Sheet, mapping: Mapping): Mapping {
  if (mapping.layout === "wide") return mapping;
  const known = new Map(mapping.items.map((item) => [item.id, item]));
  return { ...mapping, items: longItems(sheet, mapping).map((item) => known.get(item.id) ?? item) };
}
