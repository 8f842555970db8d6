import { type ReactNode, useState } from "react";
import { counted } from "../../../study/words.ts";
import { ConfirmDialog, TextField } from "../../controls/index.ts";
import { jobs } from "./jobs.ts";

/** To exclude some participants, or to take them back in. */
export interface Proposal {
  ids: string[];
  excluded: boolean;
  reason: string;
  /** One for each id. They are recorded where no reason is typed. */
  ownReasons?: string[];
}

export function DecisionDialog({
  studyId,
  proposal,
  onClose,
}: {
  studyId: string;
  proposal: Proposal;
  onClose: () => void;
}): ReactNode {
  const { ids, excluded, ownReasons } = proposal;
  const [reason, setReason] = useState(proposal.reason);
  const whom = ids.length === 1 ? ids[0] : counted(ids.length, "person", "people");
  return (
    <ConfirmDialog
      title={excluded ? `Exclude ${whom}?` : `Take ${whom} back in?`}
      confirmLabel={excluded ? "Exclude" : "Take back in"}
      isDisabled={excluded && !ownReasons && reason.trim() === ""}
      onConfirm={() =>
        jobs.record(studyId, excluded, new Map(ids.map((id, at) => [id, reason.trim() || (ownReasons?.[at] ?? "")])))
      }
      onClose={onClose}
    >
      <p>
        {excluded
          ? "The answers are kept and marked as excluded in exports. Fits leave them out, and the report gives your reason."
          : "Fits use the answers again. The earlier decision stays on record."}
      </p>
      <TextField
        label={excluded ? "Reason" : "Reason (optional)"}
        value={reason}
        onChange={setReason}
        placeholder={ownReasons && "each person's own flags"}
        maxLength={500}
        autoFocus
      />
    </ConfirmDialog>
  );
}
