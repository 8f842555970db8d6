// The frame of a researcher's page: a title, the answer in a sentence, then sections.
import { type ReactNode, useId } from "react";
import "./page.css";

interface FrameProps {
  title: string;
  /** The answer to the page's or section's question, in a plain sentence. */
  lead?: ReactNode;
  /** Buttons, beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, narrow, children }: FrameProps & { narrow?: boolean }): ReactNode {
  return (
    <div className={narrow ? "ui-page ui-page-narrow" : "ui-page"}>
      <title>{`${title} · Leeway`}</title>
      <header className="ui-heading">
        <h1>{title}</h1>
        {actions && <div className="ui-row">{actions}</div>}
        {lead && <p className="ui-lead">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, children }: FrameProps): ReactNode {
  const id = useId();
  return (
    <section className="ui-section" aria-labelledby={id}>
      <header className="ui-heading">
        <h2 id={id}>{title}</h2>
        {actions && <div className="ui-row">{actions}</div>}
        {lead && <p className="ui-muted">{lead}</p>}
      </header>
      {children}
    </section>
  );
}

/** A few headline numbers, side by side. */
export function Figures({ figures }: { figures: { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className="ui-figures">
      {figures.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
