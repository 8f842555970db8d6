import type { ReactNode } from "react";
import { LinkButton } from "../../controls/index.ts";

/** Runs the draft as a participant would, and stores nothing. */
export function TryLink({ studyId }: { studyId: string }): ReactNode {
  return (
    <LinkButton href={`#/preview/${studyId}`} target="_blank">
      Try it
    </LinkButton>
  );
}
