import { type ReactNode, useState } from "react";
import { fileStem } from "../../../exchange/write/source.ts";
import { list } from "../../../charts/format.ts";
import { Button, Checkbox, download, Section } from "../../controls/index.ts";
import { jobsOf, useJob } from "../responses/jobs.ts";
import { studyTitle } from "./backup-button.tsx";
import type { ExportRequest } from "./data-jobs.ts";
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
  { format: "long", title: "Long CSV", ending: "long.csv", description: "One row per answer, for R, Python and mixed models." },
  { format: "wide", title: "Wide CSV", ending: "wide.csv", description: "One row per participant, for JASP and jamovi." },
  { format: "xlsx", title: "Excel workbook", ending: "data.xlsx", description: "The answers with a codebook beside them." },
  { format: "sav", title: "SPSS file", ending: "wide.sav", description: "One row per participant, with labels and missing codes." },
  { format: "codebook", title: "Codebook", ending: "codebook.csv", description: "Each variable with its wording, values and key." },
  { format: "psych-ds", title: "Psych-DS folder", ending: "psych-ds.zip", description: "Data and description, ready for a repository." },
];

function NotShared({ studyId }: { studyId: string }): ReactNode {
  const { result = [] } = useJob(jobs.columnsNotShared, studyId);
  return result.length > 0 && ` Columns left out: ${list(result, 12)}.`;
}

function OfferRow({ studyId, offer, isPublic }: { studyId: string; offer: Offer; isPublic: boolean }): ReactNode {
  const task = useTask();
  const save = (): Promise<void> =>
    task.start(`Writing the ${offer.title}`, async (signal, onProgress) => {
      const title = await studyTitle(studyId);
      const file = await jobs.exportAnswers(studyId, { format: offer.format, title, isPublic }, onProgress, signal);
      if (!signal.aborted) download([fileStem(title), ...(isPublic ? ["public"] : []), offer.ending].join("-"), file);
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
    </li>
  );
}

export function ExportSection({ studyId }: { studyId: string }): ReactNode {
  const [isPublic, setPublic] = useState(false);
  return (
    <Section title="Export" lead="Answers leave as they were given, with their order, times, attempts, conditions and exclusions.">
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
