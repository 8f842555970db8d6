import { proxy } from "comlink";
import type { ReactNode } from "react";
import { fileStem } from "../../../exchange/write/source.ts";
import { readStudyRow } from "../../../store/studies.ts";
import { Button, download } from "../../controls/index.ts";
import { titleOf } from "../studies/title.ts";
import { startWorker } from "./start-worker.ts";
import { TaskStatus, useTask } from "./task.tsx";

export async function studyTitle(studyId: string): Promise<string> {
  const row = await readStudyRow(studyId);
  return row ? titleOf(row.study) : studyId;
}

/** Downloads a study whole. */
export function BackupButton({ studyId, small }: { studyId: string; small?: boolean }): ReactNode {
  const task = useTask();
  const backUp = (): Promise<void> =>
    task.start("Making the backup", async (signal, onProgress) => {
      const zip = await startWorker(signal)((remote) => remote.backUp(studyId, proxy(onProgress)));
      const day = new Date().toISOString().slice(0, 10);
      download(`${fileStem(await studyTitle(studyId))}-backup-${day}.zip`, zip, zip.type);
      task.cancel();
    });
  return (
    <div className="ui-stack">
      <Button small={small} isDisabled={Boolean(task.running)} onPress={backUp}>
        Download a backup
      </Button>
      <TaskStatus task={task} />
    </div>
  );
}
