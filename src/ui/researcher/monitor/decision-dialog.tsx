import { type ReactNode, useState } from "react";
import { counted } from "../../../study/words.ts";
import { ConfirmDialog, TextField } from "../../controls/index.ts";
import { jobs } from "./jobs.ts";

/** To exclude some participants, or to take them back in. */
export interface Proposal {
  ids: string[];
  excluded: boolean;
  reason: string;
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
  const { ids, excluded } = proposal;
  const [reason, setReason] = useState(proposal.reason);
  const whom = ids.length === 1 ? ids[0] : counted(ids.length, "person", "people");
  return (
    <ConfirmDialog
      title={excluded ? `Exclude ${whom}?` : `Take ${whom} back in?`}
      confirmLabel={excluded ? "Exclude" : "Take back in"}
      isDisabled={excluded && reason.trim() === ""}
      onConfirm={() => jobs.record(studyId, ids, excluded, reason.trim())}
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
        maxLength={500}
        autoFocus
      />
    </ConfirmDialog>
  );
}
