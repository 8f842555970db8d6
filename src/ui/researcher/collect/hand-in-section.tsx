// Takes the files that participants hand in, and explains how a static host collects with them.
import { type ReactNode, useState } from "react";
import type { HandInOutcome } from "../../../store/take-hand-in.ts";
import { participantCopy } from "../../../study/items.ts";
import type { StudyVersion } from "../../../study/schema.ts";
import { counted } from "../../../study/words.ts";
import { Button, download, ErrorNotice, FileDrop, Notice, Progress, Section, useAction } from "../../controls/index.ts";
import type { HandInReport } from "./collect-jobs.ts";
import { jobs } from "./jobs.ts";
import { askToPersist } from "./persistence.ts";

const REFUSALS_SHOWN = 10;
const OUTCOMES: Record<HandInOutcome, string> = {
  added: "Added",
  "second-entry": "Added, but only the earliest entry with a panel id counts",
  known: "Already here",
  deleted: "Left out, because the session was deleted",
};

function Report({ outcomes, refused }: HandInReport): ReactNode {
  const sentences = Object.entries(OUTCOMES).flatMap(([outcome, words]) => {
    const count = outcomes.filter((each) => each === outcome).length;
    return count > 0 ? `${words}: ${counted(count, "file")}.` : [];
  });
  return (
    <>
      {sentences.length > 0 && <Notice>{sentences.join(" ")}</Notice>}
      {refused.slice(0, REFUSALS_SHOWN).map(({ name, message }) => (
        <Notice key={name} tone="fault" title={`${name} was not added.`}>
          {message}
        </Notice>
      ))}
      {refused.length > REFUSALS_SHOWN && (
        <Notice tone="fault">{counted(refused.length - REFUSALS_SHOWN, "more file")} could not be added.</Notice>
      )}
    </>
  );
}

function StaticHostSteps({ version, study }: StudyVersion): ReactNode {
  const name = `${study.id}.json`;
  const save = (): void =>
    download(name, JSON.stringify({ version, study: participantCopy(study) }), "application/json");
  return (
    <>
      <ol className="collect-steps">
        <li>Save the participants' copy of the study. It has no answer keys.</li>
        <li>
          Put it on this web host beside the app, as <code>studies/{name}</code>. Do so again for each new version.
        </li>
        <li>Send out the link. Each participant ends with a file to send you, which you add here.</li>
      </ol>
      <Button onPress={save}>Save the participants' copy</Button>
    </>
  );
}

export function HandInSection({ latest, isServed }: { latest: StudyVersion; isServed: boolean }): ReactNode {
  const [report, setReport] = useState<HandInReport>();
  const take = useAction(async (files: File[]) => {
    setReport(await jobs.takeHandIns(latest.study.id, files));
    if (!isServed) void askToPersist();
  });
  const lead = isServed
    ? "Whoever cannot reach the server ends with a file to send you. No answer is added twice."
    : "Without a server, the link stores answers in this browser. Other devices need three steps.";
  return (
    <Section title={isServed ? "Files handed in" : "Collect from other devices"} lead={lead}>
      {!isServed && <StaticHostSteps {...latest} />}
      <FileDrop accept={[".json", ".txt"]} onFiles={take.run}>
        or drop participants' files here
      </FileDrop>
      {take.isPending ? <Progress label="Adding the files" /> : report && <Report {...report} />}
      <ErrorNotice error={take.error} />
    </Section>
  );
}
