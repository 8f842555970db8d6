// A sortable table. A long one renders only the rows in view, so that its length costs nothing.
import { type ReactNode, useMemo, useState } from "react";
import { decimal } from "../../charts/format.ts";
import { type CellValue, isMissing, sortRows } from "./sort-rows.ts";
import "./data-table.css";

export interface Column<Row> {
  header: string;
  /** What the column sorts by, and shows unless there is a `cell`. Without it the column does not sort. */
  value?: (row: Row) => CellValue;
  cell?: (row: Row) => ReactNode;
  /** Aligns to the right. */
  numeric?: boolean;
  /** Shows numbers with this many decimals, aligned to the right. */
  digits?: number;
  /** In rem. Long tables need it, since they cannot measure the rows that are out of view. */
  width?: number;
}

export interface Sort {
  header: string;
  descending?: boolean;
}

interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  /** Any values that the columns can read; for columnar data, simply indexes. */
  rows: readonly Row[];
  columns: Column<Row>[];
  initialSort?: Sort;
  /** Keeps the focus with its row when rows move. */
  rowKey?: (row: Row) => string;
  highlight?: (row: Row) => boolean;
  /** Shown in place of no rows. */
  empty?: ReactNode;
}

const ROW_PX = 40;
const ROWS_IN_VIEW = 13;
const SPARE_ROWS = 6;
const MOST_ROWS_AT_ONCE = 50;

const isNumeric = <Row,>(column: Column<Row>): boolean => Boolean(column.numeric) || column.digits !== undefined;
const widthOf = <Row,>(column: Column<Row>): number => column.width ?? (isNumeric(column) ? 6.5 : 10);

function content<Row>(column: Column<Row>, row: Row): ReactNode {
  if (column.cell) return column.cell(row);
  const value = column.value?.(row);
  if (typeof value !== "number") return value;
  return decimal(value, column.digits ?? String(value).split(".")[1]?.length ?? 0);
}

interface HeaderProps<Row> {
  column: Column<Row>;
  sort?: Sort;
  onSort: (sort: Sort) => void;
  fixed: boolean;
}

function Header<Row>({ column, sort, onSort, fixed }: HeaderProps<Row>): ReactNode {
  const { header } = column;
  const direction = sort?.header !== header ? undefined : sort.descending ? "descending" : "ascending";
  return (
    <th
      scope="col"
      aria-sort={direction}
      data-numeric={isNumeric(column) || undefined}
      style={fixed || column.width ? { width: `${widthOf(column)}rem` } : undefined}
    >
      {column.value ? (
        <button type="button" onClick={() => onSort({ header, descending: direction === "ascending" })}>
          {header}
        </button>
      ) : (
        <span>{header}</span>
      )}
    </th>
  );
}

function Gap({ rows }: { rows: number }): ReactNode {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: an empty row takes no focus
  return rows > 0 && <tr aria-hidden="true" style={{ height: rows * ROW_PX }} />;
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows, columns, initialSort, rowKey, highlight, empty = "Nothing to show." } = props;
  const [sort, setSort] = useState(initialSort);
  const [topRow, setTopRow] = useState(0);
  const sortValue = columns.find((column) => column.header === sort?.header)?.value;
  const descending = Boolean(sort?.descending);
  const sorted = useMemo(
    () => (sortValue ? sortRows(rows, sortValue, descending) : rows),
    [rows, sortValue, descending],
  );
  if (rows.length === 0) return <p className="ui-muted">{empty}</p>;
  const long = rows.length > MOST_ROWS_AT_ONCE;
  const first = long ? Math.max(0, Math.min(topRow, rows.length - ROWS_IN_VIEW) - SPARE_ROWS) : 0;
  const shown = long ? sorted.slice(first, first + ROWS_IN_VIEW + 2 * SPARE_ROWS) : sorted;
  const fullWidth = columns.reduce((sum, column) => sum + widthOf(column), 0);
  return (
    <ScrollArea label={label} long={long} onTopRow={setTopRow}>
      <table
        aria-label={label}
        aria-rowcount={rows.length + 1}
        style={long || columns.every(({ width }) => width) ? { minWidth: `${fullWidth}rem` } : undefined}
      >
        <thead>
          <tr aria-rowindex={1}>
            {columns.map((column) => (
              <Header key={column.header} column={column} sort={sort} onSort={setSort} fixed={long} />
            ))}
          </tr>
        </thead>
        <tbody>
          <Gap rows={first} />
          {shown.map((row, offset) => (
            <tr
              key={rowKey?.(row) ?? first + offset}
              aria-rowindex={first + offset + 2}
              data-highlight={highlight?.(row) || undefined}
              style={{ height: ROW_PX }}
            >
              {columns.map((column) => (
                <td key={column.header} data-numeric={isNumeric(column) || undefined}>
                  {content(column, row)}
                </td>
              ))}
            </tr>
          ))}
          <Gap rows={rows.length - first - shown.length} />
        </tbody>
      </table>
    </ScrollArea>
  );
}

interface ScrollAreaProps {
  label: string;
  long: boolean;
  onTopRow: (row: number) => void;
  children: ReactNode;
}

function ScrollArea({ label, long, onTopRow, children }: ScrollAreaProps): ReactNode {
  return (
    <section
      className={long ? "ui-table ui-table-long" : "ui-table"}
      aria-label={`Table: ${label}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what takes the focus
      tabIndex={0}
      style={long ? { maxHeight: (ROWS_IN_VIEW + 0.5) * ROW_PX } : undefined}
      onScroll={(event) => long && onTopRow(Math.floor(event.currentTarget.scrollTop / ROW_PX))}
    >
      {children}
    </section>
  );
}

/** Leaves out the columns whose `value` no row has. */
export function filledColumns<Row>(columns: Column<Row>[], rows: readonly Row[]): Column<Row>[] {
  return columns.filter(({ value }) => !value || rows.some((row) => !isMissing(value(row))));
}
