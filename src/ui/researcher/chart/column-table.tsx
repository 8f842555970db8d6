// Columns of results as a sortable table.
import { type ReactNode, useMemo } from "react";
import type { Column } from "../../../charts/figure.ts";
import { cellText, isNumeric } from "../../../charts/format.ts";
import { DataTable } from "../../controls/index.ts";

export function ColumnTable({ label, columns }: { label: string; columns: Column[] }): ReactNode {
  const rows = useMemo(() => Array.from({ length: columns[0].values.length }, (_, row) => row), [columns]);
  const described = useMemo(
    () =>
      columns.map((column) => ({
        header: column.label,
        numeric: isNumeric(column),
        value: (row: number) => column.values[row],
        cell: (row: number) => cellText(column, row),
      })),
    [columns],
  );
  return <DataTable label={label} rows={rows} columns={described} />;
}
