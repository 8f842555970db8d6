// Builds the next page off screen while the current one is answered, so that a press on Next has only to swap them.
import { type ReactNode, startTransition, useCallback, useEffect, useState } from "react";
import { createPortal } from "react-dom";
import type { Page } from "../../study/plan.ts";
import { afterPaint } from "./stopwatch.ts";

interface Props {
  current: Page;
  /** The likeliest page to follow. If another does, that one is built on the spot. */
  next?: Page;
  children(page: Page, isCurrent: boolean): ReactNode;
}

/** Until it is current, its content is outside the document, and so beyond eyes, keys and screen readers. */
function Slot({ isCurrent, children }: { isCurrent: boolean; children: ReactNode }): ReactNode {
  const [content] = useState(() => document.createElement("div"));
  const attach = useCallback((place: HTMLElement | null) => place?.append(content), [content]);
  // The place comes first, so that the content is in the document by the time its own effects run.
  return (
    <>
      {isCurrent && <div ref={attach} />}
      {createPortal(children, content)}
    </>
  );
}

export function PagesAhead({ current, next, children }: Props): ReactNode {
  const [ahead, setAhead] = useState<Page>();
  useEffect(() => afterPaint(() => startTransition(() => setAhead(next))), [next]);
  const pages = next && ahead === next ? [current, next] : [current];
  return pages.map((page) => (
    <Slot key={page.items[0].id} isCurrent={page === current}>
      {children(page, page === current)}
    </Slot>
  ));
}
