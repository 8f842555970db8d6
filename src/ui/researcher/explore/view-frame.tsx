import type { ReactNode } from "react";

interface ViewFrameProps {
  /** What the pictures show at the moment, in a sentence. */
  finding: string;
  controls: ReactNode;
  /** The pictures. */
  children: ReactNode;
}

/** Keeps the controls and what they move on the screen together. */
export function ViewFrame({ finding, controls, children }: ViewFrameProps): ReactNode {
  return (
    <div className="explore-view">
      <p className="explore-finding">{finding}</p>
      <div className="explore-pictures">{children}</div>
      <div className="explore-controls">{controls}</div>
    </div>
  );
}
