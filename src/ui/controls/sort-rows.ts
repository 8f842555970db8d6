export type CellValue = string | number | undefined;

export function isMissing(value: CellValue): boolean {
  return value === undefined || value === "" || Number.isNaN(value);
}

const DIGITS = /\d+/g;
const padDigits = (digits: string): string => digits.padStart(12, "0");

/**
 * Text sorts without regard to case, and "p2" before "p10". Missing values come last in either direction.
 * Keys are made once per row, since a collator is several times slower on 20,000 of them.
 */
export function sortRows<Row>(rows: readonly Row[], valueIn: (row: Row) => CellValue, descending: boolean): Row[] {
  const present: { row: Row; key: string | number }[] = [];
  const missing: Row[] = [];
  for (const row of rows) {
    const value = valueIn(row);
    if (value === undefined || isMissing(value)) missing.push(row);
    else present.push({ row, key: typeof value === "string" ? value.toLowerCase().replace(DIGITS, padDigits) : value });
  }
  const sign = descending ? -1 : 1;
  present.sort((a, b) => (a.key < b.key ? -sign : a.key > b.key ? sign : 0));
  return present.map(({ row }) => row).concat(missing);
}
