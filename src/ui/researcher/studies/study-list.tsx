import { type ReactNode, useState } from "react";
import { deleteStudy } from "../../../store/deletion.ts";
import { updateStudy } from "../../../store/studies.ts";
import { counted } from "../../../study/words.ts";
import { ConfirmDialog, ErrorNotice, type MenuAction, MenuButton, useAction } from "../../controls/index.ts";
import type { Listing } from "./listing.ts";
import { duplicateStudy, exportStudy } from "./study-actions.ts";
import { StudyMarks } from "./study-marks.tsx";
import { titleOf } from "./title.ts";

function DeleteDialog({ listing, onClose }: { listing: Listing; onClose: () => void }): ReactNode {
  const { row, sessions, hasAnswers } = listing;
  const whose = sessions > 0 ? `the answers of ${counted(sessions, "participant")}` : "its imported answers";
  const lost = row.builtIn ? `its fits and ${whose}` : hasAnswers ? `the study, its fits and ${whose}` : "the study";
  return (
    <ConfirmDialog
      danger
      title={`Delete ${row.builtIn ? "the answers to " : ""}“${titleOf(row.study)}”?`}
      confirmLabel="Delete for good"
      onConfirm={() => deleteStudy(row.studyId)}
      onClose={onClose}
    >
      <p>This erases {lost}, here and on any server that you are signed in to. It cannot be undone.</p>
      {hasAnswers && !row.simulated && (
        <p>
          You can first <a href={`#/study/${row.studyId}/data`}>download a backup</a>.
        </p>
      )}
    </ConfirmDialog>
  );
}

function Entry({ listing }: { listing: Listing }): ReactNode {
  const { row, hasAnswers, facts } = listing;
  const [isDeleting, setDeleting] = useState(false);
  const { run, error } = useAction((work: () => unknown) => work());
  const archive = (): unknown => updateStudy(row.studyId, { archived: !row.archived });
  const actions: MenuAction[] = [
    { label: "Duplicate", onAction: () => run(() => duplicateStudy(row.study)) },
    { label: "Export the study file", onAction: () => run(() => exportStudy(row.study)) },
    ...(row.builtIn
      ? []
      : [{ label: row.archived ? "Take out of the archive" : "Archive", onAction: () => run(archive) }]),
    { label: row.builtIn ? "Delete its answers" : "Delete", onAction: () => setDeleting(true) },
  ];
  return (
    <li>
      <div>
        <div className="ui-row">
          <a href={`#/study/${row.studyId}/${hasAnswers ? "live" : "build"}`}>{titleOf(row.study)}</a>
          <StudyMarks row={row} />
        </div>
        <span className="ui-hint">{facts.join(" · ")}</span>
        <ErrorNotice error={error} />
      </div>
      <MenuButton variant="quiet" aria-label={`Actions for ${titleOf(row.study)}`} actions={actions}>
        ⋯
      </MenuButton>
      {isDeleting && <DeleteDialog listing={listing} onClose={() => setDeleting(false)} />}
    </li>
  );
}

export function StudyList({ listings }: { listings: Listing[] }): ReactNode {
  return (
    <div>
      <ul className="studies-list">
        {listings.map((listing) => (
          <Entry key={listing.row.studyId} listing={listing} />
        ))}
      </ul>
    </div>
  );
}
