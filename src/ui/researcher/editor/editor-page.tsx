import { useLiveQuery } from "dexie-react-hooks";
import { type ReactNode, useEffect } from "react";
import { readStudyRow, type StudyRow } from "../../../store/studies.ts";
import { Button, EmptyState, ErrorNotice, Page, useAction, Waiting } from "../../controls/index.ts";
import { duplicateStudy } from "../studies/study-actions.ts";
import { DraftContext } from "./draft/context.ts";
import { hasUnsavedDrafts, openDraft } from "./draft/draft-store.ts";
import { Editor } from "./editor.tsx";
import { TryLink } from "./try-link.tsx";
import "./editor.css";

addEventListener("beforeunload", (event) => hasUnsavedDrafts() && event.preventDefault());

function Locked({ row }: { row: StudyRow }): ReactNode {
  const copy = useAction(() => duplicateStudy(row.study));
  const actions = (
    <>
      <Button variant="primary" isPending={copy.isPending} onPress={() => copy.run()}>
        Edit a copy
      </Button>
      <TryLink studyId={row.studyId} />
    </>
  );
  return (
    <Page title="Build">
      <EmptyState title={row.simulated ? "This is a demo study" : "This study comes with Leeway"} actions={actions}>
        It stays as it is. A copy has the same questions and none of the answers, and is yours to change and to publish.
      </EmptyState>
      <ErrorNotice error={copy.error} />
    </Page>
  );
}

function OpenEditor({ row }: { row: StudyRow }): ReactNode {
  const draft = openDraft(row);
  useEffect(() => draft.getState().adopt(row), [draft, row]);
  return (
    <DraftContext value={draft}>
      <Editor />
    </DraftContext>
  );
}

export default function EditorPage({ studyId }: { studyId: string }): ReactNode {
  const row = useLiveQuery(() => readStudyRow(studyId), [studyId]);
  if (!row) return <Waiting />;
  return row.builtIn || row.simulated ? <Locked row={row} /> : <OpenEditor row={row} />;
}
