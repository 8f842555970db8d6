// A study's Data page: what it holds, and the ways in and out.

import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useState } from "react";
import type { ImportSummary } from "../../../store/imports.ts";
import { readStudyRow } from "../../../store/studies.ts";
import { counted } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import {
  Button,
  type Column,
  ConfirmDialog,
  DataTable,
  ErrorNotice,
  LinkButton,
  Notice,
  Page,
  Section,
  Waiting,
} from "../../controls/index.ts";
import { jobsOf, useJob } from "../responses/jobs.ts";
import { BackupButton } from "./backup-button.tsx";
import { ChooseFiles } from "./choose-files.tsx";
import type { Holdings } from "./data-jobs.ts";
import { ExportSection } from "./export-section.tsx";
import { ImportFlow } from "./import-flow.tsx";

const jobs = jobsOf<typeof import("./data-jobs.ts")>("data");

function sentence({ participants, items, answers, excluded }: Holdings): string {
  if (answers === 0) return "This study has no answers yet. Collect some, or import them from a file.";
  const held = `This study holds ${counted(answers, "answer")} from ${counted(participants, "participant")} to ${counted(items, "item")}.`;
  return excluded === 0 ? held : `${held} Exports mark the ${counted(excluded, "answer")} that analyses leave out.`;
}

function ImportList({ studyId, imports }: { studyId: string; imports: ImportSummary[] }): ReactNode {
  const [doomed, setDoomed] = useState<ImportSummary>();
  const columns: Column<ImportSummary>[] = [
    { header: "File", value: ({ name }) => name },
    {
      header: "Imported",
      cell: ({ updatedAt }) => dateAndTime(updatedAt),
    },
    { header: "Participants", value: ({ participants }) => participants, numeric: true },
    { header: "Items", value: ({ items }) => items, numeric: true },
    { header: "Answers", value: ({ answers }) => answers, numeric: true },
    {
      header: "Actions",
      numeric: true,
      cell: (row) => (
        <Button small variant="quiet" aria-label={`Remove ${row.name}`} onPress={() => setDoomed(row)}>
          Remove
        </Button>
      ),
    },
  ];
  return (
    <>
      <div className="data-compact">
        <DataTable label="Imported files" rows={imports} columns={columns} rowKey={({ id }) => id} />
      </div>
      {doomed && (
        <ConfirmDialog
          danger
          title={`Remove ${doomed.name}?`}
          confirmLabel="Remove the answers"
          onConfirm={() => jobs.removeImport(studyId, doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          <p>
            Its {counted(doomed.answers, "answer")} will leave this study. Its participants are erased from saved fits,
            and your decisions to exclude them go too. The file on your disk stays as it is.
          </p>
        </ConfirmDialog>
      )}
    </>
  );
}

export default function DataPage({ studyId }: { studyId: string }): ReactNode {
  const { result: holdings, error } = useJob(jobs.holdings, studyId);
  const isSimulated = useLiveQuery(async () => (await readStudyRow(studyId))?.simulated, [studyId]);
  const [files, setFiles] = useState<File[]>();
  const [report, setReport] = useState<string>();
  if (files) {
    const close = (message?: string): void => {
      setReport(message);
      setFiles(undefined);
    };
    return <ImportFlow {...{ files, studyId }} onClose={close} />;
  }
  return (
    <Page title="Data" lead={holdings && sentence(holdings)}>
      <ErrorNotice error={error} />
      {report && (
        <Notice
          actions={
            <LinkButton small href={`#/study/${studyId}/live`}>
              See the estimates
            </LinkButton>
          }
        >
          {report}
        </Notice>
      )}
      {!holdings && !error && <Waiting />}
      {holdings && (
        <>
          {holdings.answers > 0 && <ExportSection studyId={studyId} />}
          <Section title="Import" lead="Add answers that were collected elsewhere. None is ever added twice.">
            {holdings.imports.length > 0 && <ImportList studyId={studyId} imports={holdings.imports} />}
            {isSimulated ? (
              <Notice>
                This is a demo study, so real answers stay out of it. <a href="#/import">Import them as a new study.</a>
              </Notice>
            ) : (
              <ChooseFiles onFiles={setFiles} />
            )}
          </Section>
          <Section
            title="Backup"
            lead={
              <>
                One file with every version, session, import, exclusion and saved fit. <a href="#/import">Restore it</a>{" "}
                in any browser; signed in to a server, that restores it there too.
              </>
            }
          >
            <BackupButton studyId={studyId} />
          </Section>
        </>
      )}
    </Page>
  );
}
