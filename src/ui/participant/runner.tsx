// Opens a run, and shows it or the reason why there is none.
import { type ReactNode, useEffect, useState } from "react";
import { languagesOf } from "../../study/items.ts";
import { keepForOffline } from "./offline.ts";
import { preferredLanguage, type Refusal, type Run } from "./open-run.ts";
import { RefusalPage } from "./refusal-page.tsx";
import { SessionView, type SessionViewProps } from "./session-view.tsx";
import { INTERFACE_LANGUAGES, loadWords, useWords } from "./words/index.ts";

interface Props extends Pick<SessionViewProps, "kiosk"> {
  open(): Promise<Run | Refusal>;
}

export function Waiting(): ReactNode {
  const words = useWords(preferredLanguage(INTERFACE_LANGUAGES));
  return (
    <main className="take take-waiting">
      <p role="status">{words.loading}</p>
    </main>
  );
}

async function prepare(open: Props["open"]): Promise<Run | Refusal> {
  const outcome = await open().catch((error): Refusal => {
    reportError(error);
    return { refusal: "unavailable" };
  });
  const language = preferredLanguage(outcome.study ? languagesOf(outcome.study) : INTERFACE_LANGUAGES);
  await loadWords(language).catch(() => {});
  return outcome;
}

export function Runner({ open, kiosk }: Props): ReactNode {
  const [outcome, setOutcome] = useState<Run | Refusal>();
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
