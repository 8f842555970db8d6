// What surrounds every page that a participant sees.
import { type ReactNode, useLayoutEffect, useRef } from "react";
import type { Study } from "../../study/schema.ts";
import { isRightToLeft } from "./language.ts";
import { ReadingContext, useReadingOf } from "./reading.ts";
import "./frame.css";
import "./answers/answers.css";
import "./answers/options.css";

interface FrameProps {
  study?: Study;
  language: string;
  /** Beside the study's title. */
  tools?: ReactNode;
  progress?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

export function Frame({ study, language, tools, progress, footer, children }: FrameProps): ReactNode {
  const reading = useReadingOf(study, language);
  const title = reading.say(study?.title) || "Leeway";
  useLayoutEffect(() => {
    const root = document.documentElement;
    document.title = title;
    Object.assign(root, { lang: language, dir: isRightToLeft(language) ? "rtl" : "ltr" });
    return () => void Object.assign(root, { lang: "en", dir: "ltr" });
  }, [title, language]);
  return (
    <ReadingContext value={reading}>
      <div className="take take-frame">
        <header>
          <div className="take-top">
            <span className="take-title">{title}</span>
            {tools}
          </div>
          {progress}
        </header>
        <main>{children}</main>
        <footer>{footer}</footer>
      </div>
    </ReadingContext>
  );
}

/** Takes the focus when it appears, so that a screen reader begins with it. */
export function Heading({ children }: { children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface MessageProps {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A page that says one thing. */
export function Message({ title, actions, children }: MessageProps): ReactNode {
  return (
    <div className="take-page">
      <Heading key={title}>
        <bdi>{title}</bdi>
      </Heading>
      {children}
      {actions && <div className="take-actions">{actions}</div>}
    </div>
  );
}

export function Code({ label, code }: { label: string; code: string }): ReactNode {
  return (
    <p className="take-code">
      {label} <bdi>{code}</bdi>
    </p>
  );
}

interface ButtonProps {
  look?: "primary" | "plain" | "link";
  onClick(): void;
  children: ReactNode;
}

export function Button({ look = "primary", onClick, children }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`take-${look}`} onClick={onClick}>
      {children}
    </button>
  );
}

export function Modal({
  label,
  onClose,
  children,
}: {
  label: string;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="take-modal" aria-label={label} onClose={onClose}>
      <h2>{label}</h2>
      {children}
    </dialog>
  );
}
