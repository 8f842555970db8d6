// What do the answers show? Fits are saved, so that a paper's numbers stay what they were.

import { type ReactNode, useState } from "react";
import { choiceKey, modelTitle } from "../../../analysis/describe/model-choices.ts";
import type { FitSummary } from "../../../store/fits.ts";
import { counted } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import { Button, ErrorNotice, Notice, Page, Select, Waiting } from "../../controls/index.ts";
import { useJob } from "../responses/jobs.ts";
import { ChapterTabs } from "./chapter-tabs.tsx";
import { FitActions } from "./fit-actions.tsx";
import { NothingToFit } from "./fit-controls.tsx";
import { FitForm } from "./fit-form.tsx";
import { analyseJobs } from "./jobs.ts";
import { type StudyFits, WithFits } from "./with-fits.tsx";

const INVITATION =
  "Fit a model to the answers as they are now. The fit is saved with its exclusions, settings and seed, and gives you figures, tables and a report.";

function fitLabel(fit: FitSummary): string {
  const when = dateAndTime(fit.createdAt);
  return `${when} · ${choiceKey(fit)} · ${counted(fit.participants, "person", "people")} · seed ${fit.seed}`;
}

function leadOf(fit: FitSummary): string {
  const outcome = fit.converged ? "The chains converged" : "The chains did not converge";
  return `${modelTitle(fit)}, fitted to ${counted(fit.participants, "participant")}. ${outcome}.`;
}

function Warnings({ studyId, fit }: { studyId: string; fit: FitSummary }): ReactNode {
  const { result: isCurrent } = useJob(analyseJobs.isCurrent, studyId, fit);
  return (
    <>
      {!fit.converged && (
        <Notice tone="caution" title="Do not rely on these results.">
          The chains did not converge. Summary says why that may be, and Sampling shows the chains.
        </Notice>
      )}
      {isCurrent === false && (
        <Notice title="Answers, keys or exclusions have changed since this fit.">
          It shows the data as they were. Make a new fit to include the changes.
        </Notice>
      )}
    </>
  );
}

function Analyse({ row, fits }: StudyFits): ReactNode {
  const { studyId } = row;
  const [fitId, setFitId] = useState<string>();
  const [wantsForm, setWantsForm] = useState(false);
  const [tab, setTab] = useState("");
  const { result: choices, error } = useJob(analyseJobs.choices, studyId);
  const fit = fits.find((each) => each.fitId === fitId) ?? fits.at(0);
  const canFit = choices !== undefined && choices.length > 0;
  function showNewest(): void {
    setFitId(undefined);
    setWantsForm(false);
  }
  return (
    <Page
      title="Analyse"
      lead={fit ? leadOf(fit) : canFit && INVITATION}
      actions={fit && canFit && !wantsForm && <Button onPress={() => setWantsForm(true)}>New fit</Button>}
    >
      <ErrorNotice error={error} />
      {!fit && !choices && !error && <Waiting label="Reading the answers" />}
      {!fit && choices?.length === 0 && <NothingToFit row={row} />}
      {canFit && (wantsForm || !fit) && (
        <FitForm
          studyId={studyId}
          choices={choices}
          onSaved={showNewest}
          onClose={fit && (() => setWantsForm(false))}
        />
      )}
      {fit && (
        <>
          <FitActions key={fit.fitId} row={row} fit={fit}>
            <div className="analyse-field">
              <Select
                label="Saved fit"
                options={fits.map((each) => ({ value: each.fitId, label: fitLabel(each) }))}
                value={fit.fitId}
                onChange={setFitId}
              />
            </div>
          </FitActions>
          <Warnings studyId={studyId} fit={fit} />
          <ChapterTabs studyId={studyId} fitId={fit.fitId} tab={tab} onTab={setTab} />
        </>
      )}
    </Page>
  );
}

export default function AnalysePage({ studyId }: { studyId: string }): ReactNode {
  return <WithFits studyId={studyId} View={Analyse} />;
}
