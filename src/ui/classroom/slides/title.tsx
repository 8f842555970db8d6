import type { ReactNode } from "react";

/** Longer texts are set smaller, so that they leave room for the rest of the slide. */
const LONG_TEXT = 90;

export function Title({ text }: { text: string }): ReactNode {
  return (
    <h1 dir="auto" data-long={text.length > LONG_TEXT || undefined}>
      {text}
    </h1>
  );
}
