// SoSci Survey: sliders that count from 1, negative codes for missing answers, and times per page.
import { findColumn } from "../read/sheet.ts";
import type { Layout } from "./layout.ts";
import { type Dialect, proposeWide } from "./wide.ts";

const dialect: Dialect = {
  origin: "SoSci Survey",
  participant: ["CASE"],
  metadata:
    /^(SERIAL|REF|QUESTNNR|MODE|LANGUAGE|STARTED|TIME\d+|TIME_\w+|MAILSENT|LASTDATA|STATUS|FINISHED|Q_VIEWER|LASTPAGE|MAXPAGE|MISSING|MISSREL|DEG_\w+)$/i,
  missing: ["-9", "-8", "-1"],
};

const VARIABLE_NAME = /^[A-Z][A-Z\d]\d\d_\d\da?$/i;

export const sosci: Layout = {
  shape: "wide",
  recognises: (sheet) =>
    Boolean(findColumn(sheet, "CASE") && findColumn(sheet, "QUESTNNR", "STARTED")) ||
    sheet.columns.filter(({ name }) => VARIABLE_NAME.test(name)).length >= Math.max(2, sheet.columns.length / 2),
  propose(sheet, hints) {
    const mapping = proposeWide(sheet, hints, dialect);
    const rangeDoubt = [mapping.rangeDoubt, "SoSci Survey's sliders usually run from 1 to 101"]
      .filter(Boolean)
      .join("; ");
    return { ...mapping, rangeDoubt };
  },
};
