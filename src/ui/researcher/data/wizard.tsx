// Shows how a file was understood, lets the user correct that, and stores the answers once nothing is in doubt.

import { type ReactNode, useState } from "react";
import { fileStem } from "../../../exchange/write/source.ts";
import { counted } from "../../../study/words.ts";
import {
  Button,
  DataTable,
  download,
  ErrorNotice,
  FileButton,
  Page,
  Progress,
  Section,
  Tabs,
  TextField,
  useAction,
} from "../../controls/index.ts";
import { FileSettings } from "./file-settings.tsx";
import type { ImportView, Preview } from "./import-session.ts";
import { ItemTable } from "./item-table.tsx";
import type { WorkerCall } from "./start-worker.ts";
import { ToSettle } from "./to-settle.tsx";
import { useReading } from "./use-reading.ts";

interface WizardProps {
  first: ImportView;
  call: WorkerCall;
  name: string;
  studyId?: string;
  onClose: (report?: string) => void;
}

function PreviewTable({ label, preview }: { label: string; preview: Preview }): ReactNode {
  const columns = preview.header.map((header, k) => ({ header, cell: (row: string[]) => row[k] }));
  return (
    <div className="data-compact">
      <DataTable label={label} rows={preview.rows} columns={columns} empty="No answers yet." />
    </div>
  );
}

function Understanding({ view: { understood, answers, file } }: { view: ImportView }): ReactNode {
  const tabs = [
    { id: "answers", label: "First answers", content: <PreviewTable label="First answers" preview={answers} /> },
    { id: "file", label: "The file", content: <PreviewTable label="First rows of the file" preview={file} /> },
  ];
  return (
    <div className="ui-columns data-understanding">
      <Section title="What Leeway understood">
        <dl className="data-facts">
          {[...understood.facts, ...understood.notes.map((note) => ["Note", note])].map(([topic, fact]) => (
            <div key={topic + fact}>
              <dt>{topic}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <Section title="Preview">
        <Tabs label="Preview" tabs={tabs} />
      </Section>
    </div>
  );
}

export function Wizard({ first, call, name, studyId, onClose }: WizardProps): ReactNode {
  const reading = useReading(call, first);
  const { view, choices, progress, error } = reading;
  const stem = name.replace(/\.\w+$/, "");
  const [title, setTitle] = useState(stem);
  const store = useAction(async () => {
    const id = await call((remote) => remote.store(name, title.trim() || stem));
    if (studyId) onClose(`Added ${counted(view.overlap.fresh, "answer")} from ${name}.`);
    else location.hash = `#/study/${id}/live`;
  });
  const load = useAction(async (file: File) =>
    reading.choose({ mapping: await call((remote) => remote.readMapping(file)) }),
  );
  const save = useAction(async () => {
    download(
      `${fileStem(stem)}-mapping.json`,
      await call((remote) => remote.writeMapping(choices.mapping)),
      "application/json",
    );
  });
  const mappingButtons = (
    <>
      <FileButton small accept={[".json"]} onFile={load.run}>
        Use a saved mapping
      </FileButton>
      <Button small onPress={() => save.run()}>
        Save the mapping
      </Button>
    </>
  );
  const isReady = view.isReady && progress === undefined && !error;
  return (
    <Page title={`Import ${name}`} lead={`Leeway reads ${view.understood.headline}.`} actions={mappingButtons}>
      <ErrorNotice error={error ?? load.error ?? save.error} />
      <ToSettle reading={reading} stem={fileStem(stem)} />
      <Understanding view={view} />
      <FileSettings reading={reading} />
      <ItemTable reading={reading} />
      {!studyId && (
        <div className="data-title">
          <TextField label="Title of the new study" value={title} onChange={setTitle} />
        </div>
      )}
      <footer className="data-footer">
        <ErrorNotice error={store.error} />
        <Button variant="primary" isDisabled={!isReady} isPending={store.isPending} onPress={() => store.run()}>
          Import {counted(view.overlap.fresh, "answer")}
        </Button>
        <Button isDisabled={store.isPending} onPress={() => onClose()}>
          Cancel
        </Button>
        {progress !== undefined && (
          <div className="ui-waiting">
            <Progress label="Reading again" value={progress} />
          </div>
        )}
        {progress === undefined && !isReady && view.overlap.fresh > 0 && (
          <span className="ui-muted ui-small">First settle what is marked at the top.</span>
        )}
      </footer>
    </Page>
  );
}
