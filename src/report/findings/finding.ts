// An analysis as plain data: sentences, then figures, then tables. The Analyse page and the report both show these.
import type { Posterior } from "../../analysis/describe/estimates.ts";
import type { Fit, Scores } from "../../analysis/fit-result.ts";
import type { Column, Figure } from "../../charts/figure.ts";
import { decimal, span } from "../../charts/format.ts";
import type { ResponseTable } from "../../study/response-table.ts";

export interface Table {
  title: string;
  columns: Column[];
  note?: string;
}

export interface Finding {
  title: string;
  sentences: string[];
  /** Its part in the summary that opens the report. */
  headline?: string;
  /** Whether the sentences stand as a list rather than a paragraph. */
  isList?: boolean;
  /** What the reader should act on, or hold against the result. */
  cautions?: string[];
  figures?: Figure[];
  tables?: Table[];
  /** The works that the sentences cite. */
  references?: string[];
}

/** What findings are drawn from. */
export interface Evidence {
  table: ResponseTable;
  fit: Fit;
  posterior: Posterior;
  scores: Scores;
  /** Why participants were excluded, where that is known. */
  reasons: Map<string, string>;
}

type ColumnOf<Row> = [label: string, read: (row: Row) => string | number, digits?: number];

export function columnsOf<Row>(rows: Row[], ...columns: ColumnOf<Row>[]): Column[] {
  return columns.map(([label, read, digits]) => ({ label, values: rows.map(read) as number[] | string[], digits }));
}

/** "0.87, 95% HDI [0.82, 0.91]". */
export function withHdi(posterior: Posterior, variable: string): string {
  const [median, low, high] = (["median", "hdi_low", "hdi_high"] as const).map((name) => posterior.of(name)(variable));
  return `${decimal(median)}, 95% HDI ${span(low, high)}`;
}

export function estimateColumns(posterior: Posterior, rows: { label: string; name: string }[]): Column[] {
  return columnsOf(
    rows,
    ["Parameter", ({ label }) => label],
    ["Variable", ({ name }) => name],
    ["Median", ({ name }) => posterior.of("median")(name)],
    ["95% HDI from", ({ name }) => posterior.of("hdi_low")(name)],
    ["95% HDI to", ({ name }) => posterior.of("hdi_high")(name)],
  );
}

export function withScale(label: string, scale: string | null): string {
  return scale ? `${label} (${scale})` : label;
}
