// Qualtrics: metadata columns before the questions, and the wording in a second header row.
import { findColumn } from "../read/sheet.ts";
import type { NamedPart } from "./column-names.ts";
import type { Layout } from "./layout.ts";
import type { Profile } from "./profile.ts";
import { type Dialect, proposeWide } from "./wide.ts";

/** The sliders of one question are `Q1_1` and `Q1_2`, and each one's wording ends in " - " and its own statement. */
function boundInLabel({ column }: Profile): NamedPart | undefined {
  const stem = /^(.+)_\d+$/.exec(column.name)?.[1];
  const statement = column.label?.split(" - ").slice(1).at(-1) ?? "";
  if (stem && /^(lower|lowest|minimum|min|at least)\b/i.test(statement)) return { stem, field: "lower" };
  if (stem && /^(upper|highest|maximum|max|at most)\b/i.test(statement)) return { stem, field: "upper" };
  return undefined;
}

const dialect: Dialect = {
  origin: "Qualtrics",
  participant: ["ResponseId"],
  metadata:
    /^(StartDate|EndDate|Status|Progress|Duration.*|Finished|RecordedDate|DistributionChannel|UserLanguage|Q_[a-z].*|SC\d+)$|_(First.Click|Last.Click|Click.Count|TEXT|DO(_.*)?)$/i,
  personal: /^(IPAddress|Recipient(LastName|FirstName|Email)|Location(Latitude|Longitude))$/i,
  // What Qualtrics writes, when asked to, for a question that was seen but not answered.
  missing: ["-99"],
  part(profile) {
    // A timing question measures a page. It is an item's time only if it is named after the item.
    const timed = /^(.+?)(?:[_ ]?tim(?:e|er|ing))?_Page.Submit$/i.exec(profile.column.name)?.[1];
    return timed ? { stem: timed, field: "rt" } : boundInLabel(profile);
  },
};

export const qualtrics: Layout = {
  shape: "wide",
  recognises: (sheet) =>
    Boolean(findColumn(sheet, "ResponseId") && findColumn(sheet, "StartDate", "RecordedDate", "Progress")),
  propose: (sheet, hints) => proposeWide(sheet, hints, dialect),
};
