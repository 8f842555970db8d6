// Asks before a participant's session is erased.
import type { ReactNode } from "react";
import { counted } from "../../../study/words.ts";
import { ConfirmDialog } from "../../controls/index.ts";
import { jobs } from "./jobs.ts";

interface DeleteSessionProps {
  studyId: string;
  id: string;
  answers: number;
  onClose: () => void;
}

export function DeleteSessionDialog({ studyId, id, answers, onClose }: DeleteSessionProps): ReactNode {
  return (
    <ConfirmDialog
      danger
      title={`Delete session ${id}?`}
      confirmLabel="Delete the session"
      onConfirm={() => jobs.deleteSession(studyId, id)}
      onClose={onClose}
    >
      <p>
        This erases {counted(answers, "answer")} from every synced copy, and the participant from saved fits. It cannot
        be undone. To keep the answers but leave them out of the analysis, exclude the participant under Monitor.
      </p>
    </ConfirmDialog>
  );
}
