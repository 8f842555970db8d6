// Finds one participant's session, to let them resume it or to delete it.

import { type ReactNode, useState } from "react";
import { resumeCode } from "../../../store/publishing.ts";
import { dateAndTime } from "../../controls/dates.ts";
import {
  Button,
  type Column,
  DataTable,
  Dialog,
  ErrorNotice,
  Section,
  TextField,
  useAction,
} from "../../controls/index.ts";
import { DeleteSessionDialog } from "../monitor/delete-session-dialog.tsx";
import { STATUS_LABELS } from "../monitor/roster.ts";
import { useJob } from "../responses/jobs.ts";
import type { SessionLine } from "./collect-jobs.ts";
import { CopyField } from "./copy-field.tsx";
import { jobs } from "./jobs.ts";

const SESSIONS_SHOWN = 8;

interface SessionsProps {
  studyId: string;
  /** The app's address, where a server can issue resume links. */
  address?: string;
  hasPanel: boolean;
}

export function SessionsSection({ studyId, address, hasPanel }: SessionsProps): ReactNode {
  const [text, setText] = useState("");
  const [doomed, setDoomed] = useState<SessionLine>();
  const [link, setLink] = useState<string>();
  const { result: lines, error } = useJob(jobs.findSessions, studyId, text, SESSIONS_SHOWN);
  const issue = useAction(async (id: string) =>
    setLink(`${address}#/take/${studyId}?resume=${await resumeCode(studyId, id)}`),
  );
  const actions = (line: SessionLine): ReactNode => (
    <span className="collect-unbroken">
      {address && (line.standing === "answering" || line.standing === "dropped") && (
        <Button small variant="quiet" aria-label={`Resume link for ${line.id}`} onPress={() => issue.run(line.id)}>
          Resume link
        </Button>
      )}
      <Button small variant="quiet" aria-label={`Delete ${line.id}`} onPress={() => setDoomed(line)}>
        Delete
      </Button>
    </span>
  );
  const columns: Column<SessionLine>[] = [
    { header: "Session", value: (line) => line.id },
    ...(hasPanel ? [{ header: "Panel id", value: (line: SessionLine) => line.panelId ?? "" }] : []),
    { header: "Status", value: (line) => STATUS_LABELS[line.standing] },
    { header: "Answers", value: (line) => line.answers, numeric: true },
    {
      header: "Last active",
      value: (line) => line.lastAt,
      cell: (line) => <span className="collect-unbroken">{dateAndTime(line.lastAt)}</span>,
    },
    { header: "Actions", cell: actions, numeric: true },
  ];
  const lead = address
    ? "Let someone go on from another device, or delete their answers at their request."
    : "Delete someone's answers at their request.";
  return (
    <Section title="Find a participant" lead={lead}>
      <div className="collect-field">
        <TextField
          type="search"
          label={hasPanel ? "Session or panel id" : "Session id"}
          description={`The ${SESSIONS_SHOWN} latest matches are shown.`}
          value={text}
          onChange={setText}
        />
      </div>
      <ErrorNotice error={error ?? issue.error} />
      <DataTable
        label="Sessions"
        rows={lines ?? []}
        columns={columns}
        rowKey={(line) => line.id}
        empty={lines ? "No session matches." : "Searching…"}
      />
      {link && (
        <Dialog title="Resume link" onClose={() => setLink(undefined)}>
          <CopyField
            label="Send it to this participant alone"
            value={link}
            description="Whoever has it can read and continue the session, for 14 days."
          />
        </Dialog>
      )}
      {doomed && (
        <DeleteSessionDialog
          studyId={studyId}
          id={doomed.id}
          answers={doomed.answers}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Section>
  );
}
