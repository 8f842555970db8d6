// A figure on a page: its picture and caption, its data as a table, and downloads.
import { memo, type ReactNode, useState } from "react";
import type { Figure } from "../../../charts/figure.ts";
import { Button, ErrorNotice, MenuButton, useAction } from "../../controls/index.ts";
import { ColumnTable } from "./column-table.tsx";
import { DrawnFigure } from "./drawn-figure.tsx";
import { saveCsv, savePng, saveSvg } from "./save-figure.ts";

/** Memoise `figure`: a new one is drawn anew. */
export const Chart = memo(function Chart({ figure }: { figure: Figure }): ReactNode {
  const [showsData, setShowsData] = useState(false);
  const save = useAction((write: (figure: Figure) => unknown) => write(figure));
  const downloads = [
    { label: "SVG", onAction: () => save.run(saveSvg) },
    { label: "PNG", onAction: () => save.run(savePng) },
    { label: "Data as CSV", onAction: () => save.run(() => saveCsv(figure.title, figure.data)) },
  ];
  return (
    <figure className="chart" aria-label={figure.title}>
      <div className="chart-heading">
        <strong>{figure.title}</strong>
        <div className="ui-row">
          <Button small variant="quiet" aria-expanded={showsData} onPress={() => setShowsData(!showsData)}>
            {showsData ? "Hide data" : "Show data"}
          </Button>
          <MenuButton small variant="quiet" actions={downloads}>
            Download
          </MenuButton>
        </div>
      </div>
      <ErrorNotice error={save.error} />
      <DrawnFigure figure={figure} />
      {showsData && <ColumnTable label={`Data of: ${figure.title}`} columns={figure.data} />}
      <figcaption>{figure.caption}</figcaption>
    </figure>
  );
});
