// Opens the chosen files in a worker, and leads on to the wizard or, for a backup, to restoring it.

import { proxy } from "comlink";
import { type ReactNode, startTransition, useEffect, useState } from "react";
import { counted } from "../../../study/words.ts";
import { Button, Page } from "../../controls/index.ts";
import type { Opened } from "./data-worker.ts";
import { RestoreBackup } from "./restore-backup.tsx";
import { startWorker, type WorkerCall } from "./start-worker.ts";
import { TaskStatus, useTask } from "./task.tsx";
import { Wizard } from "./wizard.tsx";

interface FlowProps {
  files: File[];
  /** Without it, the answers make a new study. */
  studyId?: string;
  /** With a sentence on what was stored, if anything was. */
  onClose: (report?: string) => void;
}

function nameOf(files: File[]): string {
  const folder = files[0].webkitRelativePath.split("/")[0];
  return folder || (files.length === 1 ? files[0].name : counted(files.length, "file"));
}

export function ImportFlow({ files, studyId, onClose }: FlowProps): ReactNode {
  const task = useTask();
  const [opened, setOpened] = useState<Opened & { call: WorkerCall }>();
  const name = nameOf(files);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the files are opened once
  useEffect(() => {
    task.start(`Reading ${name}`, async (signal, onProgress) => {
      const call = startWorker(signal);
      const result = await call((remote) => remote.open(files, studyId, proxy(onProgress)));
      startTransition(() => setOpened({ ...result, call }));
    });
  }, [files]);

  if (opened?.backup) return <RestoreBackup backup={opened.backup} call={opened.call} onClose={onClose} />;
  if (opened?.view) return <Wizard first={opened.view} call={opened.call} {...{ name, studyId, onClose }} />;
  return (
    <Page title="Import">
      <TaskStatus task={{ ...task, cancel: () => onClose() }} />
      {Boolean(task.error) && <Button onPress={() => onClose()}>Choose another file</Button>}
    </Page>
  );
}
