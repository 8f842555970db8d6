import { proxy } from "comlink";
import { type ReactNode, useState } from "react";
import type { Restored } from "../../../store/restore.ts";
import { counted, listed } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import { Button, LinkButton, Notice, Page, RadioGroup } from "../../controls/index.ts";
import type { BackupView } from "./data-worker.ts";
import type { WorkerCall } from "./start-worker.ts";
import { TaskStatus, useTask } from "./task.tsx";

interface RestoreProps {
  backup: BackupView;
  call: WorkerCall;
  onClose: () => void;
}

const WAYS = [
  { value: "merge", label: "Add what it lacks to the study that is here" },
  { value: "copy", label: "Restore it as a separate study" },
] as const;

function contents({ title, createdAt, counts }: BackupView): string {
  const nouns = { versions: "published version", sessions: "session", imports: "import", fits: "saved fit" };
  const parts = Object.entries(nouns).flatMap(([key, noun]) => {
    const amount = counts[key as keyof typeof nouns];
    return amount > 0 ? counted(amount, noun) : [];
  });
  const when = dateAndTime(createdAt);
  return `This is “${title}” as it was on ${when}: ${listed(["its draft", ...parts])}.`;
}

export function RestoreBackup({ backup, call, onClose }: RestoreProps): ReactNode {
  const task = useTask();
  const [way, setWay] = useState<"merge" | "copy">("merge");
  const [restored, setRestored] = useState<Restored>();
  const restore = (): Promise<void> =>
    task.start("Restoring", async (_, onProgress) => {
      setRestored(await call((remote) => remote.restore(way === "copy", proxy(onProgress))));
    });
  if (restored) {
    const { studyId, keptDeleted } = restored;
    return (
      <Page title="Restore a backup" lead={`“${backup.title}” is restored.`}>
        {keptDeleted > 0 && (
          <Notice>Not brought back, because they were deleted here since: {counted(keptDeleted, "session")}.</Notice>
        )}
        <LinkButton
          variant="primary"
          href={`#/study/${studyId}/data`}
          onClick={() => location.hash.includes(studyId) && onClose()}
        >
          Open the study
        </LinkButton>
      </Page>
    );
  }
  const isBusy = Boolean(task.running);
  return (
    <Page title="Restore a backup" lead={contents(backup)}>
      {backup.here === "present" && (
        <RadioGroup
          label="This study is already in this browser"
          options={WAYS}
          value={way}
          onChange={setWay}
          isDisabled={isBusy}
        />
      )}
      {backup.here === "taken" && (
        <Notice>
          This study was deleted or changed here, so it comes back as a separate one, with a new link for participants.
        </Notice>
      )}
      <div className="ui-row">
        <Button variant="primary" isDisabled={isBusy} onPress={restore}>
          Restore the study
        </Button>
        <Button isDisabled={isBusy} onPress={() => onClose()}>
          Cancel
        </Button>
      </div>
      <TaskStatus task={task} canCancel={false} />
    </Page>
  );
}
