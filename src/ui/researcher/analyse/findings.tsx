// A fit's findings on a page: the same data that the report prints.
import type { ReactNode } from "react";
import type { Finding, Table } from "../../../report/findings/finding.ts";
import { Button, Notice, Section } from "../../controls/index.ts";
import { Chart } from "../chart/chart.tsx";
import { ColumnTable } from "../chart/column-table.tsx";
import { saveCsv } from "../chart/save-figure.ts";
import "./analyse.css";

function TableView({ table: { title, columns, note } }: { table: Table }): ReactNode {
  return (
    <div className="chart">
      <div className="chart-heading">
        <strong>{title}</strong>
        <Button small variant="quiet" aria-label={`Download CSV: ${title}`} onPress={() => saveCsv(title, columns)}>
          Download CSV
        </Button>
      </div>
      <ColumnTable label={title} columns={columns} />
      {note && <p className="analyse-note">{note}</p>}
    </div>
  );
}

export function FindingView({ finding }: { finding: Finding }): ReactNode {
  const { title, sentences, isList, cautions, figures, tables, references } = finding;
  return (
    <Section title={title}>
      {isList ? (
        <ul>
          {sentences.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      ) : (
        <p>{sentences.join(" ")}</p>
      )}
      {cautions?.map((caution) => (
        <Notice key={caution} tone="caution">
          {caution}
        </Notice>
      ))}
      {figures?.map((figure) => (
        <Chart key={figure.title} figure={figure} />
      ))}
      {tables?.map((table) => (
        <TableView key={table.title} table={table} />
      ))}
      {references?.map((reference) => (
        <p key={reference} className="analyse-note">
          {reference}
        </p>
      ))}
    </Section>
  );
}
