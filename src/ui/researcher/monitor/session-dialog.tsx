// One participant: their flags, the decisions about them, and every answer with its time.

import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useState } from "react";
import { FLAG_LABELS, type Flag } from "../../../analysis/quality/flag.ts";
import { readDecisions } from "../../../store/exclusions.ts";
import { counted } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import {
  Button,
  type Column,
  DataTable,
  Dialog,
  ErrorNotice,
  filledColumns,
  Notice,
  Waiting,
} from "../../controls/index.ts";
import { useJob } from "../responses/jobs.ts";
import { DecisionDialog } from "./decision-dialog.tsx";
import { DeleteSessionDialog } from "./delete-session-dialog.tsx";
import { jobs } from "./jobs.ts";
import { flagNames } from "./people.ts";
import { type GivenAnswer, type Roster, STATUS_LABELS } from "./roster.ts";

function Marks({ item, marks, response }: GivenAnswer): ReactNode {
  if (marks.length === 0) return response || "–";
  const ends = marks.map((mark) => 2 + (96 * (mark - item.min)) / (item.max - item.min));
  return (
    <span className="monitor-marks">
      <svg viewBox="0 0 100 12" aria-hidden="true">
        <path d="M2 6h96" />
        <path d={`${ends.map((end) => `M${end} 1v10`).join("")}M${ends[0]} 6H${ends.at(-1)}`} />
      </svg>
      {marks.join(" to ")}
    </span>
  );
}

const COLUMNS: Column<GivenAnswer>[] = [
  { header: "No.", width: 3.5, numeric: true, value: (answer) => answer.position },
  { header: "Item", width: 8, value: ({ item }) => (item.reverse ? `${item.id} (R)` : item.id) },
  { header: "Answer", width: 13, value: ({ marks, response }) => marks[0] ?? response, cell: Marks },
  { header: "Seconds", width: 5.5, digits: 1, value: (answer) => answer.seconds },
  { header: "Notes", width: 7, value: (answer) => answer.notes.join(", ") },
  { header: "Wording", width: 21, value: ({ item }) => item.label },
];

function Decisions({ studyId, id, isExcluded }: { studyId: string; id: string; isExcluded: boolean }): ReactNode {
  const decisions = useLiveQuery(() => readDecisions(studyId, id), [studyId, id]);
  if (!decisions || (decisions.length === 0 && !isExcluded)) return null;
  return (
    <Notice tone="plain" title={isExcluded ? "Excluded." : "Not excluded."}>
      {decisions.length === 0 && "The imported file says so, or an earlier session has the same panel id."}
      <ul>
        {decisions.map(({ at, excluded, reason }) => (
          <li key={at}>
            {dateAndTime(at)}: {excluded ? "excluded" : "taken back in"}
            {reason && ` (${reason})`}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

interface SessionProps {
  studyId: string;
  roster: Roster;
  person: number;
  flags: Flag[];
  onClose: () => void;
}

export function SessionDialog({ studyId, roster, person, flags, onClose }: SessionProps): ReactNode {
  const [id, status, isExcluded] = [roster.ids[person], roster.statuses[person], roster.excluded[person] === 1];
  const { result: answers, error } = useJob(jobs.answersBy, studyId, id);
  const [asking, setAsking] = useState<"exclude" | "include" | "delete">();
  const stopAsking = (): void => setAsking(undefined);
  const facts = [
    STATUS_LABELS[status],
    counted(roster.answerCounts[person], "answer"),
    status !== "imported" && `started ${dateAndTime(roster.startedAt[person])}`,
    roster.panelIds[person] && `panel id ${roster.panelIds[person]}`,
  ];
  const columns = filledColumns(COLUMNS, answers ?? []);
  return (
    <Dialog wide title={`Participant ${id}`} onClose={onClose}>
      <div className="ui-heading">
        <span className="ui-muted">{facts.filter(Boolean).join(" · ")}</span>
        <div className="ui-row">
          <Button onPress={() => setAsking(isExcluded ? "include" : "exclude")}>
            {isExcluded ? "Take back in" : "Exclude"}
          </Button>
          {status !== "imported" && (
            <Button variant="danger" onPress={() => setAsking("delete")}>
              Delete
            </Button>
          )}
        </div>
      </div>
      {flags.map(({ kind, reason }) => (
        <Notice key={kind} tone="caution" title={`${FLAG_LABELS[kind]}.`}>
          {reason}
        </Notice>
      ))}
      <Decisions {...{ studyId, id, isExcluded }} />
      <ErrorNotice error={error} />
      {answers ? (
        <DataTable label="Answers" rows={answers} columns={columns} empty="No answer has been given." />
      ) : (
        !error && <Waiting />
      )}
      {asking === "delete" && (
        <DeleteSessionDialog {...{ studyId, id }} answers={roster.answerCounts[person]} onClose={stopAsking} />
      )}
      {asking && asking !== "delete" && (
        <DecisionDialog
          studyId={studyId}
          proposal={{ ids: [id], excluded: asking === "exclude", reason: asking === "exclude" ? flagNames(flags) : "" }}
          onClose={stopAsking}
        />
      )}
    </Dialog>
  );
}
