import { type ReactNode, useMemo } from "react";
import type { Figure } from "../../../charts/figure.ts";
import { percent } from "../../../charts/format.ts";
import { counted } from "../../../study/words.ts";
import { type Column, DataTable, Disclosure, Section } from "../../controls/index.ts";
import { Chart } from "../chart/chart.tsx";
import { type Exit, type Overview, SILENT_MINUTES } from "./roster.ts";

const EXIT_COLUMNS: Column<Exit>[] = [
  { header: "Left at", value: (exit) => exit.place, width: 7 },
  { header: "Wording", value: (exit) => exit.wording },
  { header: "People", value: (exit) => exit.people, numeric: true, width: 5 },
];

function remainingFigure(remaining: number[]): Figure {
  const x = [...remaining.keys()];
  return {
    title: "How far people got",
    caption: "The number of people who gave at least so many answers. A sharp fall marks a place at which many stop.",
    height: 240,
    panels: [
      {
        x: { label: "Answers given", whole: true, domain: [0, Math.max(1, x.length - 1)] },
        y: { label: "People", whole: true, domain: [0, remaining[0]] },
        layers: [{ mark: "lines", x, series: [remaining], names: ["People"] }],
      },
    ],
    data: [
      { label: "Answers given, at least", values: x, digits: 0 },
      { label: "People", values: remaining, digits: 0 },
    ],
  };
}

function sentence({ exits, remaining, roster }: Overview): string {
  const left = exits.reduce((sum, exit) => sum + exit.people, 0);
  const started = roster.statuses.filter((status) => status !== "imported").length;
  if (started === 0) {
    const most = remaining.length - 1;
    return `${percent(remaining[most] / remaining[0])} gave ${counted(most, "answer")}, the most that anyone gave.`;
  }
  if (left === 0) return `Nobody has left: that takes ${SILENT_MINUTES} minutes without an answer.`;
  return `${counted(left, "person", "people")} (${percent(left / started)}) left unfinished, with no answer for ${SILENT_MINUTES} minutes.`;
}

export function DropOut({ overview }: { overview: Overview }): ReactNode {
  const { exits, remaining } = overview;
  const figure = useMemo(() => remainingFigure(remaining), [remaining]);
  return (
    <Section title="Drop-out" lead={sentence(overview)}>
      {remaining.length > 0 && <Chart figure={figure} />}
      {exits.length > 0 && (
        <Disclosure title="Where they left">
          <DataTable label="Where people left" rows={exits} columns={EXIT_COLUMNS} />
        </Disclosure>
      )}
    </Section>
  );
}
