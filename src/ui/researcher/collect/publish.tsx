// Publishing a draft, for the first time or as a new version.
import { type ReactNode, useMemo, useState } from "react";
import { publish } from "../../../store/publishing.ts";
import type { StudyRow } from "../../../store/studies.ts";
import { codebookOf } from "../../../study/codebook.ts";
import { canonicalJson } from "../../../study/collection.ts";
import { questionsOf } from "../../../study/items.ts";
import { studyProblems } from "../../../study/parse-study.ts";
import type { StudyVersion } from "../../../study/schema.ts";
import { counted, listed } from "../../../study/words.ts";
import { Button, ConfirmDialog, EmptyState, ErrorNotice, LinkButton, Notice, useAction } from "../../controls/index.ts";
import { TryLink } from "../editor/try-link.tsx";

export function FirstPublication({ row, mayPublish }: { row: StudyRow; mayPublish: boolean }): ReactNode {
  const { run, isPending, error } = useAction(() => publish(row));
  const problems = useMemo(() => studyProblems(row.study), [row.study]);
  if (problems.length > 0) {
    const build = (
      <LinkButton variant="primary" href={`#/study/${row.studyId}/build`}>
        Go to Build
      </LinkButton>
    );
    return (
      <EmptyState title="The study is not ready to publish" actions={build}>
        {row.study.blocks.length === 0
          ? "It has no questions yet."
          : `It has ${counted(problems.length, "problem")}. ${problems[0].message}`}
      </EmptyState>
    );
  }
  const actions = (
    <>
      <Button variant="primary" isDisabled={!mayPublish} isPending={isPending} onPress={() => run()}>
        Publish
      </Button>
      <TryLink studyId={row.studyId} />
    </>
  );
  return (
    <>
      <EmptyState title="Publish to get a link and a QR code" actions={actions}>
        Publishing freezes the study's {counted(questionsOf(row.study).length, "question")} as version 1. You can go on
        editing, and publish again.
      </EmptyState>
      <ErrorNotice error={error} />
    </>
  );
}

interface NextProps {
  row: StudyRow;
  versions: StudyVersion[];
}

function NextVersionDialog({
  row,
  versions,
  version,
  onClose,
}: NextProps & { version: number; onClose: () => void }): ReactNode {
  const changes = useMemo(
    () =>
      codebookOf([...versions, { version, study: row.study }]).changes.filter((change) => change.version === version),
    [row.study, versions, version],
  );
  return (
    <ConfirmDialog
      title={`Publish version ${version}?`}
      confirmLabel="Publish"
      onConfirm={() => publish(row)}
      onClose={onClose}
    >
      <p>Newcomers get the new version. Those who have begun finish theirs.</p>
      {changes.length === 0 ? (
        <p>No question changes its wording, range or key, so the versions' answers are pooled.</p>
      ) : (
        <Notice tone="caution" title={`${counted(changes.length, "question")} changed.`}>
          {listed(changes.map(({ item, changed }) => `${item} (${changed.join(", ")})`))}. New answers will be kept
          apart from the old ones, under a name such as <code>{changes[0].tableId}</code>.
          {changes.some(({ changed }) => changed.includes("key")) &&
            " If a key was simply wrong, undo that change and correct the key under Monitor, which also holds for past answers."}
        </Notice>
      )}
    </ConfirmDialog>
  );
}

/** Shows nothing while the draft is what was published. */
export function UnpublishedChanges({ row, versions }: NextProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const latest = versions[versions.length - 1];
  const differs = useMemo(() => canonicalJson(row.study) !== canonicalJson(latest.study), [row.study, latest]);
  const [problem] = useMemo(() => (differs ? studyProblems(row.study) : []), [row.study, differs]);
  if (!differs) return null;
  const version = latest.version + 1;
  const action = problem ? (
    <LinkButton href={`#/study/${row.studyId}/build`}>Go to Build</LinkButton>
  ) : (
    <Button variant="primary" onPress={() => setAsking(true)}>
      Publish version {version}
    </Button>
  );
  return (
    <>
      <Notice tone="caution" title="The draft has unpublished changes." actions={action}>
        Participants still get version {latest.version}. {problem?.message}
      </Notice>
      {isAsking && <NextVersionDialog {...{ row, versions, version }} onClose={() => setAsking(false)} />}
    </>
  );
}
