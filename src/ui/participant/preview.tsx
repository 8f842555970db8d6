// Runs a draft as a participant would meet it, and stores nothing. It is for researchers, so its own text is English.
import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useCallback, useMemo } from "react";
import { randomId } from "../../store/random-id.ts";
import { Recorder } from "../../store/recorder.ts";
import { readStudyRow } from "../../store/studies.ts";
import { findItem, languagesOf, participantCopy } from "../../study/items.ts";
import { arrivalFrom } from "../../study/panel.ts";
import { studyProblems } from "../../study/parse-study.ts";
import type { Study } from "../../study/schema.ts";
import { readAddress } from "./address.ts";
import { Frame, Heading } from "./frame.tsx";
import { ItemPreview } from "./item-preview.tsx";
import { preferredLanguage } from "./language.ts";
import { type Run, startEvent } from "./open-run.ts";
import { RefusalPage } from "./refusal-page.tsx";
import { Runner, Waiting } from "./runner.tsx";

async function openPreview(draft: Study): Promise<Run> {
  const study = participantCopy(draft);
  const { parameters } = readAddress();
  const conditions = study.conditions ?? [];
  const asked = conditions.find((condition) => condition === parameters.get("condition"));
  const condition = asked ?? conditions[Math.floor(Math.random() * conditions.length)];
  const recorder = new Recorder({ studyId: study.id, id: randomId(), version: 1, events: [] }, "nowhere");
  await recorder.record([startEvent({ study, version: 1 }, { ...arrivalFrom(parameters, study.panel), condition })]);
  return { study, recorder, seat: { studyId: study.id }, isResumed: false };
}

function DraftPreview({ study }: { study: Study }): ReactNode {
  const problems = useMemo(() => studyProblems(study), [study]);
  const open = useCallback(() => openPreview(study), [study]);
  if (problems.length > 0) {
    return (
      <Frame language="en">
        <div className="take-page">
          <Heading>This draft cannot run yet</Heading>
          <ul>
            {[...new Set(problems.slice(0, 10).map((problem) => problem.message))].map((message) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
          <a href={`#/study/${study.id}/build`}>Edit the study</a>
        </div>
      </Frame>
    );
  }
  const single = findItem(study, readAddress().parameters.get("item") ?? "");
  if (!single) return <Runner open={open} />;
  const language = preferredLanguage(languagesOf(study));
  return (
    <Frame study={study} language={language}>
      <ItemPreview study={study} language={language} {...single} />
    </Frame>
  );
}

export default function Preview({ studyId }: { studyId: string }): ReactNode {
  const row = useLiveQuery(async () => (await readStudyRow(studyId)) ?? null, [studyId]);
  if (row === undefined) return <Waiting />;
  if (row === null) return <RefusalPage refusal="unknown" reopen={() => location.reload()} />;
  return <DraftPreview key={row.updatedAt} study={row.study} />;
}
