// Every analysis of a fit, in the order in which they are read. A new one takes a module and a line here.
import { posteriorOf, scoresOf } from "../analysis/describe/estimates.ts";
import type { Fit } from "../analysis/fit-result.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { checkFindings } from "./findings/checks.ts";
import { convergenceFindings } from "./findings/convergence.ts";
import { criteriaFindings } from "./findings/criteria.ts";
import { descriptiveFindings } from "./findings/descriptives.ts";
import type { Evidence, Finding } from "./findings/finding.ts";
import { informationFindings } from "./findings/information.ts";
import { itemFindings } from "./findings/items.ts";
import { methodFindings } from "./findings/methods.ts";
import { personFindings } from "./findings/persons.ts";
import { validityFindings } from "./findings/validity.ts";

export interface Chapter {
  title: string;
  findings: Finding[];
}

const CHAPTERS: [title: string, ...analyses: ((evidence: Evidence) => Finding[])[]][] = [
  ["Summary", methodFindings],
  ["Descriptives", descriptiveFindings],
  ["People", personFindings],
  ["Items", itemFindings],
  ["Precision", informationFindings],
  ["Model checks", checkFindings, criteriaFindings],
  ["Validity", validityFindings],
  ["Sampling", convergenceFindings],
];

/** `table` is the one that was fitted; `reasons` says why participants were excluded from it. */
export function chaptersOf(table: ResponseTable, fit: Fit, reasons = new Map<string, string>()): Chapter[] {
  const evidence = { table, fit, reasons, posterior: posteriorOf(fit), scores: scoresOf(fit) };
  const chapters = CHAPTERS.map(([title, ...analyses]) => ({
    title,
    findings: analyses.flatMap((analyse) => analyse(evidence)),
  }));
  const headlines = chapters.flatMap(({ findings }) => findings.flatMap(({ headline }) => headline ?? []));
  chapters[0].findings.splice(1, 0, { title: "Main results", sentences: headlines, isList: true });
  return chapters.filter(({ findings }) => findings.length > 0);
}
