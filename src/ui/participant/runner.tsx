// Opens a run, and shows it or the reason why there is none.
import { type ReactNode, useEffect, useState } from "react";
import { preferredLanguage } from "./language.ts";
import { keepForOffline } from "./offline.ts";
import type { Refusal, Run } from "./open-run.ts";
import { type Opener, prepare } from "./opening.ts";
import { RefusalPage } from "./refusal-page.tsx";
import { SessionView, type SessionViewProps } from "./session-view.tsx";
import { INTERFACE_LANGUAGES } from "./words/index.ts";
import { useWords } from "./words/use-words.ts";

interface Props extends Pick<SessionViewProps, "kiosk"> {
  open: Opener;
  /** What `open` has already given. */
  opened?: Run | Refusal;
}

export function Waiting(): ReactNode {
  const words = useWords(preferredLanguage(INTERFACE_LANGUAGES));
  return (
    <main className="take loading">
      <p role="status">{words.loading}</p>
    </main>
  );
}

export function Runner({ open, opened, kiosk }: Props): ReactNode {
  const [outcome, setOutcome] = useState(opened);
  const reopen = (): void => setOutcome(undefined);

  useEffect(() => {
    if (outcome) return undefined;
    let isCurrent = true;
    void prepare(open).then((prepared) => isCurrent && setOutcome(prepared));
    return () => {
      isCurrent = false;
    };
  }, [open, outcome]);

  useEffect(() => {
    if (!outcome || "refusal" in outcome) return undefined;
    void keepForOffline(outcome.study);
    // A page that Back has thawed may have missed what another tab did meanwhile.
    const onShow = (event: PageTransitionEvent): void => void (event.persisted && setOutcome(undefined));
    addEventListener("pageshow", onShow);
    return () => removeEventListener("pageshow", onShow);
  }, [outcome]);

  if (!outcome) return <Waiting />;
  if ("refusal" in outcome) return <RefusalPage {...outcome} reopen={reopen} footer={kiosk?.footer} />;
  return <SessionView run={outcome} reopen={reopen} kiosk={kiosk} />;
}
