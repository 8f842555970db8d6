// One device, many participants: a welcome screen between sessions, and a PIN before the researcher's pages.
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { openStudy } from "../../store/open-study.ts";
import { findSession, vacateSeat } from "../../store/sessions.ts";
import { languagesOf } from "../../study/items.ts";
import type { Study } from "../../study/schema.ts";
import { Button, Frame, Message, Modal } from "./frame.tsx";
import { isKioskLocked } from "./kiosk-lock.ts";
import { KioskExit, KioskSetUp } from "./kiosk-pin.tsx";
import { preferredLanguage } from "./language.ts";
import { keepForOffline } from "./offline.ts";
import { openRun, type Refusal } from "./open-run.ts";
import { useReading } from "./reading.ts";
import { RefusalPage } from "./refusal-page.tsx";
import { Runner, Waiting } from "./runner.tsx";

/** After this long without input the kiosk asks whether anyone is there, and after the grace it starts afresh. */
const IDLE_MS = { answering: 5 * 60_000, finished: 30_000, grace: 30_000 };
const INPUTS = ["pointerdown", "keydown", "scroll"];

function IdleWatch({ ms, onAbandoned }: { ms: number; onAbandoned(): void }): ReactNode {
  const { words } = useReading();
  const [isIdle, setIsIdle] = useState(false);
  useEffect(() => {
    let timer = 0;
    function restart(): void {
      clearTimeout(timer);
      timer = isIdle ? window.setTimeout(onAbandoned, IDLE_MS.grace) : window.setTimeout(setIsIdle, ms, true);
    }
    restart();
    for (const input of INPUTS) addEventListener(input, restart, true);
    return () => {
      clearTimeout(timer);
      for (const input of INPUTS) removeEventListener(input, restart, true);
    };
  }, [ms, isIdle, onAbandoned]);
  if (!isIdle) return null;
  return (
    <Modal label={words.kiosk.stillThere} onClose={() => setIsIdle(false)}>
      <div className="take-actions">
        <Button onClick={() => setIsIdle(false)}>{words.kiosk.stillHere}</Button>
      </div>
    </Modal>
  );
}

function NextPerson({ onNext }: { onNext(): void }): ReactNode {
  const { words } = useReading();
  return (
    <>
      <Button onClick={onNext}>{words.kiosk.nextPerson}</Button>
      <IdleWatch ms={IDLE_MS.finished} onAbandoned={onNext} />
    </>
  );
}

function Welcome({ study, onBegin }: { study: Study; onBegin(): void }): ReactNode {
  const { say, words } = useReading();
  return <Message title={say(study.title)} actions={<Button onClick={onBegin}>{words.kiosk.begin}</Button>} />;
}

export default function Kiosk({ studyId }: { studyId: string }): ReactNode {
  const [opened, setOpened] = useState<{ study: Study } | Refusal>();
  const [isLocked, setIsLocked] = useState(isKioskLocked);
  const [isTaken, setIsTaken] = useState(false);
  const open = useCallback(() => openRun({ mode: "kiosk", studyId, parameters: new URLSearchParams() }), [studyId]);
  const vacate = useCallback(() => vacateSeat({ studyId, isKiosk: true }).then(() => setIsTaken(false)), [studyId]);

  useEffect(() => {
    if (opened) return;
    void Promise.all([openStudy(studyId), findSession({ studyId, isKiosk: true })]).then(([outcome, session]) => {
      if ("study" in outcome) void keepForOffline(outcome.study);
      setIsTaken(session !== undefined);
      setOpened(outcome);
    });
  }, [studyId, opened]);

  async function leave(): Promise<void> {
    await vacate();
    // The address may already be a researcher's, in which case changing it would announce nothing.
    history.replaceState(null, "", `#/study/${studyId}/monitor`);
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  const exit = isLocked && <KioskExit onUnlocked={leave} />;
  if (!opened) return <Waiting />;
  if ("refusal" in opened) return <RefusalPage {...opened} reopen={() => setOpened(undefined)} footer={exit} />;
  if (isLocked && isTaken) {
    const footer = (
      <>
        {exit}
        <IdleWatch ms={IDLE_MS.answering} onAbandoned={vacate} />
      </>
    );
    return <Runner open={open} kiosk={{ footer, again: <NextPerson onNext={vacate} /> }} />;
  }
  const { study } = opened;
  return (
    <Frame study={study} language={preferredLanguage(languagesOf(study))} footer={exit}>
      {isLocked ? (
        <Welcome study={study} onBegin={() => setIsTaken(true)} />
      ) : (
        <KioskSetUp studyId={studyId} onLocked={() => setIsLocked(true)} />
      )}
    </Frame>
  );
}
