// The estimates of whoever answered last.
import type { ReactNode } from "react";
import { Badge } from "../../controls/index.ts";
import { estimateText, IntervalBar, REACH } from "./interval-bar.tsx";
import type { Estimates } from "./live-state.ts";

interface LatestCardProps {
  estimates: Estimates;
  dimensions: number[];
  /** The session that this browser answered, if any. */
  own?: string;
}

export function LatestCard({
  estimates: { scores, latest, provisional },
  dimensions,
  own,
}: LatestCardProps): ReactNode {
  const person = latest ? scores.participants.lastIndexOf(latest.participant) : -1;
  if (!latest || person < 0) return null;
  return (
    <section className="ui-card ui-stack live-latest" aria-label="Latest participant">
      <div className="ui-row">
        <strong>{latest.participant === own ? "You" : `Latest: ${latest.participant}`}</strong>
        <span className="ui-muted">{latest.sentence}</span>
        {provisional.has(person) && <Badge tone="caution">Provisional</Badge>}
      </div>
      <div className="ui-columns">
        {dimensions.map((dimension) => {
          const estimate = { scores, dimension, person };
          return (
            <div key={dimension}>
              <div className="ui-muted ui-small">{scores.dimensions[dimension].label}</div>
              <output aria-live="off" aria-label={scores.dimensions[dimension].label}>
                <b>{estimateText(estimate, "median")}</b>{" "}
                <span className="ui-muted ui-small">95% interval {estimateText(estimate, "95%")}</span>
              </output>
              <IntervalBar {...estimate} />
              <div className="live-ticks" aria-hidden="true">
                <span>−{REACH}</span>
                <span>average</span>
                <span>+{REACH}</span>
              </div>
            </div>
          );
        })}
      </div>
    </section>
  );
}
