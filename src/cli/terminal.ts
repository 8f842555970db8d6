// Progress and tables on a terminal.

export interface ProgressBar {
  show(label: string, fraction: number): void;
  clear(): void;
}

const BAR_WIDTH = 30;

/** Draws on standard error, and only if that is a terminal. */
export function progressBar(): ProgressBar {
  const { stderr } = process;
  const draw = (text: string): void => {
    if (!stderr.isTTY) return;
    stderr.cursorTo(0);
    stderr.write(text.slice(0, stderr.columns - 1));
    stderr.clearLine(1);
  };
  return {
    show(label, fraction) {
      const bar = "━".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "┄");
      draw(`${bar} ${String(Math.round(100 * fraction)).padStart(3)}%  ${label}`);
    },
    clear: () => draw(""),
  };
}

/** Aligns the first column to the left and the others to the right. */
export function textTable(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const cell = (text: string, column: number): string =>
    column ? text.padStart(widths[column]) : text.padEnd(widths[0]);
  return rows.map((row) => `  ${row.map(cell).join("  ")}`).join("\n");
}

export function withError({ estimate, se }: { estimate: number; se: number }): string {
  return `${estimate.toFixed(1)} (${se.toFixed(1)})`;
}
