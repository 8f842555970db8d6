// The report: one HTML file with no script and nothing to fetch. It is built as a document, so text stays text.
import { parseHTML } from "linkedom/worker";
import type { Fit } from "../analysis/fit-result.ts";
import { drawFigure, PRINT_WIDTH } from "../charts/draw.ts";
import type { Column, Figure } from "../charts/figure.ts";
import { cellText, decimal, isNumeric } from "../charts/format.ts";
import { PRINT_PALETTE } from "../charts/palette.ts";
import type { ResponseTable } from "../study/response-table.ts";
import { type Chapter, chaptersOf } from "./chapters.ts";
import type { Finding } from "./findings/finding.ts";
import styles from "./report.css?raw";

/** The downloads hold longer tables in full. */
const MOST_ROWS = 1000;

export interface ReportHeading {
  title: string;
  /** Stands under the title: when and from what the fit was made. */
  subtitle: string;
  /** What no reader may miss, such as that the participants are simulated. */
  warnings: string[];
}

type Content = Node | string;

/** A very long word, such as a variable's name, may break anywhere, lest it squeeze the other columns. */
function lookOf(column: Column): Record<string, string> {
  if (isNumeric(column)) return { class: "number" };
  return (column.values as string[]).some((text) => /\S{28}/.test(text)) ? { class: "long" } : {};
}

class ReportWriter {
  readonly document = parseHTML('<!doctype html><html lang="en"><head></head><body></body></html>')
    .document as Document;
  private figures = 0;
  private tables = 0;

  element(name: string, attributes: Record<string, string>, ...children: Content[]): HTMLElement {
    const element = this.document.createElement(name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.append(...children);
    return element;
  }

  paragraphs(texts: string[] | undefined, style: string): HTMLElement[] {
    return (texts ?? []).map((text) => this.element("p", { class: style }, text));
  }

  private table(columns: Column[], ...caption: Content[]): HTMLElement {
    const count = columns[0].values.length;
    const looks = columns.map(lookOf);
    const row = (tag: string, text: (column: Column) => string): HTMLElement =>
      this.element("tr", {}, ...columns.map((column, at) => this.element(tag, looks[at], text(column))));
    const rows = Array.from({ length: Math.min(count, MOST_ROWS) }, (_, at) =>
      row("td", (column) => cellText(column, at)),
    );
    const cut = count > MOST_ROWS ? ` (the first ${decimal(MOST_ROWS, 0)} of ${decimal(count, 0)} rows)` : "";
    const table = this.element(
      "table",
      {},
      this.element("caption", {}, ...caption, cut),
      this.element(
        "thead",
        {},
        row("th", (column) => column.label),
      ),
      this.element("tbody", {}, ...rows),
    );
    return this.element("div", { class: "table", tabindex: "0" }, table);
  }

  private async figure(figure: Figure): Promise<HTMLElement[]> {
    const name = `Figure ${++this.figures}`;
    const { svg } = await drawFigure(figure, { width: PRINT_WIDTH, palette: PRINT_PALETTE, document: this.document });
    // linkedom writes an attribute's ampersands as they are, so the title is left to the caption.
    svg.setAttribute("aria-label", name);
    const caption = this.element(
      "figcaption",
      {},
      this.element("b", {}, `${name}. ${figure.title}.`),
      ` ${figure.caption}`,
    );
    const data = this.element(
      "details",
      {},
      this.element("summary", {}, `Data of ${name}`),
      this.table(figure.data, figure.title),
    );
    return [this.element("figure", {}, svg, caption), data];
  }

  async finding(finding: Finding): Promise<HTMLElement[]> {
    const { title, sentences, isList, cautions, figures = [], tables = [], references } = finding;
    const points = sentences.map((sentence) => this.element("li", {}, sentence));
    const parts = [
      this.element("h3", {}, title),
      isList ? this.element("ul", {}, ...points) : this.element("p", {}, sentences.join(" ")),
      ...this.paragraphs(cautions, "caution"),
    ];
    for (const figure of figures) parts.push(...(await this.figure(figure)));
    for (const { title: heading, columns, note } of tables) {
      parts.push(this.table(columns, this.element("b", {}, `Table ${++this.tables}. ${heading}`)));
      if (note) parts.push(...this.paragraphs([note], "note"));
    }
    return [...parts, ...this.paragraphs(references, "reference")];
  }
}

export async function chaptersHtml(chapters: Chapter[], { title, subtitle, warnings }: ReportHeading): Promise<string> {
  const writer = new ReportWriter();
  const element = writer.element.bind(writer);
  const { head, body } = writer.document;
  head.append(
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    // linkedom does not escape the text of a title.
    element("title", {}, title.replace(/[<>&]/g, " ")),
    element("style", {}, styles),
  );
  const links = chapters.map((chapter, at) => element("a", { href: `#chapter-${at + 1}` }, chapter.title));
  const main = element(
    "main",
    {},
    element("h1", {}, title),
    ...writer.paragraphs([subtitle], "note"),
    ...writer.paragraphs(warnings, "caution"),
    element("nav", { "aria-label": "Contents" }, ...links),
  );
  for (const [at, chapter] of chapters.entries()) {
    main.append(element("h2", { id: `chapter-${at + 1}` }, chapter.title));
    for (const finding of chapter.findings) main.append(...(await writer.finding(finding)));
  }
  body.append(main);
  return writer.document.toString();
}

export function headingOf(
  title: string,
  { version, converged }: Pick<Fit, "version" | "converged">,
  at: Date,
): ReportHeading {
  return {
    title,
    subtitle: `Fitted with Leeway ${version} on ${at.toLocaleDateString("en-GB", { dateStyle: "long" })}.`,
    warnings: converged ? [] : ["The chains did not converge, so these results should not be relied on."],
  };
}

/** The whole report on a table and its fit. */
export function reportHtml(table: ResponseTable, fit: Fit, title: string): Promise<string> {
  return chaptersHtml(chaptersOf(table, fit), headingOf(title, fit, new Date()));
}
