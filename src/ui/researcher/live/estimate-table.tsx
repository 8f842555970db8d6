// Everyone's estimates, from whoever answered last until it is sorted otherwise.
import { memo, type ReactNode } from "react";
import { personValues } from "../../../analysis/describe/estimates.ts";
import { Badge, type Column, DataTable } from "../../controls/index.ts";
import { estimateText, IntervalBar } from "./interval-bar.tsx";
import type { Estimates } from "./live-state.ts";

interface EstimateTableProps {
  estimates: Estimates;
  dimensions: number[];
  own?: string;
}

export const EstimateTable = memo(function EstimateTable({
  estimates,
  dimensions,
  own,
}: EstimateTableProps): ReactNode {
  const { scores, recency, provisional } = estimates;
  const idOf = (person: number): string => scores.participants[person];
  const columns: Column<number>[] = [
    {
      header: "Participant",
      width: 13,
      value: idOf,
      cell: (person) => (
        <span className="live-person">
          <span>{idOf(person) === own ? `You (${own})` : idOf(person)}</span>
          {provisional.has(person) && <Badge tone="caution">Provisional</Badge>}
        </span>
      ),
    },
    ...dimensions.map((dimension): Column<number> => {
      const medians = personValues(scores, dimension, "median");
      return {
        header: scores.dimensions[dimension].label,
        width: 18,
        value: (person) => medians[person],
        cell(person) {
          const estimate = { scores, dimension, person };
          return (
            <span className="live-cell" title={`50% interval ${estimateText(estimate, "50%")}`}>
              <span>{estimateText(estimate, "median")}</span>
              <IntervalBar {...estimate} />
              <span className="ui-muted ui-small">{estimateText(estimate, "95%")}</span>
            </span>
          );
        },
      };
    }),
  ];
  return <DataTable label="Estimates" rows={recency} columns={columns} highlight={(person) => idOf(person) === own} />;
});
