// The last page: whether the answers are safe, and what to do next.
import { type ReactNode, useEffect } from "react";
import { handInFile } from "../../store/hand-in.ts";
import type { Recorder } from "../../store/recorder.ts";
import type { UploadStatus } from "../../store/upload.ts";
import { EXAMPLE_IDS } from "../../study/examples/index.ts";
import { departure } from "../../study/panel.ts";
import type { SessionState } from "../../study/session-state.ts";
import { download } from "../download.ts";
import { Button, Code, Heading } from "./frame.tsx";
import { Markdown } from "./markdown.tsx";
import type { Run } from "./open-run.ts";
import { useReading } from "./reading.ts";

interface Props {
  run: Run;
  state: SessionState;
  upload?: UploadStatus;
  isOnDevice: boolean;
  feedback: ReactNode;
  /** The way to a new session, where there is one. */
  again: ReactNode;
}

/** Long enough to read that the answers are saved. */
const REDIRECT_PAUSE_MS = 1500;
/** Someone who comes back later than this wants their code, or to withdraw. */
const REDIRECT_WITHIN_MS = 10 * 60_000;

function handIn({ name, store }: Recorder): void {
  const file = handInFile({ ...name, events: store.getState().events });
  download(file.name, file.text, "application/json");
}

function outcomeOf({ recorder, seat }: Run, upload: UploadStatus | undefined, isOnDevice: boolean): Outcome {
  if (recorder.destination === "nowhere") return "preview";
  if (recorder.destination === "file") return "handIn";
  if (upload === "saved") return "saved";
  // A kiosk is the researcher's own device, and goes on sending after the participant has left.
  if (!upload || (seat.isKiosk && isOnDevice)) return "savedHere";
  return upload === "failing" ? "notSent" : "saving";
}

type Outcome = "saving" | "saved" | "savedHere" | "notSent" | "handIn" | "preview";

export function Ending({ run, state, upload, isOnDevice, feedback, again }: Props): ReactNode {
  const { words } = useReading();
  const { study, recorder, seat } = run;
  const declined = state.status === "declined";
  const outcome = outcomeOf(run, upload, isOnDevice);
  const isSafe = outcome === "saved" || outcome === "savedHere";
  const needsFile = !declined && (outcome === "notSent" || outcome === "handIn");
  const mayLeave = declined || outcome !== "saving";
  const { code, address } = study.panel && !seat.isKiosk ? departure(study.panel, state.start, declined) : {};
  const hasMoreToRead = !declined && Boolean(study.ending || study.feedback);
  const redirect = isSafe && !hasMoreToRead && Date.now() - state.lastAt < REDIRECT_WITHIN_MS ? address : undefined;
  const isExample = EXAMPLE_IDS.includes(study.id) && !seat.isKiosk && !declined && outcome !== "preview";

  useEffect(() => {
    const timer = redirect ? setTimeout(() => location.replace(redirect), REDIRECT_PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [redirect]);

  return (
    <div className="take-page">
      <Heading>{declined ? words.declinedTitle : words.thanks}</Heading>
      <p className="take-outcome" role="status" data-outcome={declined ? undefined : outcome}>
        {declined ? words.declined : words[outcome]}
        {!declined && outcome === "notSent" && ` ${words.handIn}`}
        {!declined && isSafe && !study.panel && !again && ` ${words.canClose}`}
      </p>
      {mayLeave && code && <Code label={words.code} code={code} />}
      {!declined && study.ending && <Markdown text={study.ending} />}
      <div className="take-actions">
        {needsFile && <Button onClick={() => handIn(recorder)}>{words.download}</Button>}
        {needsFile && recorder.uploader && (
          <Button look="plain" onClick={() => recorder.uploader?.retryNow()}>
            {words.retry}
          </Button>
        )}
        {mayLeave && address && outcome !== "preview" && (
          <a
            className={needsFile ? "take-plain" : "take-primary"}
            href={address}
            target={needsFile ? "_blank" : undefined}
            rel="noreferrer"
          >
            {words.toPanel}
          </a>
        )}
        {isExample && isSafe && (
          <a className="take-primary" href={`#/study/${study.id}/live`}>
            {words.seeEstimates}
          </a>
        )}
        {mayLeave && again}
      </div>
      {!declined && feedback}
      {outcome === "preview" && address && <Code label={words.toPanel} code={address} />}
    </div>
  );
}
