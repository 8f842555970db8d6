// Shows whatever a session's events call for next: consent, a page, or the end.
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useStore } from "zustand";
import { vacateSeat, watchOtherTabs } from "../../store/sessions.ts";
import { courseOf, deadlineOf, timeLimitsOf } from "../../study/course.ts";
import type { EventBody } from "../../study/events.ts";
import { EXAMPLE_IDS } from "../../study/examples/index.ts";
import { isQuestion, languagesOf } from "../../study/items.ts";
import { type Page, planPages } from "../../study/plan.ts";
import type { SessionState } from "../../study/session-state.ts";
import { Consent } from "./consent.tsx";
import { Countdown } from "./countdown.tsx";
import { Ending } from "./ending.tsx";
import { Button, Frame, Message } from "./frame.tsx";
import type { Run } from "./open-run.ts";
import { PageForm } from "./page-form.tsx";
import { PagesAhead } from "./pages-ahead.tsx";
import { LanguageChoice, Progress } from "./top-tools.tsx";
import { useFeedback } from "./use-feedback.tsx";
import { Withdrawal, WithdrawLink } from "./withdrawal.tsx";
import { useWords } from "./words/use-words.ts";

export interface SessionViewProps {
  run: Run;
  /** Opens the address afresh. */
  reopen(): void;
  /** A kiosk's own controls: at the foot of every page, and in place of "Start again". */
  kiosk?: { footer: ReactNode; again: ReactNode };
}

const never = (): (() => void) => () => {};

export function SessionView({ run, reopen, kiosk }: SessionViewProps): ReactNode {
  const { study, recorder, seat } = run;
  const { uploader, destination } = recorder;
  const { events, isOnDevice, isDeleted } = useStore(recorder.store);
  const upload = useSyncExternalStore(uploader?.subscribe ?? never, () => uploader?.status);
  const state = useStore(recorder.store, (recording) => recording.state as SessionState);
  const { seed, condition } = state.start;
  const plan = useMemo(() => planPages(study, seed, condition), [study, seed, condition]);
  const course = useMemo(() => courseOf(study, plan, state), [study, plan, state]);
  const words = useWords(state.language);
  const [exit, setExit] = useState<"withdrawn" | "elsewhere">();
  const [hasFailed, setHasFailed] = useState(false);
  const needsConsent = Boolean(study.consent) && !state.consented;
  const isGone = isDeleted || upload === "deleted";
  const isFull = upload === "full";
  const isRunning = state.status === "running" && !exit && !isGone && !isFull;
  const page = isRunning && !needsConsent ? course.page : undefined;
  const feedback = useFeedback(study, state, state.attempts.size > 0 || Boolean(page?.items.some(isQuestion)));
  // The pages that were on screen without being answered: before a reload, or before a step back.
  const [seen] = useState(() => new Set<Page | undefined>(run.isResumed && !needsConsent ? [course.page] : []));

  useEffect(() => watchOtherTabs(recorder.name.id, () => setExit((exit) => exit ?? "elsewhere")), [recorder]);

  const isAtRisk = (upload === "saving" || upload === "failing") && (!isOnDevice || state.status === "finished");
  const warnsOnLeaving = isAtRisk && !exit && !isGone && !(kiosk && isOnDevice);
  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (warnsOnLeaving) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [warnsOnLeaving]);

  async function record(bodies: EventBody[]): Promise<boolean> {
    if (bodies[0].type === "back") seen.add(page);
    const isComplete = (next: SessionState): boolean =>
      (next.consented || !study.consent) && !courseOf(study, plan, next).page;
    const isKept = await recorder.record(bodies, isComplete).then(
      () => true,
      () => false,
    );
    setHasFailed(!isKept);
    return isKept;
  }

  const isTrial = destination === "nowhere" || EXAMPLE_IDS.includes(study.id);
  const mayRestart = isTrial || (!study.panel && (state.status === "declined" || destination === "device"));
  const again =
    kiosk?.again ??
    (mayRestart && (
      <Button look="link" onClick={() => (destination === "nowhere" ? reopen() : vacateSeat(seat).then(reopen))}>
        {words.again}
      </Button>
    ));

  function content(): ReactNode {
    if (exit === "withdrawn") return <Withdrawal session={recorder.name}>{again}</Withdrawal>;
    if (exit)
      return <Message title={words.elsewhereTitle} actions={<Button onClick={reopen}>{words.continueHere}</Button>} />;
    if (isGone) {
      return (
        <Message title={words.refusals.deleted[0]} actions={again}>
          <p>{words.refusals.deleted[1]}</p>
        </Message>
      );
    }
    if (isFull) {
      return (
        <Message
          title={words.refusals.full[0]}
          actions={kiosk?.again ?? <Button onClick={reopen}>{words.retry}</Button>}
        >
          <p>{words.placeLost}</p>
        </Message>
      );
    }
    if (isRunning && study.consent && needsConsent) {
      return <Consent text={study.consent} onChoice={(agreed) => record([{ type: "consent", agreed }])} />;
    }
    if (!page) return <Ending {...{ run, state, upload, isOnDevice, feedback, again }} />;
    // A step back begins afresh, since the page that it leaves has been used.
    const stepsBack = events.filter(({ type }) => type === "back").length;
    return (
      <PagesAhead key={stepsBack} current={page} next={course.next}>
        {(page, isCurrent) => (
          <PageForm {...{ study, state, course, page, isCurrent, record }} isReshown={seen.has(page)} />
        )}
      </PagesAhead>
    );
  }

  const limits = page ? timeLimitsOf(study, page) : [];
  const deadline = Math.min(...limits.map((limit) => deadlineOf(limit, state)));
  const languages = languagesOf(study);
  const mayWithdraw = !exit && !isGone && !needsConsent && destination !== "nowhere";
  const ranOut =
    !exit && !isFull && events.findLast(({ type }) => type !== "timer" && type !== "finish")?.type === "expire";
  return (
    <Frame
      study={study}
      language={state.language}
      tools={
        <>
          {deadline < Infinity && <Countdown deadline={deadline} longestMs={Math.min(...limits.map(({ ms }) => ms))} />}
          {isRunning && languages.length > 1 && (
            <LanguageChoice offered={languages} onChoice={(language) => record([{ type: "language", language }])} />
          )}
        </>
      }
      progress={page && study.progressBar !== false && <Progress {...course} />}
      footer={
        <>
          <span role="status">
            {destination === "nowhere" && page && words.preview}
            {isRunning && upload === "failing" && (isOnDevice ? words.waitingToSend : words.keepOpen)}
          </span>
          {mayWithdraw && <WithdrawLink onWithdraw={() => setExit("withdrawn")} />}
          {kiosk?.footer}
        </>
      }
    >
      {content()}
      <p className="take-aside" role="alert">
        {hasFailed ? <span className="take-fault">{words.notStored}</span> : ranOut && words.timeWasUp}
      </p>
    </Frame>
  );
}
