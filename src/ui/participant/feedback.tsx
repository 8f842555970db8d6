// The participant's own estimates, in plain words and as intervals.
import { type Remote, wrap } from "comlink";
import type { CSSProperties, ReactNode } from "react";
import type { Study } from "../../study/schema.ts";
import type { Scorer } from "./feedback-worker.ts";
import type { OwnEstimate } from "./own-estimates.ts";
import { useReading } from "./reading.ts";
import "./feedback.css";

type Props = NonNullable<Study["feedback"]> & { estimates: OwnEstimate[] };

let started: Promise<{ scorer: Remote<Scorer> }> | undefined;

/** The worker starts early and stays, so that it is there at the end even without a connection. */
export function startScorer(): Promise<{ scorer: Remote<Scorer> }> {
  started ??= new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./feedback-worker.ts", import.meta.url), { type: "module" });
    const scorer = wrap<Scorer>(worker);
    worker.onerror = () => {
      started = undefined;
      reject(new Error("The scoring worker did not load."));
    };
    void scorer.isReady().then(() => resolve({ scorer }));
  });
  return started;
}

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

export function Feedback({ calibration, scales, estimates }: Props): ReactNode {
  const { words, fill, say } = useReading();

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
