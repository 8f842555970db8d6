// The participant's own estimates, in plain words and as intervals.
import { type CSSProperties, type ReactNode, useMemo } from "react";
import type { Study } from "../../study/schema.ts";
import type { SessionState } from "../../study/session-state.ts";
import { type OwnEstimate, ownEstimates } from "./own-estimates.ts";
import { useReading } from "./reading.ts";
import "./feedback.css";

type Props = NonNullable<Study["feedback"]> & { state: SessionState };

function Estimate({ estimate, name }: { estimate: OwnEstimate; name: string }): ReactNode {
  const { words, fill } = useReading();
  const { feedback } = words;
  const { role, share, low, high } = estimate;
  const [lowEnd, highEnd] = role === "location" ? feedback.locationEnds : feedback.expansionEnds;
  return (
    <div className="feedback-estimate" data-role={role}>
      <h3>{[name, feedback[role]].filter(Boolean).join(": ")}</h3>
      <p>{fill(role === "location" ? feedback.higher : feedback.wider, { share, low, high })}</p>
      <div aria-hidden="true" style={{ "--low": low, "--share": share, "--high": high } as CSSProperties}>
        <div className="feedback-line">
          <span className="feedback-interval" />
          <span className="feedback-dot" />
        </div>
        <div className="feedback-ends">
          <span>{lowEnd}</span>
          <span>{feedback.average}</span>
          <span>{highEnd}</span>
        </div>
      </div>
    </div>
  );
}

export function Feedback({ calibration, scales, state }: Props): ReactNode {
  const { words, fill, say } = useReading();
  const estimates = useMemo(() => {
    try {
      return ownEstimates(calibration, state);
    } catch (error) {
      // The last page must stay, with its code and its word on saving.
      reportError(error);
      return [];
    }
  }, [calibration, state]);
  if (estimates.length === 0) return <p>{words.feedback.failed}</p>;

  function nameOf({ scale }: OwnEstimate): string {
    const label = scales?.find((entry) => entry.scale === scale)?.label;
    return label === undefined ? scale.charAt(0).toUpperCase() + scale.slice(1) : say(label);
  }

  return (
    <section className="feedback">
      <h2>{words.feedback.title}</h2>
      {estimates.map((estimate) => (
        <Estimate key={`${estimate.role} ${estimate.scale}`} estimate={estimate} name={nameOf(estimate)} />
      ))}
      <p className="feedback-note">{fill(words.feedback.note, { count: calibration.participants })}</p>
    </section>
  );
}
