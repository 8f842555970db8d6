// Everyone's estimates as charts. They follow the table a moment later, since drawing costs more.
import { type ReactNode, useMemo } from "react";
import { dimensionGroups } from "../../../analysis/describe/estimates.ts";
import { type Emphasis, personIntervalFigure, personScatterFigure } from "../../../charts/estimates.ts";
import { Chart } from "../chart/chart.tsx";
import type { Estimates } from "./live-state.ts";
import { useThrottled } from "./use-live.ts";

/** A crowd costs more to draw, and one answer changes its picture less. */
const redrawMs = (people: number): number => Math.max(500, people / 5);

interface LiveChartsProps {
  estimates: Estimates;
  /** Into the dimension groups. */
  group: number;
  own?: string;
}

function emphasisOf({ scores, provisional }: Estimates, own?: string): Emphasis {
  const you = own === undefined ? -1 : scores.participants.lastIndexOf(own);
  const onlyYou = you >= 0 && provisional.size === Number(provisional.has(you));
  return onlyYou
    ? { label: "You", others: "Others", persons: [you] }
    : { label: "Provisional", others: "Fitted", persons: [...provisional] };
}

export function LiveCharts({ estimates, group, own }: LiveChartsProps): ReactNode {
  const shown = useThrottled(estimates, redrawMs(estimates.scores.participants.length));
  const figures = useMemo(() => {
    const groups = dimensionGroups(shown.scores.dimensions);
    const { dimensions } = groups[group] ?? groups[0];
    const emphasis = emphasisOf(shown, own);
    const pair = dimensions.slice(0, 2);
    const intervals = personIntervalFigure(shown.scores, pair, emphasis);
    return pair.length > 1 ? [intervals, personScatterFigure(shown.scores, [pair], emphasis)] : [intervals];
  }, [shown, group, own]);
  return (
    <div className="ui-columns live-charts">
      {figures.map((figure) => (
        <Chart key={figure.title} figure={figure} />
      ))}
    </div>
  );
}
