import { type ReactNode, useState } from "react";
import { fileStem } from "../../../exchange/write/source.ts";
import { listed } from "../../../study/words.ts";
import { Button, Checkbox, download, Notice, Section } from "../../controls/index.ts";
import { jobsOf, useJob } from "../responses/jobs.ts";
import { studyTitle } from "./backup-button.tsx";
import type { Exported, ExportRequest } from "./data-jobs.ts";
import { TaskStatus, useTask } from "./task.tsx";

const jobs = jobsOf<typeof import("./data-jobs.ts")>("data");

interface Offer {
  format: ExportRequest["format"];
  title: string;
  /** The end of the file's name. */
  ending: string;
  description: string;
}

const OFFERS: Offer[] = [
  {
    format: "long",
    title: "Long CSV",
    ending: "long.csv",
    description: "One row per answer, for R, Python and mixed models.",
  },
  {
    format: "wide",
    title: "Wide CSV",
    ending: "wide.csv",
    description: "One row per participant, for JASP and jamovi.",
  },
  {
    format: "xlsx",
    title: "Excel workbook",
    ending: "data.xlsx",
    description: "The answers with a codebook beside them.",
  },
  {
    format: "sav",
    title: "SPSS file",
    ending: "wide.sav",
    description: "One row per participant, with labels and missing codes.",
  },
  {
    format: "codebook",
    title: "Codebook",
    ending: "codebook.csv",
    description: "Each variable with its wording, values and key.",
  },
  {
    format: "psych-ds",
    title: "Psych-DS folder",
    ending: "psych-ds.zip",
    description: "Data and description, ready for a repository.",
  },
  {
    format: "scores",
    title: "Person scores",
    ending: "scores.csv",
    description: "Estimates with their intervals, by participant and panel id.",
  },
  {
    format: "replication",
    title: "Replication bundle",
    ending: "replication.zip",
    description: "Data, Stan program and R script, to check the estimates.",
  },
];

function NotShared({ studyId }: { studyId: string }): ReactNode {
  const { result = [] } = useJob(jobs.columnsNotShared, studyId);
  return result.length > 0 && ` Columns left out: ${listed(result, 12)}.`;
}

function OfferRow({ studyId, offer, isPublic }: { studyId: string; offer: Offer; isPublic: boolean }): ReactNode {
  const task = useTask();
  const [fit, setFit] = useState<Exported["fit"]>();
  const save = (): Promise<void> =>
    task.start(`Writing the ${offer.title}`, async (signal, onProgress) => {
      const title = await studyTitle(studyId);
      const { file, fit } = await jobs.exportAnswers(
        studyId,
        { format: offer.format, title, isPublic },
        onProgress,
        signal,
      );
      if (signal.aborted) return;
      setFit(fit);
      download([fileStem(title), ...(isPublic ? ["public"] : []), offer.ending].join("-"), file);
    });
  return (
    <li>
      <div>
        <strong>{offer.title}</strong>
        <p className="ui-muted ui-small">{offer.description}</p>
      </div>
      <Button small aria-label={`Download ${offer.title}`} isDisabled={Boolean(task.running)} onPress={save}>
        Download
      </Button>
      <TaskStatus task={task} />
      {fit && !task.running && (
        <Notice tone={fit.converged ? "plain" : "caution"}>
          From the {fit.model.toUpperCase()} model with seed {fit.seed}.
          {!fit.converged && " Its chains did not converge, so do not report these estimates yet."}
        </Notice>
      )}
    </li>
  );
}

export function ExportSection({ studyId }: { studyId: string }): ReactNode {
  const [isPublic, setPublic] = useState(false);
  return (
    <Section
      title="Export"
      lead="Answers leave as they were given, with their order, times, attempts, conditions and exclusions."
    >
      <Checkbox
        label="For public sharing"
        value={isPublic}
        onChange={setPublic}
        description={
          <>
            Numbers the participants afresh, and leaves out panel ids, free text and clock times.
            {isPublic && <NotShared studyId={studyId} />}
          </>
        }
      />
      <ul className="data-offers">
        {OFFERS.map((offer) => (
          <OfferRow key={offer.format} {...{ studyId, offer, isPublic }} />
        ))}
      </ul>
    </Section>
  );
}
