// LimeSurvey: a column `Q[sub]` for each subquestion, and times in seconds per question and per group.
import { findColumn, type Sheet } from "../read/sheet.ts";
import type { Layout } from "./layout.ts";
import { type Dialect, proposeWide } from "./wide.ts";

const dialect: Dialect = {
  origin: "LimeSurvey",
  participant: ["id", "Response ID"],
  metadata:
    /^(submitdate|lastpage|startlanguage|seed|startdate|datestamp|interviewtime|groupTime\d+)$|\[(other|comment)\]$/i,
  personal: /^(ipaddr|refurl|token|firstname|lastname|email)$/i,
  part({ column }, find) {
    const question = /^(.+)Time$/i.exec(column.name)?.[1];
    if (!question) return undefined;
    // The time of a question with several sliders belongs to none of them, and is only carried along.
    const only = find(`${question}[SQ002]`) ? undefined : find(`${question}[SQ001]`);
    return { stem: only?.column.name ?? question, field: "rt" };
  },
};

/** An export with "question code and text" has both in one header: "Q1[a]. How sure are you?" */
function splitHeaders(sheet: Sheet): void {
  const parts = sheet.columns.map(({ name }) => /^([\w[\]]+)\. (.*)$/s.exec(name));
  if (parts.includes(null) || new Set(parts.map((part) => part?.[1])).size < parts.length) return;
  sheet.columns = sheet.columns.map((column, k) => ({ ...column, name: parts[k]?.[1] ?? "", label: parts[k]?.[2] }));
}

export const limesurvey: Layout = {
  shape: "wide",
  recognises: (sheet) =>
    sheet.columns.some(({ name }) => /^(submitdate|startlanguage|interviewtime)(\. |$)/i.test(name)),
  prepare: splitHeaders,
  propose(sheet, hints) {
    const mapping = proposeWide(sheet, hints, dialect);
    return findColumn(sheet, "interviewtime") ? { ...mapping, timeUnit: "s" } : mapping;
  },
};
