// What a page says about its own state: notices, badges, progress, and having nothing to show.
import type { ReactNode } from "react";
import { ProgressBar } from "react-aria-components/ProgressBar";
import { isInputError } from "../../study/input-error.ts";
import "./notice.css";

export type Tone = "plain" | "info" | "caution" | "fault";

interface NoticeProps {
  tone?: Tone;
  title?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = "info", title, actions, children }: NoticeProps): ReactNode {
  return (
    <div className="ui-notice" data-tone={tone} role={tone === "fault" ? "alert" : "status"}>
      <div>
        {title && <strong>{title} </strong>}
        {children}
      </div>
      {actions && <div className="ui-row">{actions}</div>}
    </div>
  );
}

/** Shows nothing while there is no error. */
export function ErrorNotice({ error, actions }: { error: unknown; actions?: ReactNode }): ReactNode {
  if (!error) return null;
  const expected = typeof error === "string" || isInputError(error);
  return (
    <Notice tone="fault" title={expected ? undefined : "That did not work."} actions={actions}>
      {error instanceof Error ? error.message : String(error)}
    </Notice>
  );
}

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="ui-badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** Says why there is nothing to show, and offers the next step in `actions`. */
export function EmptyState({ title, actions, children }: Omit<NoticeProps, "tone"> & { title: string }): ReactNode {
  return (
    <div className="ui-empty">
      <svg viewBox="0 0 120 20" aria-hidden="true">
        <path d="M1 10h118" strokeDasharray="1 5" />
        <path d="M38 3v14M82 3v14M38 10h44" />
      </svg>
      <h2>{title}</h2>
      {children && <p>{children}</p>}
      {actions && <div className="ui-row">{actions}</div>}
    </div>
  );
}

/** `value` runs from 0 to 1; without it, the bar only shows that work goes on. */
export function Progress({ label, value }: { label: string; value?: number }): ReactNode {
  const unknown = value === undefined;
  return (
    <ProgressBar className="ui-progress" aria-label={label} value={value} maxValue={1} isIndeterminate={unknown}>
      {({ percentage, valueText }) => (
        <>
          <span>{label}</span>
          <span>{valueText}</span>
          <div className="ui-progress-track" data-unknown={unknown || undefined}>
            <div style={{ width: `${percentage ?? 25}%` }} />
          </div>
        </>
      )}
    </ProgressBar>
  );
}

/** Stands in for what is loading. It appears only after a moment, so that quick loads do not flicker. */
export function Waiting({ label = "Loading" }: { label?: string }): ReactNode {
  return (
    <div className="ui-waiting">
      <Progress label={label} />
    </div>
  );
}
